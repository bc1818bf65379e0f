#include "app/shell/fonts.hpp"

#include "app/view/theme.hpp"

#include "engine/content/io/files.hpp"
#include "engine/content/io/text.hpp"

#include <fontconfig/fontconfig.h>
#include <glib.h>

#include <filesystem>
#include <memory>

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

template <class T>
using FontconfigPtr = std::unique_ptr<T, void (*)(T*)>;

/// A font in a file, and the characters that are to come from it beyond the base ranges.
struct Face {
    std::string file;
    int index = 0;
    std::vector<ImWchar> ranges;
};

/// Nothing for a font that Dear ImGui cannot draw: a bitmap, colour or web font, or a variation of another.
std::optional<Face> faceOf(const FcPattern* font) {
    FcChar8* file = nullptr;
    int index = 0;
    FcBool outline = FcFalse;
    FcBool coloured = FcFalse;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &coloured);
    if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch || outline == FcFalse ||
        coloured != FcFalse || index > 0xFFFF) {
        return std::nullopt;
    }
    const std::filesystem::path path = reinterpret_cast<const char*>(file);
    constexpr std::array<std::string_view, 4> endings{".ttf", ".otf", ".ttc", ".otc"};
    return findName(path.extension().string(), endings) ? std::optional(Face{path.string(), index, {}})
                                                        : std::nullopt;
}

/// The installed font that best fits a Fontconfig name, and then those that best supply the `wanted`
/// characters which it lacks.
std::vector<Face> facesFor(FcConfig* config, const char* name, std::set<ImWchar> wanted) {
    const FontconfigPtr<FcPattern> pattern(FcNameParse(reinterpret_cast<const FcChar8*>(name)),
                                           FcPatternDestroy);
    FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultNoMatch;
    const FontconfigPtr<FcFontSet> sorted(FcFontSort(config, pattern.get(), FcFalse, nullptr, &result),
                                          FcFontSetDestroy);
    std::vector<Face> faces;
    for (int i = 0; sorted && i < sorted->nfont && (faces.empty() || !wanted.empty()); ++i) {
        std::optional<Face> face = faceOf(sorted->fonts[i]);
        FcCharSet* characters = nullptr;
        if (!face || FcPatternGetCharSet(sorted->fonts[i], FC_CHARSET, 0, &characters) != FcResultMatch) {
            continue;
        }
        for (const ImWchar code : wanted) {
            if (FcCharSetHasChar(characters, code) != FcFalse) {
                face->ranges.insert(face->ranges.end(), {code, code});
            }
        }
        for (const ImWchar code : face->ranges) {
            wanted.erase(code);
        }
        if (faces.empty() || !face->ranges.empty()) {
            faces.push_back(std::move(*face));
        }
    }
    return faces;
}

} // namespace

void Fonts::cover(std::string_view text) {
    const std::string valid = validUtf8(text);
    for (const char* at = valid.c_str(); at < valid.c_str() + valid.size();
         at = g_utf8_find_next_char(at, nullptr)) {
        // Dear ImGui's characters are 16 bits wide.
        if (const gunichar code = g_utf8_get_char(at); code > 0x7F && code < 0xFFFE && !inBase(code)) {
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
    ranges_.clear();

    const FontconfigPtr<FcConfig> installed(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const std::vector<Face> regular = facesFor(installed.get(), "Inter,DejaVu Sans:regular", extra_);
    const std::vector<Face> bold = facesFor(installed.get(), "Inter,DejaVu Sans:semibold", extra_);
    for (std::size_t i = 0; i < fontSizes.size(); ++i) {
        const std::vector<Face>& faces = static_cast<Font>(i) >= Font::Bold ? bold : regular;
        ImFontConfig config;
        config.SizePixels = gui::fontSizeFor(fontSizes[i] * scale);
        config.OversampleH = 2;
        config.RasterizerMultiply = 1.15F;
        if (faces.empty()) {
            atlas.AddFontDefault(&config);
        }
        for (const Face& face : faces) {
            std::vector<ImWchar>& ranges = ranges_.emplace_back(face.ranges);
            ranges.insert(ranges.end(), config.MergeMode ? baseRanges.end() - 1 : baseRanges.begin(),
                          baseRanges.end());
            config.FontNo = face.index;
            atlas.AddFontFromFileTTF(face.file.c_str(), config.SizePixels, &config, ranges.data());
            config.MergeMode = true;
        }
    }
    atlas.Build();
    applyTheme();
    return true;
}

} // namespace sandtable
