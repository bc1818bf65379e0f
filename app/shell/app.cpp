#include "app/shell/app.hpp"

#include "app/panels/common/key_caps.hpp"
#include "app/shell/fonts.hpp"
#include "app/shell/gui_context.hpp"
#include "app/shell/input.hpp"
#include "app/shell/window.hpp"

#include "app/shell/speaker.hpp"
#include <iostream>

namespace sandtable {
namespace {

/// Dear ImGui takes a few frames to settle after an event, and to fade a dialog in.
constexpr double settleTime = 0.35;
/// Between looks at the files on disk.
constexpr double diskInterval = 0.25;
constexpr double longestFrame = 0.25;
/// Caps the rate where the screen does not.
constexpr double shortestFrame = 1.0 / 125;

double clockNow() {
    return static_cast<double>(SDL_GetPerformanceCounter()) /
           static_cast<double>(SDL_GetPerformanceFrequency());
}

void paint(Workspace& workspace, Window& window, Fonts& fonts, double elapsed) {
    const Layout& layout = workspace.layout();
    fonts.cover(workspace.takeNewText() + keyCaps("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    if (fonts.refresh(layout.scale > 0 ? layout.scale : window.screenScale())) {
        window.uploadFonts();
    }
    ImGui::GetIO().DisplaySize = im(window.pixels());
    ImGui::GetIO().DeltaTime = static_cast<float>(elapsed);
    ImGui::NewFrame();
    workspace.draw(true, true);
    ImGui::Render();
    window.present(*ImGui::GetDrawData());
    window.setTitle(workspace.title());
}

/// True if there is anything new to show.
bool lookAtDisk(Workspace& workspace, double& lastLook) {
    if (clockNow() - lastLook < diskInterval) {
        return false;
    }
    lastLook = clockNow();
    workspace.autosave();
    return workspace.reloadIfChanged();
}

void remember(const Layout& layout, Layout& saved) {
    if (layout == saved || layoutPath().empty()) {
        return;
    }
    saved = layout;
    try {
        saveLayout(layout, layoutPath());
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
    }
}

} // namespace

void runApp(const std::filesystem::path& path, std::optional<std::variant<Map, Replay>> document,
            const OpenOptions& opening, const std::filesystem::path& level) {
    const Display display;
    Layout saved = loadLayout(layoutPath());
    Workspace workspace(saved);
    workspace.welcomePlayers();
    if (!document) {
        workspace.follow(path, opening);
    } else if (Map* map = std::get_if<Map>(&*document)) {
        workspace.open(path, opening, std::move(*map));
    } else {
        workspace.show(std::get<Replay>(std::move(*document)), path, opening);
    }
    if (!level.empty()) {
        workspace.open(level, {});
    }
    Window window(display, saved.window);
    if (window.unaccelerated()) {
        std::cerr << "sandtable: there is no OpenGL, so the window is drawn slowly, in software. "
                  << headlessAdvice << '\n';
    }
    if (!layoutPath().empty()) {
        workspace.autosaveIn(layoutPath().parent_path() / "autosave");
    }
    const GuiContext context;
    Fonts fonts;
    Input input;
    Speaker speaker;

    const Vec2 firstSize = window.pixels();
    bool resized = false;
    double last = clockNow();
    double lastEvent = last;
    double lastLook = last;
    while (!workspace.quitting()) {
        lastEvent = lookAtDisk(workspace, lastLook) ? lastLook : lastEvent;
        if (!workspace.animating() && last - lastEvent > settleTime) {
            const bool woken = SDL_WaitEventTimeout(nullptr, static_cast<int>(diskInterval * 1000)) != 0;
            last = clockNow() - shortestFrame;
            if (!woken) {
                continue;
            }
        }
        SDL_Delay(static_cast<Uint32>(std::max(last + shortestFrame - clockNow(), 0.0) * 1000));
        const double now = clockNow();
        const double elapsed = std::clamp(now - last, 1e-4, longestFrame);
        last = now;
        lastEvent = input.poll(workspace, window.density()) || workspace.busy() ? now : lastEvent;
        workspace.update(elapsed);

        speaker.play(workspace.takeCues());
        paint(workspace, window, fonts, elapsed);
        Layout& layout = workspace.layout();
        input.updateCursor();

        resized = resized || window.pixels() != firstSize;
        layout.window = resized ? window.pixels() / window.screenScale() : layout.window;
        if (now - lastEvent > settleTime) {
            remember(layout, saved);
        }
    }
    remember(workspace.layout(), saved);
    if (const std::string trouble = workspace.close(); !trouble.empty()) {
        std::cerr << trouble << '\n';
    }
}

} // namespace sandtable
