#pragma once

#include <sandtable/ai/outline.hpp>
#include <sandtable/ai/sampled_world.hpp>
#include <sandtable/core/geometry.hpp>

namespace sandtable::ai {

/// The places to stand in a level, on a fine lattice, as rays have found them.
class PointGraph {
public:
    using NodeId = Id<struct NodeTag>;

    /// The four sides of a cell, and then its four corners.
    static constexpr std::array<Vec2, 8> bearings{{{1, 0},
                                                   {0, 1},
                                                   {-1, 0},
                                                   {0, -1},
                                                   {0.70710678F, 0.70710678F},
                                                   {-0.70710678F, 0.70710678F},
                                                   {-0.70710678F, -0.70710678F},
                                                   {0.70710678F, -0.70710678F}}};
    static constexpr std::size_t sideCount = 4;

    struct Node {
        Vec3 centre; ///< The middle of its cell, on the floor.
        Vec3 feet;   ///< Where he stands there, which is clear of the walls.
        std::array<Metres, bearings.size()>
            reach{}; ///< From the centre to whatever stops him, on each bearing.
        std::array<NodeId, sideCount> beside{};
        NodeId nextInCell{};
    };

    explicit PointGraph(SamplingDef def);

    // point_sampling.cpp has these.
    /// Spreads out from the starts.
    Status sample(const World& world);
    /// Where the ground ends at something.
    std::vector<Border> borders() const;

    // point_graph.cpp has these.
    bool walkable(Vec3 from, Vec3 to) const;
    std::optional<Vec3> nearestGround(Vec3 point, Metres radius) const;
    RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners);

    const Box& bounds() const { return def_.bounds; }
    std::vector<CoverSlot> cover; ///< In order of `hide.x`.

private:
    struct Square {
        int x = 0;
        int y = 0;
    };
    struct Visit {
        float cost = 0;
        NodeId before;
        std::uint32_t search = 0; ///< The rest is of an earlier search, unless this is the latest.
    };

    const Node& operator[](NodeId id) const { return nodes_[id.index()]; }
    Square squareAt(Vec2 place) const;
    Vec2 centreOf(Square square) const;
    /// The first of a cell's nodes, which leads to the others. None outside the bounds.
    NodeId firstIn(Square square) const;
    Metres rayLength() const { return def_.spacing + def_.physique.radius + 0.05F; }

    /// The node at a place on the floor, which is made if it is new. None if a soldier has no room there.
    NodeId nodeAt(const World& world, Vec3 centre);
    void spreadFrom(const World& world, NodeId id);
    /// Whether the ground ends at something on one side of a node.
    bool walled(NodeId id, std::size_t side) const;

    /// The nearest node on this storey that no wall parts from the feet.
    NodeId locate(Vec3 feet) const;
    /// Whether a soldier at a place in or near a node's cell is clear of the walls there, give or take some
    /// slack.
    bool hasRoom(const Node& node, Vec2 place, Metres slack) const;
    /// The node that is reached, or failing that, the nearest to the goal that can be.
    NodeId search(NodeId start, NodeId goal, Vec3 place);

    SamplingDef def_;
    int columns_;
    int rows_;
    std::vector<Node> nodes_;
    std::vector<NodeId> heads_; ///< By cell.
    // These are the working memory of a search.
    std::vector<Visit> visits_;
    std::vector<std::pair<float, NodeId>> frontier_;
    std::vector<Vec3> path_;
    std::uint32_t searches_ = 0;
};

} // namespace sandtable::ai
