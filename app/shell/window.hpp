#pragma once

#include "app/view/image.hpp"
#include "engine/geometry/types.hpp"

#include <SDL.h>

#include <map>
#include <memory>
#include <stdexcept>
#include <string>

struct ImDrawData;

namespace sandtable {

inline constexpr const char* headlessAdvice = "'sandtable sim MAP' and 'sandtable shot MAP -o FILE.png' need "
                                              "none, nor does any other command in 'sandtable --help'.";

/// There is no screen to open a window on.
struct NoDisplay : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Starts SDL, or throws `NoDisplay`. Make it before any thread: D-Bus forks here, and the child would wait
/// for ever on a lock that another thread held.
struct Display {
    Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display() { SDL_Quit(); }
};

/// The system's window, and the drawing of Dear ImGui's output into it.
class Window {
public:
    /// `size` is in pixels of an ordinary screen, and shrinks to fit this one. Throws `NoDisplay`.
    Window(const Display& display, Vec2 size);

    void setTitle(const std::string& title);
    /// Call when Dear ImGui's font atlas has changed.
    void uploadFonts();
    void present(const ImDrawData& data);

    /// Whether the processor has to do the drawing, for want of OpenGL.
    bool unaccelerated() const;
    Vec2 pixels() const;
    /// Pixels for each of the units that mouse events use.
    float density() const;
    /// How much larger than on an ordinary screen things must be drawn.
    float screenScale() const { return density() * desktopScale_; }

private:
    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    /// Uploads the image when it is first drawn.
    SDL_Texture* textureOf(const ImagePtr& image);
    Owned<SDL_Texture> upload(const void* rgba, int width, int height) const;

    float desktopScale_;
    Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
    Owned<SDL_Texture> fonts_{nullptr, SDL_DestroyTexture};
    std::map<std::weak_ptr<const Image>, Owned<SDL_Texture>, std::owner_less<>> images_;
};

} // namespace sandtable
