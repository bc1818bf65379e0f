#include "app/workspace/tour_guide.hpp"

#include "engine/content/io/folders.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

std::optional<Box> boxOf(Tour::Spot spot, const Regions& regions, const PanelContext& context) {
    const Box& bottom = regions.bottom;
    const float timeline = bottom.min.y + px(42);
    switch (spot) {
    case Tour::Spot::Forces:
        return Box{regions.left.min, regions.left.max - Vec2{0, legendHeight(context.layout, context.scene)}};
    case Tour::Spot::Transport: return Box{bottom.min, {bottom.max.x, timeline}};
    case Tour::Spot::Timeline: return Box{{bottom.min.x, timeline - px(4)}, bottom.max};
    case Tour::Spot::Pages:
        return Box{regions.right.min, {regions.right.max.x, regions.right.min.y + px(40)}};
    case Tour::Spot::Modes:
        return Box{{px(modeButtonsLeft - 6), 0}, {px(modeButtonsLeft + 156), regions.top.max.y}};
    case Tour::Spot::None: break;
    }
    return std::nullopt;
}

} // namespace

std::filesystem::path showcaseMap() {
    return dataFolder() / "maps" / "farmhouse.yaml";
}

void TourGuide::start() {
    tour_.start();
    view_.panels().page = Page::Inspect;
    app_.mode = Mode::Watch;
}

void TourGuide::end() {
    tour_.stop();
    app_.layout.toured = true;
}

void TourGuide::draw(const PanelContext& context, Regions& regions, bool dialogOpen) {
    const Node* zones = editing_.editorMode() != nullptr
                            ? editing_.editorMode()->editor().document().root().field("zones")
                            : nullptr;
    if (tour_.running()) {
        tour_.follow({app_.mode, view_.panels().page, view_.session().selected(), view_.session().paused(),
                      view_.session().frame().player.has_value(), view_.session().tick(),
                      zones != nullptr ? toFlow(*zones) : ""});
    }
    if (!tour_.running() || (app_.mode != Mode::Watch && !app_.editing())) {
        return;
    }
    const Box strip{regions.map.min, {regions.map.max.x, regions.map.min.y + std::round(px(Tour::height))}};
    regions.map.min.y = std::min(strip.max.y, regions.map.max.y - 1);
    dock("tour", strip, PanelStyle::Canvas, [&] { tour_.draw(context); });
    if (const std::optional<Box> box = boxOf(tour_.spot(), regions, context);
        box && (!app_.editing() || tour_.spot() == Tour::Spot::Modes) && !dialogOpen &&
        !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        ImGui::GetForegroundDrawList()->AddRect(im(box->grown(-px(2)).min), im(box->grown(-px(2)).max),
                                                colour::blue, px(6), 0, px(2));
    }
}

} // namespace sandtable
