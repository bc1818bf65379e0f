#include "app/panels/common/blunder_row.hpp"

namespace sandtable {

void drawBlunderSign(Vec2 centre, float size, Colour tint) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float foot = centre.y + 0.8F * size;
    list.AddTriangleFilled({centre.x, centre.y - size}, {centre.x + size, foot}, {centre.x - size, foot},
                           tint);
    list.AddLine({centre.x - 0.5F, centre.y - 0.4F * size}, {centre.x - 0.5F, centre.y + 0.5F * size},
                 colour::ink, px(1.2F));
}

bool blunderRow(int id, std::string_view title, const std::string& where, const std::string& sentence) {
    const std::string lines = ui::withBreaks(sentence, ImGui::GetContentRegionAvail().x - 1, Font::Small);
    const float heading = std::round(px(19));
    Box row;
    const bool clicked = ui::pickable(id, false, heading + textSize(lines, Font::Small).y + px(5), row);
    if (ImGui::IsItemVisible()) {
        const Box first{row.min, {row.max.x, row.min.y + heading}};
        ui::textIn(first, 0, {std::string(title), blunderColour, Font::Small});
        ui::textIn(first, 1, {where, colour::muted, Font::Small});
        drawText(*ImGui::GetWindowDrawList(), {row.min.x, first.max.y}, lines, colour::text, Font::Small);
    }
    return clicked;
}

} // namespace sandtable
