#pragma once

#include <sandtable/ai/outline.hpp>

namespace sandtable::ai {

/// Places cover slots round obstacles, one at a time. A subclass answers for the ground.
class CoverBuilder {
public:
    /// How far up an obstacle stops shots.
    struct Shelter {
        Metres height = 0;
        bool absolute = false; ///< It is a `z`, so the ground that he stands on counts against it.
    };

    CoverBuilder(const Physique& physique, std::vector<CoverSlot>& slots)
        : physique_(physique), slots_(slots) {}
    virtual ~CoverBuilder() = default;

    /// Each ring winds so that `perpendicular` of an edge points into the obstacle.
    void addRings(std::span<const std::vector<Vec2>> rings, Shelter shelter);
    void addRound(Vec2 centre, Metres radius, Shelter shelter);

private:
    virtual Vec3 onGround(Vec2 point) const = 0;
    /// Nothing if a soldier cannot stand there.
    virtual std::optional<Vec3> footing(Vec2 point) const = 0;
    virtual bool clear(Vec3 from, Vec3 to) const = 0;
    virtual bool walkable(Vec2 from, Vec2 to) const = 0;

    CoverKind kindAt(Vec2 hide, Shelter shelter) const;
    void addFace(Vec2 a, Vec2 b, Shelter shelter);
    void addSlot(CoverKind kind, Vec2 hide, Vec2 facing, Vec2 lean);
    std::optional<Vec3> leanOut(Vec3 hide, Vec2 facing, Vec2 lean) const;

    Physique physique_;
    std::vector<CoverSlot>& slots_;
};

} // namespace sandtable::ai
