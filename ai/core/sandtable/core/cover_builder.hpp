#pragma once

#include <sandtable/ai/outline.hpp>

#include <map>

namespace sandtable::ai {

/// Places cover slots round obstacles, one at a time. A subclass answers for the ground.
class CoverBuilder {
public:
    /// How far up an obstacle stops shots.
    struct Shelter {
        Metres height = 0;
        bool absolute = false; ///< It is a `z`, so the ground that he stands on counts against it.
        Metres ground = 0;     ///< The `z` that the obstacle stands on: a guess, for choosing the storey.
    };

    CoverBuilder(const Physique& physique, std::vector<CoverSlot>& slots)
        : physique_(physique), slots_(slots) {}
    virtual ~CoverBuilder() = default;

    /// Each ring winds so that `perpendicular` of an edge points into the obstacle.
    void addRings(std::span<const std::vector<Vec2>> rings, Shelter shelter);
    void addRound(Vec2 centre, Metres radius, Shelter shelter);
    /// Finds the cover along a `Border` by rays alone. Its slots keep apart from those of the borders that
    /// this builder has had before.
    void addBorder(Vec3 a, Vec3 b);

private:
    // A point's `z` is a guess, for choosing the storey.
    virtual Vec3 onGround(Vec3 point) const = 0;
    /// Nothing if a soldier cannot stand there.
    virtual std::optional<Vec3> footing(Vec3 point) const = 0;
    virtual bool clear(Vec3 from, Vec3 to) const = 0;
    virtual bool walkable(Vec3 from, Vec3 to) const = 0;

    CoverKind kindAt(Vec2 hide, Shelter shelter) const;
    void addFace(Vec2 a, Vec2 b, Shelter shelter);
    void addSlot(CoverKind kind, Vec3 hide, Vec2 facing, Vec2 lean);
    std::optional<Vec3> leanOut(Vec3 hide, Vec2 facing, Vec2 lean) const;

    // Along borders.
    bool blocked(Vec3 feet, Metres height, Vec2 ahead) const;
    /// Where he would stand, if it is level ground with something before it that hides a crouching man.
    std::optional<Vec3> hidingPlace(Vec3 point, Vec2 facing) const;
    void tryLow(Vec3 hide, Vec2 facing, Metres spacing);
    void tryHigh(Vec3 hide, Vec2 facing, Vec2 lean);
    void addUnlessCrowded(CoverSlot slot, Metres spacing);

    Physique physique_;
    std::vector<CoverSlot>& slots_;
    std::multimap<std::pair<int, int>, CoverSlot> borderSlots_; ///< By the cell of a coarse grid.
};

/// Gives each slot an id from 1 to 2^31 - 1 that depends on its place alone, unless two would have the same.
void nameByPlace(std::span<CoverSlot> slots);

} // namespace sandtable::ai
