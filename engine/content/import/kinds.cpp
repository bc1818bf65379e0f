#include "engine/content/import/kinds.hpp"

#include "engine/content/io/text.hpp"
#include "engine/content/map/map.hpp"

namespace sandtable {

std::span<const ImportKind> importKinds() {
    using Role = ImportKind::Role;
    static const std::vector<ImportKind> kinds = [] {
        std::vector<ImportKind> all;
        const auto add = [&](Role role, std::span<const std::string_view> names) {
            for (const std::string_view name : names) {
                all.push_back({role, name});
            }
        };
        add(Role::Obstacle, obstacleKindNames);
        std::erase(all, ImportKind{Role::Obstacle, "mesh"}); // It is a file, and no shape.
        add(Role::Zone, ai::zoneKindNames);
        all.insert(all.end(), {{Role::Squad, "squad"},
                               {Role::Pickup, "pickup"},
                               {Role::Target, "goal"},
                               {Role::Target, "patrol"},
                               {Role::Target, "kill_zone"},
                               ignoreKind});
        return all;
    }();
    return kinds;
}

const ImportKind* importKindNamed(std::string_view name) {
    const std::span<const ImportKind> kinds = importKinds();
    const auto found = std::find_if(kinds.begin(), kinds.end(),
                                    [&](const ImportKind& kind) { return sameWord(kind.name, name); });
    return found != kinds.end() ? &*found : nullptr;
}

std::string_view nameOf(NameSort sort) {
    constexpr std::array<std::string_view, 10> names{"tile layer", "object layer", "group",   "class",
                                                     "property",   "terrain",      "tileset", "object",
                                                     "tile",       "object id"};
    return names[static_cast<std::size_t>(sort)];
}

} // namespace sandtable
