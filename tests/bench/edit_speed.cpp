// Times how long the navmesh, the cover slots and the problems take to follow an edit.

#include "app/editor/tools/gestures.hpp"
#include "tests/support/fields.hpp"

#include <chrono>
#include <fmt/format.h>

int main() {
    using namespace sandtable;
    Editor editor(Document::unsaved(test::boxField(200, 300, 6), {}), loadStockAssets());
    editor.preview().finish();
    GestureHandler gestures(editor);
    gestures.setBrush({Tool::Obstacle, "wall"});
    std::vector<double> times;
    for (int i = 0; i < 100; ++i) {
        const Vec2 at{static_cast<float>(30 + i * 37 % 140), static_cast<float>(10 + i * 53 % 170)};
        const auto start = std::chrono::steady_clock::now();
        gestures.press({at});
        gestures.release({at + Vec2{8, 2}});
        editor.preview().finish();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    fmt::print("From a gesture to the new level, in ms: median {:.0f}, worst {:.0f}\n",
               times[times.size() / 2], times.back());
}
