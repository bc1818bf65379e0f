#pragma once

#include "app/editor/tools/brush.hpp"
#include "app/editor/tools/building.hpp"
#include "app/editor/tools/prefabs.hpp"

namespace sandtable {

/// The outline of something that a click would add.
struct Ghost {
    Shape shape;
    std::optional<ObstacleKind> kind;
    bool onShow = true;
    std::optional<Degrees> facing{};
};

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
    /// Where a press would start, which for a room or a floor is on any wall that is near.
    Vec2 cursor(const Pointer& pointer) const;

    /// What the prefab tool stamps; null until one is chosen.
    const Prefab* prefab() const { return prefab_.get(); }
    /// Takes the prefab tool too.
    void setPrefab(Prefab prefab);
    /// Turns or flips the prefab in hand. False if there is none.
    bool turnPrefab(const Transform& transform);

    // What is to be drawn.
    /// The points so far of a polygon, a line or a patrol.
    std::span<const StoreyPoint> points() const {
        return current() ? points_ : std::span<const StoreyPoint>();
    }
    /// None while a button is down, when the draft shows instead.
    std::vector<Ghost> ghosts(const Pointer& pointer) const;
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
    void pressToMove(const Pointer& pointer);
    void grab(const Handle& handle);
    void pressToDraw(const Pointer& pointer);
    void addPoint(const Pointer& pointer);
    void endSelecting(const Drag& drag, const Pointer& pointer);
    std::optional<std::size_t> selectedSquad() const;
    /// What a click on the item selects: its group, unless it is picked alone.
    Items clickedItems(const Item& item, const Pointer& pointer) const;
    Degrees angleStep(const Pointer& pointer) const;

    // The rest are in `building_gestures.cpp`.
    /// False if the brush is none of theirs.
    bool pressToBuild(const Pointer& pointer);
    void pressForRoom(const Pointer& pointer);
    void pressForOpening(const Pointer& pointer);
    void pressForStairs(const Pointer& pointer);
    void pressForClimb(const Pointer& pointer);
    void pressForPrefab(const Pointer& pointer);
    void pressOnBackdrop(const Pointer& pointer);
    /// Starts to slide the selection along the walls. False unless it is one opening.
    bool slideOpening(const Pointer& pointer);
    bool drawsRooms() const;
    /// On the storey on show, and on so many below it.
    std::vector<WallRun> wallsNear(const Box& area, int below = 0) const;
    Box roomBetween(const Pointer& from, const Pointer& to, std::span<const WallRun> walls) const;
    Climb climbAt(const Pointer& pointer) const;
    Transform prefabPoseAt(Vec2 point) const;

    Editor& editor_;
    Brush brush_;
    std::uint64_t revision_ = 0;
    std::optional<Drag> drag_;
    std::vector<StoreyPoint> points_;
    std::optional<std::pair<Vec2, Vec2>> stretch_;
    std::optional<std::size_t> corner_;
    std::shared_ptr<const Prefab> prefab_;
    Transform prefabPose_; ///< Only its stretch and its turn count.
};

} // namespace sandtable
