#include "tests/soak/random_map.hpp"

#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/map/map.hpp"
#include "tests/support/mesh_maker.hpp"

#include <fmt/core.h>
#include <sandtable/core/random.hpp>

namespace sandtable::test {
namespace {

/// The kinds of obstacle that need no storeys come first.
constexpr std::size_t flatKinds = static_cast<std::size_t>(ObstacleKind::Door);

constexpr const char* randomMeshFile = "mound.obj";

class MapDice {
public:
    explicit MapDice(std::uint64_t seed)
        : random_(seed, 0), size_{random_.between(25, 160), random_.between(20, 120)}, built_(seed % 3 == 0),
          cast_(seed % 2 == 0), rationed_(seed % 5 == 0) {}

    std::string map() {
        const int zones = upTo(3);
        std::string text = fmt::format("size: [{:.0f}, {:.0f}]\n", std::ceil(size_.x), std::ceil(size_.y));
        text += "obstacles: " + list(upTo(static_cast<int>(size_.x * size_.y / 90)),
                                     [&](int) { return built_ && oneIn(3) ? buildingPart() : obstacle(); });
        text += "\nzones: " + list(zones, [&](int i) { return zone(i); });
        text += "\npickups: " + list(upTo(4), [&](int) { return pickup(); });
        const int squads = 2 + upTo(3);
        text += "\nsquads: " + list(squads, [&](int i) { return squad(i, zones); });
        if (cast_) {
            text += squads > 2
                        ? (oneIn(2) ? "\nteams: {t2: {allies: [t0]}}" : "\nteams: {t2: {neutral: true}}")
                        : "";
            text += "\ntriggers: " + list(upTo(4), [&](int i) { return trigger(i, squads); });
        }
        return text + "\n" + (rationed_ ? budget() : (oneIn(3) ? tuning() : ""));
    }

private:
    int upTo(int most) { return static_cast<int>(random_.next() % static_cast<std::uint64_t>(most + 1)); }
    bool oneIn(int count) { return upTo(count - 1) == 0; }
    std::string number(float low, float high) { return fmt::format("{:.2f}", random_.between(low, high)); }
    template <class Items>
    auto oneOf(const Items& items) {
        return items[static_cast<std::size_t>(upTo(static_cast<int>(items.size()) - 1))];
    }
    template <class Make>
    static std::string list(int count, Make make) {
        std::string text = "[";
        for (int i = 0; i < count; ++i) {
            text += (i > 0 ? ", " : "") + make(i);
        }
        return text + "]";
    }
    // One draw to a statement or a braced list, since the order of a call's arguments differs between
    // compilers.
    Vec2 place() { return {random_.between(1, size_.x - 1), random_.between(1, size_.y - 1)}; }
    static std::string pair(Vec2 v) { return fmt::format("{:.2f}, {:.2f}", v.x, v.y); }
    std::string point() { return "[" + pair(place()) + "]"; }
    static std::string joined(std::initializer_list<std::string> parts) {
        std::string text;
        for (const std::string& part : parts) {
            text += part;
        }
        return text;
    }

    std::string rect(Metres longest) {
        return joined({"rect: [", pair(place()), ", ", number(0.2F, longest), ", ", number(0.2F, longest / 2),
                       "], angle: ", oneIn(2) ? "0" : number(0, 360)});
    }

    std::string shape() {
        const Vec2 centre = place();
        const int corners = 3 + upTo(5);
        const auto star = [&](int i) {
            return "[" +
                   pair(centre + ai::direction(360 * static_cast<float>(i) / static_cast<float>(corners)) *
                                     random_.between(0.5F, 5)) +
                   "]";
        };
        switch (upTo(4)) {
        case 0: return joined({"circle: [", pair(centre), ", ", number(0.1F, 3), "]"});
        case 1: return "polygon: " + list(corners, star);
        case 2: return joined({"line: ", list(corners - 1, star), ", thickness: ", number(0.05F, 1)});
        default: return rect(12);
        }
    }

    std::string obstacle() {
        const std::string kind(oneIn(2) ? obstacleKindNames[static_cast<std::size_t>(upTo(1))]
                                        : oneOf(std::span(obstacleKindNames).first(flatKinds)));
        if (kind != "platform" && kind != "ramp") {
            return joined({"{kind: ", kind, ", ", shape(), "}"});
        }
        const Vec2 at = place();
        const std::string height = number(0.3F, 3);
        const std::string ramp =
            fmt::format("{{kind: ramp, rect: [{}, 6, 3], height: {}}}", pair(at), height);
        return kind == "ramp" ? ramp
                              : fmt::format("{}, {{kind: platform, rect: [{}, 7, 6], height: {}}}", ramp,
                                            pair(at + Vec2{6, -1}), height);
    }

