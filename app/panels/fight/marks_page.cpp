#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"
#include "app/session/words.hpp"

namespace sandtable {
namespace {

/// A row that leads to a moment. True if its cross was clicked.
bool momentRow(const PanelContext& context, int id, Tick tick, const ui::Run& label, bool removable) {
    Box box;
    const bool clicked = ui::pickable(id, tick == context.scene.frame.tick, std::round(px(21)), box);
    const bool onCross = removable && ImGui::GetMousePos().x > box.max.x - px(20);
    ui::textIn(box, 0, {words::clock(tick), colour::muted, Font::Small});
    ui::textIn({box.min + Vec2{px(48), 0}, box.max - Vec2{px(20), 0}}, 0, label);
    ui::textIn(box, 1, {removable ? "×" : "", colour::muted, Font::Body, "Remove this bookmark"});
    if (clicked && !onCross) {
        context.requests.seek = tick;
    }
    return clicked && onCross;
}

} // namespace

void drawMarks(const PanelContext& context) {
    const Recording& recording = context.scene.recording;
    ui::row({"Pause on", colour::text, Font::Bold, "Playback stops at these, forward or in reverse."}, {});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < happeningNames.size(); ++i) {
        if (ui::tickRow(static_cast<int>(i), {happeningNames[i]}, context.breakpoints.on[i], colour::red,
                        std::round(px(22)))) {
            context.breakpoints.on.flip(i);
        }
    }
    ui::gap(5);
    if (ui::tickRow(9,
                    {"Only for the selection", colour::text, Font::Body,
                     "The selected soldier, and his squad's state."},
                    context.breakpoints.selectionOnly, colour::blue, std::round(px(22)))) {
        context.breakpoints.selectionOnly = !context.breakpoints.selectionOnly;
    }
    ImGui::PopStyleVar();

    ui::heading("Bookmarks", "They are saved with the replay.");
    if (ui::input("##note", "Type a note for this moment, then Enter", context.state.note)) {
        context.ask(Command::AddBookmark);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    int id = 10;
    for (std::size_t i = 0; i < recording.bookmarks.size(); ++i) {
        if (momentRow(context, ++id, recording.bookmarks[i].tick,
                      {recording.bookmarks[i].note, colour::yellow}, true)) {
            std::vector<Bookmark>& kept = context.requests.bookmarks.emplace(recording.bookmarks);
            kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    if (!recording.changes().empty()) {
        ui::heading("Changes", "Whatever has reached the fight from outside.");
        ui::gap(6);
    }
    for (const Change& change : recording.changes()) {
        if (std::holds_alternative<PressButtons>(change.what)) {
            continue;
        }
        momentRow(context, ++id, std::min(change.tick, recording.last()),
                  {words::change(context.scene.roster, change.what), colour::violet}, false);
    }
    drawBeatList(context);
    drawBlunderList(context);
    ImGui::PopStyleVar();
}

} // namespace sandtable
