#include "app/session/words.hpp"
#include "app/view/layers.hpp"

namespace sandtable {

namespace {

/// A squad as one piece on the map.
struct Counter {
    const ai::SquadSnapshot* squad = nullptr;
    Vec2 centre{};
    Vec2 facing{};
    Vec2 velocity{}; ///< The mean of its soldiers'.
};

Counter counterOf(const Scene& scene, const ai::SquadSnapshot& squad) {
    const auto count = static_cast<float>(squad.members.size());
    Counter counter{&squad};
    for (const SoldierId id : squad.members) {
        counter.centre += scene.positionOf(id) / count;
        counter.velocity += scene.frame.soldier(id)->body.velocity / count;
    }
    counter.facing = squad.frontline ? squad.frontline->direction : unit(counter.velocity);
    return counter;
}

/// The squads in contact that have no other of their team before them.
std::vector<Counter> firstLineOf(std::span<const Counter> counters) {
    constexpr Metres widestShadow = 22;
    constexpr Metres longestShadow = 90;
    std::vector<Counter> engaged;
    std::ranges::copy_if(counters, std::back_inserter(engaged), [](const Counter& counter) {
        return counter.squad->frontline && counter.squad->state != ai::SquadState::Retreat;
    });
    std::vector<Counter> first;
    std::ranges::copy_if(engaged, std::back_inserter(first), [&](const Counter& own) {
        return std::ranges::none_of(engaged, [&](const Counter& other) {
            const Metres ahead = dot(own.facing, other.centre - own.centre);
            return other.squad->team == own.squad->team && ahead < longestShadow &&
                   dot(own.facing, other.facing) > 0 &&
                   std::abs(cross(own.facing, other.centre - own.centre)) <
                       std::min(ahead * 1.2F, widestShadow + ahead / 2);
        });
    });
    return first;
}

/// An army's front runs just before its first line, from each squad to its neighbour on one side.
void drawArmyFronts(Canvas& canvas, const Scene& scene, std::span<const Counter> counters) {
    constexpr Metres widestGap = 90;
    const std::vector<Counter> first = firstLineOf(counters);
    const auto before = [&](const Counter& counter, float aside) {
        return counter.centre + counter.facing * canvas.metres(17) +
               perpendicular(counter.facing) * canvas.metres(aside);
    };
    for (const Counter& own : first) {
        const Counter* next = nullptr;
        for (const Counter& other : first) {
            const bool beside = other.squad->team == own.squad->team && dot(own.facing, other.facing) > 0 &&
                                dot(perpendicular(own.facing), other.centre - own.centre) > 0;
            next = beside && distance(other.centre, own.centre) <
                                 (next != nullptr ? distance(next->centre, own.centre) : widestGap)
                       ? &other
                       : next;
        }
        std::vector<Vec2> points{before(own, -12), before(own, 12)};
        if (next != nullptr && distance(next->centre, own.centre) > canvas.metres(24)) {
            points.push_back(before(*next, -12));
        }
        canvas.path(points, {scene.scenery.look(own.squad->team).colour, 4});
    }
}

/// Nudges counters that overlap until they are about `gap` apart. The pushes of a pass are summed before any
/// is applied, so that counters slide as squads move, and never jump.
void spreadOut(std::vector<Counter>& counters, Metres gap) {
    constexpr int passes = 6;
    for (int pass = 0; pass < passes; ++pass) {
        std::ranges::sort(counters, {}, [](const Counter& counter) { return counter.centre.x; });
        std::vector<Vec2> pushes(counters.size());
        for (std::size_t i = 0; i < counters.size(); ++i) {
            for (std::size_t j = i + 1;
                 j < counters.size() && counters[j].centre.x < counters[i].centre.x + gap; ++j) {
                const Vec2 apart = counters[j].centre - counters[i].centre;
                const Vec2 push = unit(apart) * (std::max(gap - length(apart), 0.0F) * 0.35F);
                pushes[i] += -push;
                pushes[j] += push;
            }
        }
        for (std::size_t i = 0; i < counters.size(); ++i) {
            counters[i].centre += pushes[i] * std::min(1.0F, gap / (2 * length(pushes[i]) + 1e-3F));
        }
    }
}

void drawBroadArrow(Canvas& canvas, Vec2 from, Vec2 way, Metres reach, Colour tint) {
    const Vec2 side = perpendicular(way) * canvas.metres(2.5F);
    const Vec2 neck = from + way * (reach - canvas.metres(9));
    canvas.convex(std::array{from - side, neck - side, neck + side, from + side}, tint);
    canvas.convex(std::array{neck - side * 2.8F, from + way * reach, neck + side * 2.8F}, tint);
}

void drawCounter(Canvas& canvas, const Scene& scene, const Counter& counter) {
    const ai::SquadSnapshot& squad = *counter.squad;
    const TeamLook& look = scene.scenery.look(squad.team);
    const bool pressing = squad.state == ai::SquadState::Press;
    const bool retreating = squad.state == ai::SquadState::Retreat;
    if (pressing || retreating || length(counter.velocity) > 1.5F) {
        const Vec2 way = pressing ? counter.facing : (retreating ? -counter.facing : unit(counter.velocity));
        drawBroadArrow(canvas, counter.centre, way, canvas.metres(pressing ? 40 : 30),
                       faded(look.colour, pressing ? 0.8F : 0.4F));
    }
    const Vec2 pixel = canvas.screen(counter.centre);
    drawMarker(canvas.list(), pixel, px(10), look, colour::ink);
    drawMarker(canvas.list(), pixel, px(8.5F), look, retreating ? faded(look.colour, 0.55F) : look.colour);
    const std::string strength = std::to_string(squad.members.size());
    const ImVec2 size = ImGui::CalcTextSize(strength.c_str());
    canvas.list().AddText(im(pixel - Vec2{size.x, size.y} / 2), colour::ink, strength.c_str());
    if (canvas.pointerNear(counter.centre, 12)) {
        canvas.hint(counter.centre, 12,
                    scene.nameOf(squad.id) + ": " + words::squadStatus(scene.squad(squad.id), squad));
    }
}

} // namespace

bool showsArmies(const Canvas& canvas, const Scene& scene) {
    constexpr std::size_t fewestSquads = 8;
    return !scene.trueSight && scene.frame.minds.squads.size() >= fewestSquads &&
           canvas.camera().zoom() < px(5) && crowded(canvas, scene);
}

void drawArmies(Canvas& canvas, const Scene& scene) {
    for (const SoldierFrame& soldier : scene.frame.soldiers) {
        if (const Vec2 at = soldier.position(); !soldier.removed && canvas.shows({at, at})) {
            const Vec2 pixel = canvas.screen(soldier.alive() ? scene.positionOf(soldier.id) : at);
            const Vec2 half = Vec2{1, 1} * px(soldier.alive() ? 1.4F : 0.9F);
            canvas.list().AddRectFilled(
                im(pixel - half), im(pixel + half),
                faded(scene.lookOf(soldier.id).colour, soldier.alive() ? 0.55F : 0.2F));
            if (soldier.id == scene.selected) {
                canvas.list().AddCircle(im(pixel), px(8), colour::white, 24, px(1.6F));
            }
        }
    }
    std::vector<Counter> counters;
    for (const ai::SquadSnapshot& squad : scene.frame.minds.squads) {
        if (const Vec2 at = scene.positionOf(squad.members[0]); canvas.shows(around(at, 30))) {
            counters.push_back(counterOf(scene, squad));
        }
    }
    drawArmyFronts(canvas, scene, counters);
    spreadOut(counters, canvas.metres(22));
    for (const Counter& counter : counters) {
        drawCounter(canvas, scene, counter);
    }
}

} // namespace sandtable
