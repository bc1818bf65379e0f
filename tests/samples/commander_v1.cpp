// A game on the squad layer alone, as written against release 1. It must never change: it shows that such a
// program still compiles and fights.
#include <sandtable/ai/commander.hpp>
#include <sandtable/ai/outline.hpp>

#include <array>

using namespace sandtable::ai;

namespace {

struct Meadow final : World {
    std::vector<CoverSlot> cover;

    Box bounds() const override { return {{0, 0}, {120, 60}}; }
    float clearFraction(Vec3 /*from*/, Vec3 /*to*/, LineKind /*kind*/) const override { return 1; }
    bool walkable(Vec3 /*from*/, Vec3 /*to*/) const override { return true; }
    std::optional<Vec3> nearestGround(Vec3 at, Metres /*radius*/) const override { return Vec3{at.xy(), 0}; }
    RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override {
        corners = {from, to};
        return RouteStatus::Complete;
    }
    void coverNear(Vec3 /*at*/, Metres /*radius*/, std::vector<CoverSlot>& slots) const override {
        slots = cover;
    }
};

struct Sentry final : CustomRole {
    std::string_view name() const override { return "sentry"; }
    std::optional<Post> post(const RoleInput& input) override {
        return input.time < 5 ? std::optional(Post{{10, 10, 0}, 0, false}) : std::nullopt;
    }
};

struct States final : DecisionSink {
    bool pressed = false;

    void record(const Decision& decision) override {
        const SquadState* state = std::get_if<SquadState>(&decision.choice.subject);
        pressed = pressed || (state != nullptr && *state == SquadState::Press);
    }
};

} // namespace

int main() {
    Meadow meadow;
    const std::array hedges{Outline{{{40, 20}, {41, 20}, {41, 40}, {40, 40}}, 1.1F}};
    Sentry sentry;
    States states;
    Commander commander(meadow, Setup{7});
    bool sound =
        generateCover(hedges, meadow.bounds(), meadow.cover) &&
        commander.addSquad(SquadDef{{1}, {1}, Control::Squad, Vec3{110, 30, 0}, {}, {}, false, 1.5F});
    Belief enemy{{99}, {80, 30, 0}, 0, 0, BeliefSource::Seen, true, 100, 0, {2}};
    std::array<Report, 4> reports;
    for (std::uint32_t i = 0; i < reports.size(); ++i) {
        sound = sound && commander.addSoldier(SoldierDef{
                             {i + 1}, {1}, 0.5F, nullptr, Specialty::Line, i == 0 ? &sentry : nullptr});
        reports[i] = {{i + 1}, Body{{20, 25 + 3 * static_cast<float>(i), 0}}, {&enemy, 1}, 1, 50, true};
    }
    std::array<MoveOrder, 4> orders;
    for (int step = 0; sound && step < 1200 && enemy.health > 0; ++step) {
        sound = bool(commander.step(0.1F, reports, orders, &states));
        for (std::size_t i = 0; i < reports.size(); ++i) {
            Vec3& at = reports[i].body.position;
            const Vec2 way = orders[i].spot ? orders[i].spot->hide.xy() - at.xy() : Vec2{};
            at = at.moved(unit(way, {}) * std::min(length(way), orders[i].run ? 0.5F : 0.3F));
            // Their guns carry only 25 m, so they have to close in to win.
            const bool hits = orders[i].target == enemy.id && orders[i].fire != FireOrder::Hold &&
                              groundDistance(at, enemy.position) < 25;
            enemy.health -= hits ? 0.5F : 0;
        }
    }
    return sound && states.pressed && enemy.health <= 0 ? 0 : 1;
}
