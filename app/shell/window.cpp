#include "app/shell/window.hpp"

#include "app/view/gui_version.hpp"
#include "app/view/textures.hpp"
#include "engine/content/io/text.hpp"

namespace sandtable {
namespace {

/// X11 has no scaled windows, so a dense screen has to be told from the desktop's settings or from its size.
float desktopScale() {
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") {
        return 1;
    }
    for (const char* variable : {"GDK_SCALE", "QT_SCALE_FACTOR"}) {
        const char* value = SDL_getenv(variable);
        if (const double scale = parseNumber(value != nullptr ? value : "").value_or(0);
            scale >= 1 && scale <= 4) {
            return static_cast<float>(scale);
        }
    }
    float dpi = 0;
    SDL_Rect screen{};
    SDL_GetDisplayDPI(0, nullptr, &dpi, nullptr);
    SDL_GetDisplayBounds(0, &screen);
    const float most = std::max(std::floor(static_cast<float>(screen.h) / 450) / 2, 1.0F);
    return std::clamp(std::floor(dpi / 48) / 2, 1.0F, most);
}

} // namespace

Display::Display() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const auto given = [](const char* variable) {
        return SDL_getenv(variable) != nullptr && *SDL_getenv(variable) != '\0';
    };
    const bool chosen = given("SDL_VIDEODRIVER");
    if (!chosen && !given("DISPLAY") && !given("WAYLAND_DISPLAY")) {
        throw NoDisplay("there is no display");
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw NoDisplay(SDL_GetError());
    }
    // Left to itself, SDL falls back to a window that nobody can see.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (!chosen && (driver == "offscreen" || driver == "dummy")) {
        SDL_Quit();
        throw NoDisplay("the display does not answer");
    }
}

Window::Window(const Display& /*display*/, Vec2 size) : desktopScale_(desktopScale()) {
    SDL_Rect screen{0, 0, 1 << 14, 1 << 14};
    SDL_GetDisplayUsableBounds(0, &screen);
    window_.reset(SDL_CreateWindow("Sandtable", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   std::min(static_cast<int>(size.x * desktopScale_), screen.w),
                                   std::min(static_cast<int>(size.y * desktopScale_), screen.h),
                                   SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (window_) {
        SDL_SetWindowMinimumSize(window_.get(), 640, 400);
        renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    }
    if (!renderer_) {
        throw NoDisplay(SDL_GetError());
    }
}

void Window::setTitle(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) {
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::uploadFonts() {
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    fonts_ = upload(pixels, width, height);
}

Window::Owned<SDL_Texture> Window::upload(const void* rgba, int width, int height) const {
    Owned<SDL_Texture> texture(
        SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height),
        SDL_DestroyTexture);
    SDL_UpdateTexture(texture.get(), nullptr, rgba, width * 4);
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    return texture;
}

SDL_Texture* Window::textureOf(const ImagePtr& image) {
    if (!image) {
        return fonts_.get();
    }
    if (!images_.contains(image)) {
        images_.emplace(image, upload(image->texels.data(), image->width, image->height));
    }
    return images_.at(image).get();
}

void Window::present(const ImDrawData& data) {
    SDL_Renderer* renderer = renderer_.get();
    SDL_RenderSetClipRect(renderer, nullptr);
    SDL_RenderClear(renderer);
    for (const ImDrawList* list : gui::listsOf(data)) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4 box = command.ClipRect;
            const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                                static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
            if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) {
                continue;
            }
            const ImDrawVert* first = list->VtxBuffer.Data + command.VtxOffset;
            constexpr int stride = sizeof(ImDrawVert);
            SDL_RenderSetClipRect(renderer, &clip);
            SDL_RenderGeometryRaw(renderer, textureOf(imageOf(command)), &first->pos.x, stride,
                                  reinterpret_cast<const SDL_Color*>(&first->col), stride, &first->uv.x,
                                  stride, list->VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                                  list->IdxBuffer.Data + command.IdxOffset,
                                  static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
        }
    }
    SDL_RenderPresent(renderer);
    std::erase_if(images_, [](const auto& entry) { return entry.first.expired(); });
}

bool Window::unaccelerated() const {
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer_.get(), &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

Vec2 Window::pixels() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    return {static_cast<float>(std::max(width, 64)), static_cast<float>(std::max(height, 64))};
}

float Window::density() const {
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    return pixels().x / static_cast<float>(std::max(width, 64));
}

} // namespace sandtable
