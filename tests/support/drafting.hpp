#pragma once

#include "app/editor/tools/gestures.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {

/// An editor on some text, with a hand to work it.
struct Drafting {
    explicit Drafting(const std::string& text, Assets assets = loadStockAssets())
        : editor(Document::unsaved(text, "map.yaml"), std::move(assets)) {}

    void drag(Vec2 from, Vec2 to) {
        gestures.press({from});
        gestures.move({mix(from, to, 0.5F)});
        gestures.release({to});
    }
    void click(Vec2 at) { drag(at, at); }
    const std::string& text() const { return editor.document().text(); }

    Editor editor;
    GestureHandler gestures{editor};
};

} // namespace sandtable::test
