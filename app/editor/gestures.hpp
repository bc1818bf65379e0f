#pragma once

#include "app/editor/brush.hpp"
#include "app/editor/picking.hpp"

namespace sandtable {

/// Turns the presses and drags of a pointer into edits, one for each gesture. A gesture ends with no effect
/// if anything else touches the editor first.
class GestureHandler {
public:
    explicit GestureHandler(Editor& editor) : editor_(editor) {}

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Ends a polygon, a line or a patrol.
    void finish();
    /// Drops the gesture, else the brush, else the selection.
    void cancel();
    /// Removes the last point drawn, else the corner last touched, else the selection.
    void erase();

    const Brush& brush() const { return brush_; }
    void setBrush(const Brush& brush);
    Form form = Form::Rect;
    Metres grid = 0.5F; ///< 0 does not snap.
    Vec2 snapped(const Pointer& pointer) const;

    // What is to be drawn.
    /// The points so far of a polygon, a line or a patrol.
    std::span<const Vec2> points() const { return current() ? points_ : std::span<const Vec2>(); }
    /// Whether the brush takes a click for each point.
    bool clicksPoints() const;
    /// The two ends of the selecting box, of the ruler, or of a drag that draws; for the sight tool, the
    /// second is the eye.
    const std::optional<std::pair<Vec2, Vec2>>& stretch() const { return stretch_; }
    std::optional<std::size_t> corner() const { return current() ? corner_ : std::nullopt; }
    bool dragging() const { return drag_ && drag_->moved; }

private:
    /// A drag lasts from a press to its release.
    struct Drag {
        Pointer start;
        std::string label;
        std::function<Edit(const Pointer&)> editFor{}; ///< None for a box or a measurement.
        std::optional<Item> clicked{}; ///< Becomes the selection if the pointer does not move.
        bool moved = false;
        bool actsOnClick = false;
    };

    bool current() const { return revision_ == editor_.revision(); }
    void forget();
    void pressToSelect(const Pointer& pointer);
    void grab(const Handle& handle);
    void pressToDraw(const Pointer& pointer);
    void addPoint(const Pointer& pointer);
    void endSelecting(const Drag& drag, const Pointer& pointer);
    std::optional<std::size_t> selectedSquad() const;

    Editor& editor_;
    Brush brush_;
    std::uint64_t revision_ = 0;
    std::optional<Drag> drag_;
    std::vector<Vec2> points_;
    std::optional<std::pair<Vec2, Vec2>> stretch_;
    std::optional<std::size_t> corner_;
};

} // namespace sandtable
