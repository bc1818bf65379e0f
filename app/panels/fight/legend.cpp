#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"

namespace sandtable {
namespace {

float rowHeight() {
    return std::round(px(ImGui::GetIO().DisplaySize.y < px(820) ? 18 : 22));
}

Box swatchIn(const Box& row, float size) {
    return around({row.min.x + px(7), row.centre().y}, px(size) / 2);
}

void terrainKey(const Scene& scene) {
    struct Key {
        const char* name;
        Colour colour;
        const char* help;
    };
    const std::array<Key, 9> keys{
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
    constexpr std::size_t columns = 3;
    Box row;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        row = i % columns == 0 ? ui::claim(px(19)) : row;
        const float width = row.size().x * 0.31F;
        const float left = row.min.x + width * static_cast<float>(i % columns);
        const Box cell{{left, row.min.y}, {i % columns + 1 == columns ? row.max.x : left + width, row.max.y}};
        ui::fill(swatchIn(cell, 12), colour::faint, 2);
        ui::fill(swatchIn(cell, 10), keys[i].colour, 2);
        ui::textIn({cell.min + Vec2{px(18), 0}, cell.max}, 0,
                   {keys[i].name, colour::muted, Font::Small, keys[i].help});
    }
}

} // namespace

float legendHeight(const Layout& layout) {
    return layout.legendFolded ? px(40) : rowHeight() * static_cast<float>(layers().size()) + px(111);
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
    for (std::size_t i = 0; i < layers().size(); ++i) {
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
