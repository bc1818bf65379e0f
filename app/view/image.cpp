#include "app/view/image.hpp"

#include "engine/content/io/diagnostic.hpp"
#include "engine/content/io/files.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <cstring>
#include <mutex>

namespace sandtable {
namespace {

constexpr int largestTexture = 4096;
constexpr int smallestLevel = 128;

Image halved(const Image& image) {
    Image half{(image.width + 1) / 2, (image.height + 1) / 2, {}};
    half.texels.reserve(static_cast<std::size_t>(half.width) * static_cast<std::size_t>(half.height));
    for (int y = 0; y < image.height; y += 2) {
        for (int x = 0; x < image.width; x += 2) {
            const std::array four{image.at(x, y), image.at(x + 1, y), image.at(x, y + 1),
                                  image.at(x + 1, y + 1)};
            Texel& mean = half.texels.emplace_back();
            for (std::size_t i = 0; i < mean.size(); ++i) {
                mean[i] =
                    static_cast<std::uint8_t>((four[0][i] + four[1][i] + four[2][i] + four[3][i] + 2) / 4);
            }
        }
    }
    return half;
}

Image readImage(const std::filesystem::path& path) {
    const std::string bytes = readBytes(path, 256 * megabyte);
    const Place place = Place::startOf(path.string());
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Image image;
    if (!(bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8")) ||
        stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) == 0) {
        throw InputError(place, "it is not a PNG or a JPEG that can be read");
    }
    const std::size_t count = static_cast<std::size_t>(image.width) * static_cast<std::size_t>(image.height);
    if (count > mostImagePixels) {
        throw InputError(place, fmt::format("it is {} by {} pixels, and the limit is {} million in all",
                                            image.width, image.height, mostImagePixels / 1'000'000));
    }
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, size, &image.width, &image.height, &channels, sizeof(Texel)),
        stbi_image_free);
    if (!decoded || count == 0) {
        throw InputError(place, "the picture is damaged");
    }
    image.texels.resize(count);
    std::memcpy(image.texels.data(), decoded.get(), count * sizeof(Texel));
    return image;
}

} // namespace

Mipmap::Mipmap(Image image) {
    while (std::max(image.width, image.height) > largestTexture) {
        image = halved(image);
    }
    levels_.push_back(std::make_shared<const Image>(std::move(image)));
    while (levels_.back()->width > smallestLevel) {
        levels_.push_back(std::make_shared<const Image>(halved(*levels_.back())));
    }
}

const ImagePtr& Mipmap::levelFor(float pixels) const {
    std::size_t level = 0;
    while (level + 1 < levels_.size() && static_cast<float>(levels_[level + 1]->width) >= pixels) {
        ++level;
    }
    return levels_[level];
}

std::shared_ptr<const Mipmap> loadImage(const std::filesystem::path& path) {
    using Version = std::tuple<std::filesystem::path, std::filesystem::file_time_type, std::uintmax_t>;
    static std::mutex mutex;
    static Version kept;
    static std::shared_ptr<const Mipmap> image;
    const std::scoped_lock lock(mutex);
    std::error_code ignored;
    const Version version{path, std::filesystem::last_write_time(path, ignored),
                          std::filesystem::file_size(path, ignored)};
    if (!image || version != kept) {
        image = std::make_shared<const Mipmap>(readImage(path));
        kept = version;
    }
    return image;
}

} // namespace sandtable
