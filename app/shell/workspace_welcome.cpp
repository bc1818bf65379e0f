#include "app/shell/workspace.hpp"

#include "app/shell/docking.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

std::optional<Box> boxOf(Tour::Spot spot, const Regions& regions, const Layout& layout) {
    const Box& bottom = regions.bottom;
    const float timeline = bottom.min.y + px(42);
    switch (spot) {
    case Tour::Spot::Forces: return Box{regions.left.min, regions.left.max - Vec2{0, legendHeight(layout)}};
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

void Workspace::runWelcomeCommand(Command command) {
    if (command == Command::ShowGallery) {
        gallery_.show();
    } else if (command == Command::StartTour) {
        open(showcaseMap(), {.at = {}, .selected = {}, .inTheThickOfIt = true, .tour = true});
    } else if (command == Command::ShowAbout) {
        notify("Sandtable " + buildId(), "The manual is in " + manualFolder().string() +
                                             "\nYour own files go to " + userFolder().string() +
                                             "\nSettings and autosaves are in " + configFolder().string());
    } else {
        tour_.stop();
        layout_.toured = true;
    }
}

void Workspace::drawTour(const PanelContext& context, Regions& regions) {
    const Node* zones = editorMode_ ? editorMode_->editor().document().root().field("zones") : nullptr;
    if (tour_.running()) {
        tour_.follow({mode_, panelState_.page, session_.selected(), session_.paused(),
                      session_.frame().player.has_value(), session_.tick(),
                      zones != nullptr ? toFlow(*zones) : ""});
    }
    if (!tour_.running() || (mode_ != Mode::Watch && !editing())) {
        return;
    }
    const Box strip{regions.map.min, {regions.map.max.x, regions.map.min.y + std::round(px(Tour::height))}};
    regions.map.min.y = std::min(strip.max.y, regions.map.max.y - 1);
    dock("tour", strip, PanelStyle::Canvas, [&] { tour_.draw(context); });
    if (const std::optional<Box> box = boxOf(tour_.spot(), regions, layout_);
        box && (!editing() || tour_.spot() == Tour::Spot::Modes) && !dialogOpen() &&
        !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        ImGui::GetForegroundDrawList()->AddRect(im(box->grown(-px(2)).min), im(box->grown(-px(2)).max),
                                                colour::blue, px(6), 0, px(2));
    }
}

} // namespace sandtable