    std::string storey() { return built_ && oneIn(3) ? ", storey: " + std::to_string(1 + upTo(1)) : ""; }

    std::string doorKind() {
        return oneOf(
            std::array{"doorway", "door", "door, state: open", "door, state: locked", "door, health: 80"});
    }

    /// Up to three storeys, turned any way, with whatever else happens to lie across it.
    std::string house() {
        const Vec2 corner = place();
        const Degrees angle = oneIn(2) ? 0 : random_.between(0, 90);
        const Vec2 extent{random_.between(9, 15), random_.between(6, 11)};
        const auto at = [&](float x, float y) { return corner + ai::rotated({x, y}, angle); };
        const auto part = [&](const std::string& kind, int level, Vec2 centre, Vec2 size) {
            return fmt::format(", {{kind: {}, storey: {}, rect: [{}, {}], angle: {:.2f}}}", kind, level,
                               pair(at(centre.x, centre.y) - size / 2), pair(size), angle);
        };
        std::string text =
            fmt::format("{{kind: ladder, at: [{}], facing: {:.2f}}}", pair(onMap(at(-0.6F, 3))), angle);
        const int storeys = 1 + upTo(2);
        for (int level = 0; level < storeys; ++level) {
            text += fmt::format(", {{kind: wall, storey: {0}, line: [[{1}], [{2}], [{3}], [{4}], [{1}]]}}",
                                level, pair(at(0, 0)), pair(at(extent.x, 0)), pair(at(extent.x, extent.y)),
                                pair(at(0, extent.y)));
            text += part("floor", level + 1, extent / 2, extent);
            text += part("stairs", level, {4.5F, 1.1F}, {5, 1.6F});
            text += part(oneIn(2) ? "window" : "window, vault: true", level, {0, 3}, {0.4F, 1.8F});
            const std::string door = doorKind();
            text += part(door, level, {extent.x, extent.y / 2}, {0.4F, 1.3F});
            const std::string other = doorKind();
            text += part(other, level, {extent.x / 2, extent.y}, {1.3F, 0.4F});
        }
        return text + fmt::format(", {{kind: drop, storey: {}, at: [{}]}}", storeys,
                                  pair(onMap(at(extent.x / 2, extent.y - 0.3F))));
    }

    Vec2 onMap(Vec2 point) const {
        return {std::clamp(point.x, 1.0F, size_.x - 1), std::clamp(point.y, 1.0F, size_.y - 1)};
    }

    /// A house, or a piece of one in a place that may make no sense.
    std::string buildingPart() {
        switch (upTo(9)) {
        case 0: return joined({"{kind: floor, storey: 1, ", shape(), "}"});
        case 1:
            return joined({"{kind: stairs, rect: [", pair(place()), ", 5, 1.6], angle: ", number(0, 360),
                           storey(), "}"});
        case 2: return joined({"{kind: ", oneIn(2) ? "ladder" : "drop", ", at: ", point(), storey(), "}"});
        case 3: return joined({"{kind: ", doorKind(), ", ", rect(3), storey(), "}"});
        case 4: return joined({"{kind: low, vault: true, ", shape(), storey(), "}"});
        case 5:
            return joined({"{kind: ", oneOf(std::array{"low", "wall", "thin"}), ", health: ", number(1, 300),
                           ", ", shape(), storey(), "}"});
        case 6:
            return joined({"{kind: ", oneOf(std::array{"wall", "pit", "water", "no_go"}), ", ", shape(),
                           storey(), "}"});
        case 7:
            return oneIn(4) ? joined({"{kind: mesh, file: ", randomMeshFile, ", at: ", point(), "}"})
                            : house();
        default: return house();
        }
    }

    std::string zone(int index) {
        const std::string kind(oneOf(ai::zoneKindNames));
        return joined({"{name: z", std::to_string(index), ", kind: ", kind, ", ", rect(40), storey(),
                       kind == "fortification" ? ", kill_zone: {" + rect(40) + "}" : "", "}"});
    }

    std::string pickup() {
        return joined({"{item: ", oneIn(3) ? "ammo" : oneOf(weapons_).name, ", at: ", point(),
                       ", respawn: ", number(0, 20), storey(), "}"});
    }

    std::string member() {
        const auto first = static_cast<std::size_t>(upTo(1000));
        const auto stride = 1 + static_cast<std::size_t>(upTo(5));
        const auto weapon = [&](int i) {
            const std::string& name =
                weapons_[(first + stride * static_cast<std::size_t>(i)) % weapons_.size()].name;
            return oneIn(8) ? "{name: " + name + ", rounds: 1, clips: 0}" : name;
        };
        return joined({"{skill: ", number(0, 1), ", health: ", number(20, 250),
                       ", armour: ", oneIn(3) ? number(0, 150) : "0",
                       ", role: ", oneOf(std::array{"line", "line", "line", "marksman", "rusher"}),
                       ", weapons: ", list(oneIn(25) ? 0 : 1 + upTo(3), weapon), "}"});
    }

