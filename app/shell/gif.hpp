#pragma once

#include "app/shell/picture.hpp"

#include <unordered_map>

struct st_gif;

namespace sandtable {

/// Builds an animated GIF from pictures of one size.
class GifEncoder {
public:
    explicit GifEncoder(int hundredthsAFrame) : delay_(hundredthsAFrame) {}
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;
    ~GifEncoder();

    /// The first picture sets the palette.
    void add(const Picture& picture);
    /// Call once, after at least one picture.
    std::string finish();

private:
    std::uint8_t indexOf(std::uint32_t rgb);

    int delay_;
    st_gif* gif_ = nullptr;
    std::vector<std::uint32_t> palette_;
    std::unordered_map<std::uint32_t, std::uint8_t> indices_;
    std::string bytes_;
};

} // namespace sandtable
