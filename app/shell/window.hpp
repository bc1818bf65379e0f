#pragma once

#include "engine/geometry/types.hpp"

#include <SDL.h>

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

/// The system's window, and the drawing of Dear ImGui's output into it.
class Window {
public:
    /// `size` is in pixels of an ordinary screen, and shrinks to fit this one. Throws `NoDisplay`.
    explicit Window(Vec2 size);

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
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { SDL_Quit(); }
    };
    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    Library library_;
    float desktopScale_;
    Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
    Owned<SDL_Texture> fonts_{nullptr, SDL_DestroyTexture};
};

} // namespace sandtable