    std::string faction() { return oneOf(std::array{"army", "militia", "scavengers", "horde"}); }

    /// A squad only follows one before it, so that there is no circle.
    std::string standingOrder(int squad) {
        return squad > 0 && oneIn(3)
                   ? fmt::format("follow: squad_{}", 1 + upTo(squad - 1))
                   : fmt::format("fire: {}", oneOf(std::array{"free", "free", "return", "hold", "ambush"}));
    }

    std::string condition(int trigger, int squads) {
        const int kind = upTo(trigger > 0 ? 5 : 4);
        if (kind < 3) {
            return joined(
                {"when: ", std::array{"alert", "casualties", "confidence"}.at(static_cast<std::size_t>(kind)),
                 ", of: squad_", std::to_string(1 + upTo(squads - 1))});
        }
        if (kind == 3) {
            return "when: time, after: " + number(0, 40);
        }
        if (kind == 4) {
            return joined({"when: ", oneOf(std::array{"all", "any", "not"}), ", conditions: ",
                           list(1 + upTo(1), [&](int) { return "{" + condition(trigger, squads) + "}"; })});
        }
        return fmt::format("when: trigger, of: trigger_{}", 1 + upTo(trigger - 1));
    }

    std::string trigger(int index, int squads) {
        const int squad = upTo(squads - 1);
        const int kind = upTo(3);
        return joined({"{", condition(index, squads), ", repeat: ", std::to_string(1 + upTo(2)),
                       ", squad: squad_", std::to_string(squad + 1), kind == 0 ? ", do: spawn" : "",
                       kind == 1 ? ", do: order, goal: " + point() : "",
                       kind == 2 ? ", do: set, faction: " + faction() : "",
                       kind == 3 ? ", do: set, " + standingOrder(squad) : "", "}"});
    }

    std::string squad(int index, int zones) {
        return joined(
            {"{team: t", std::to_string(index < (cast_ ? 3 : 2) ? index : upTo(2)), ", at: ", point(),
             storey(), ", control: ", oneIn(3) ? std::string(oneOf(ai::controlNames)) : "squad",
             ", selector: ", oneOf(std::array{"fitness", "tree.yaml", "voting", "article", "voting.lua"}),
             cast_ ? ", " + standingOrder(index) + ", faction: " + faction() : "",
             oneIn(2) ? ", goal: " + point() : "",
             oneIn(5) ? ", patrol: " + list(3, [&](int) { return point(); }) : "",
             zones > 0 && oneIn(2) ? ", zones: [z" + std::to_string(upTo(zones - 1)) + "]" : "",
             ", members: ", list(1 + upTo(6), [&](int) { return member(); }), "}"});
    }

    std::string budget() {
        return joined({"tuning: {fight: {ray_budget: ", std::to_string(1 + upTo(40)), ", route_budget: ",
                       std::to_string(1 + upTo(2)), ", answer_delay: ", std::to_string(1 + upTo(3)), "}}\n"});
    }

    /// One tunable, at an end of its range.
    std::string tuning() {
        const ai::Tunable row = oneOf(ai::Tuning::table());
        const std::size_t dot = row.key.find('.');
        // The levels of confidence must stay in order.
        if (row.key.starts_with("confidence") &&
            (row.key.ends_with("_below") || row.key.ends_with("_above"))) {
            return "";
        }
        return fmt::format("tuning: {{{}: {{{}: {:g}}}}}\n", row.key.substr(0, dot), row.key.substr(dot + 1),
                           oneIn(2) ? row.min : row.max);
    }

    ai::Random random_;
    Vec2 size_;
    bool built_;
    bool cast_; ///< It has factions, allies, companions and beats.
    bool rationed_;
    std::vector<ai::WeaponFacts> weapons_ = ai::stockRulebook().weapons;
};

} // namespace

Assets assetsFor(std::uint64_t seed) {
    ai::Random random(seed, 1);
    MeshMaker mesh;
    mesh.triangle({0, 0, 2.4F}, {6, 0, 2.4F}, {0, 6, 2.4F}); // A shelf over one corner.
    mesh.mound({}, random);
    Assets assets = loadStockAssets();
    assets.scripts = {
        {"tree.yaml", "tree: {if: distance < 15, then: {prefer: [shotgun, frag]}, else: {prefer: rifle}}"},
        {"voting.lua", readBytes(dataFolder() / "assets/scripts/voting.lua", megabyte)}};
    assets.meshes.push_back({randomMeshFile, mesh.made()});
    return assets;
}

std::string randomMap(std::uint64_t seed) {
    return MapDice(seed).map();
}

} // namespace sandtable::test
