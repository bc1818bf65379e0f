#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"

namespace sandtable {
namespace {

constexpr std::size_t keyColumns = 3;

float rowHeight() {
    return std::round(px(ImGui::GetIO().DisplaySize.y < px(820) ? 18 : 22));
}

Box swatchIn(const Box& row, float size) {
    return around({row.min.x + px(7), row.centre().y}, px(size) / 2);
}

struct TerrainKey {
    const char* name;
    Colour colour;
    const char* help;
};

/// A building has more kinds than there is room for, so its key lists only those that it uses.
std::vector<TerrainKey> buildingKeys(const Scene& scene, std::span<const TerrainKey> plain) {
    const Map& map = scene.level.map;
    std::bitset<obstacleKindNames.size()> kinds;
    bool vaults = false;
    for (const Obstacle& obstacle : map.obstacles) {
        kinds.set(static_cast<std::size_t>(obstacle.kind));
        vaults = vaults || obstacle.vault;
    }
    const auto has = [&](ObstacleKind kind) { return kinds[static_cast<std::size_t>(kind)]; };
    std::vector<TerrainKey> keys;
    const auto add = [&](bool used, const TerrainKey& key) {
        if (used) {
            keys.push_back(key);
        }
    };
    // The plain keys are in the order of the kinds, and the pickup comes last.
    for (std::size_t i = 0; i + 1 < plain.size(); ++i) {
        add(kinds[i] || (i == 0 && has(ObstacleKind::Mesh)), plain[i]);
    }
    add(has(ObstacleKind::Door),
        {"Door", colour::door,
         "Drawn with its swing. Closed, it stops sight. A red one is locked, and must be breached."});
    add(has(ObstacleKind::Floor),
        {"Floor", colour::floor, "A floor of this storey. A dashed line is the edge of one overhead."});
    add(has(ObstacleKind::Stairs),
        {"Stairs", colour::stairs, "The arrow points away from this storey, up or down."});
    add(has(ObstacleKind::Ladder) || has(ObstacleKind::Drop),
        {"Climb", colour::door,
         "Rungs are a ladder, for one man at a time. Chevrons are a drop, which is a way down only."});
    add(vaults, {"Vault", colour::green, "What has a dashed green edge can be vaulted."});
    add(has(ObstacleKind::Mesh), {"Mesh", colour::platform,
                                  "The storey is light, lower ground dark and higher ground brown. Bright "
                                  "lines are ledges, and faint ones are "
                                  "steps, or contours a metre apart."});
    add(scene.scenery.storeys > 1,
        {"Hollow", colour::ground,
         "A hollow soldier is on another storey. His chevron points up or down to it."});
    add(!map.pickups.empty(), plain.back());
    return keys;
}

std::vector<TerrainKey> terrainKeys(const Scene& scene) {
    const std::array<TerrainKey, 9> keys{
        {{"Wall", scene.scenery.wall, "Stops walking, sight and shots."},
         {"Low", colour::low, "Hides a crouching soldier; a standing one fires over it."},
         {"Window", colour::window, "Sight, shots and grenades pass between its sill and lintel."},
         {"Thin", colour::thin, "Stops sight. Rifle rounds pass, weakened."},
         {"Water", rgb(0x33617e), "Slows whoever wades through it."},
         {"Pit", colour::pit, "Cannot be crossed, but can be seen and shot over."},
         {"High", colour::platform, "A platform. Its sides are walls; those on it see over low cover."},
         {"Ramp", blended(colour::ground, colour::platform, 0.6F),
          "The way onto a platform. Its arrows point uphill."},
         {"Pickup", colour::loot, "A weapon or ammunition that can be taken."}}};
    return scene.scenery.plan.layered() ? buildingKeys(scene, keys) : std::vector(keys.begin(), keys.end());
}

/// How many rows the list of layers has.
std::size_t layersOffered(const Scene& scene) {
    return scene.level.map.backdrop ? layers().size() : backdropLayer;
}

void terrainKey(const Scene& scene) {
    const std::vector<TerrainKey> keys = terrainKeys(scene);
    Box row;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        row = i % keyColumns == 0 ? ui::claim(px(19)) : row;
        const float width = row.size().x * 0.31F;
        const float left = row.min.x + width * static_cast<float>(i % keyColumns);
        const Box cell{{left, row.min.y},
                       {i % keyColumns + 1 == keyColumns ? row.max.x : left + width, row.max.y}};
        ui::fill(swatchIn(cell, 12), colour::faint, 2);
        ui::fill(swatchIn(cell, 10), keys[i].colour, 2);
        ui::textIn({cell.min + Vec2{px(18), 0}, cell.max}, 0,
                   {keys[i].name, colour::muted, Font::Small, keys[i].help});
    }
}

} // namespace

float legendHeight(const Layout& layout, const Scene& scene) {
    const std::size_t keyRows = (terrainKeys(scene).size() + keyColumns - 1) / keyColumns;
    return layout.legendFolded ? px(40)
                               : rowHeight() * static_cast<float>(layersOffered(scene)) +
                                     px(54 + 19 * static_cast<float>(keyRows));
}

void drawLegend(const PanelContext& context) {
    bool& folded = context.layout.legendFolded;
    Box title;
    folded = folded != ui::pickable(-1, false, textSize("", Font::Bold).y, title);
    ui::textIn(title, 0, {"Layers", colour::text, Font::Bold, "Click a layer, or press its digit."});
    ui::textIn(title, 1,
               {folded ? "show" : "hide", colour::faint, Font::Small,
                "Hiding the list leaves more room for the forces."});
    if (folded) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < layersOffered(context.scene); ++i) {
        const Layer& layer = layers()[i];
        if (ui::tickRow(static_cast<int>(i),
                        {std::string(layer.name), colour::text, Font::Body, std::string(layer.help)},
                        context.layout.layers[i], layer.colour, rowHeight(),
                        {i < 10 ? std::to_string((i + 1) % 10) : "", colour::muted, Font::Small})) {
            context.layout.layers.flip(i);
        }
    }
    ui::gap(5);
    terrainKey(context.scene);
    ImGui::PopStyleVar();
}

} // namespace sandtable
