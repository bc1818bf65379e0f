#include "app/shell/fonts.hpp"

#include "app/view/theme.hpp"

#include <filesystem>

namespace sandtable {
namespace {

/// Pairs of first and last, ending in 0: Latin, Greek and Cyrillic, punctuation, arrows and the minus sign.
constexpr std::array<ImWchar, 13> baseRanges{0x20,   0x17F,  0x386,  0x3CE,  0x400,  0x45F, 0x2010,
                                             0x203A, 0x2190, 0x2193, 0x2212, 0x2212, 0};

bool inBase(unsigned code) {
    for (std::size_t i = 0; baseRanges[i] != 0; i += 2) {
        if (code >= baseRanges[i] && code <= baseRanges[i + 1]) {
            return true;
        }
    }
    return false;
}

/// The first of these font files that is installed, or an empty path.
std::filesystem::path findFont(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        for (const char* folder : {"/usr/share/fonts", "/usr/local/share/fonts"}) {
            std::error_code error;
            for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
                 !error && entry != end; entry.increment(error)) {
                if (entry->path().filename() == name && entry->is_regular_file(error)) {
                    return entry->path();
                }
            }
        }
    }
    return {};
}

} // namespace

void Fonts::cover(std::string_view text) {
    const auto byte = [&](std::size_t i) {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
    };
    for (std::size_t i = 0; i < text.size(); ++i) {
        // Characters of two or three bytes; Dear ImGui's are 16 bits wide.
        unsigned code = 0;
        if (byte(i) >> 5U == 0x6) {
            code = (byte(i) & 0x1FU) << 6U | (byte(i + 1) & 0x3FU);
        } else if (byte(i) >> 4U == 0xE) {
            code = (byte(i) & 0xFU) << 12U | (byte(i + 1) & 0x3FU) << 6U | (byte(i + 2) & 0x3FU);
        }
        if (code > 0x7F && code < 0xFFFE && !inBase(code)) {
            stale_ = extra_.insert(static_cast<ImWchar>(code)).second || stale_;
        }
    }
}

bool Fonts::refresh(float scale) {
    if (!stale_ && scale == scale_) {
        return false;
    }
    stale_ = false;
    scale_ = scale;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    extraRanges_.clear();
    for (const ImWchar code : extra_) {
        extraRanges_.insert(extraRanges_.end(), {code, code});
    }
    extraRanges_.push_back(0);

    const std::filesystem::path regular =
        findFont({"Inter-Regular.otf", "Inter-Regular.ttf", "DejaVuSans.ttf"});
    const std::filesystem::path bold =
        findFont({"Inter-SemiBold.otf", "Inter-SemiBold.ttf", "DejaVuSans-Bold.ttf"});
    const std::filesystem::path fallback =
        extra_.empty() ? ""
                       : findFont({"DroidSansFallbackFull.ttf", "NotoSansCJK-Regular.ttc", "wqy-microhei.ttc",
                                   "wqy-zenhei.ttc", "ipag.ttf", "DejaVuSans.ttf"});
    for (std::size_t i = 0; i < fontSizes.size(); ++i) {
        const std::filesystem::path& face =
            static_cast<Font>(i) >= Font::Bold && !bold.empty() ? bold : regular;
        ImFontConfig config;
        config.SizePixels = gui::fontSizeFor(fontSizes[i] * scale);
        config.OversampleH = 2;
        config.RasterizerMultiply = 1.15F;
        if (face.empty()) {
            atlas.AddFontDefault(&config);
            continue;
        }
        atlas.AddFontFromFileTTF(face.c_str(), config.SizePixels, &config, baseRanges.data());
        config.MergeMode = true;
        for (const std::filesystem::path& source : {face, fallback}) {
            if (!source.empty() && !extra_.empty()) {
                atlas.AddFontFromFileTTF(source.c_str(), config.SizePixels, &config, extraRanges_.data());
            }
        }
    }
    atlas.Build();
    applyTheme();
    return true;
}

} // namespace sandtable
