#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"
#include "app/session/explanation.hpp"
#include "app/session/words.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

void drawProbeReading(const PanelContext& context) {
    if (context.captured()) {
        return;
    }
    const CommandInfo& info = infoOf(Command::ToggleProbe);
    if (ui::button("Probe the map",
                   fmt::format("{} ({}). Then drag over the map.", info.label, info.shortcut),
                   ui::shareOfWidth(1), context.state.tool == MapTool::Probe)) {
        context.ask(Command::ToggleProbe);
    }
    if (context.state.tool != MapTool::Probe) {
        return;
    }
    const float end = ImGui::GetCursorPosY() + px(56);
    const std::optional<ProbeReading>& reading = context.scene.probe;
    if (!reading || !reading->rating) {
        ui::paragraph({reading ? reading->excuse : "Drag over the map.", colour::muted, Font::Small});
    } else {
        const ai::SpotRating& rating = *reading->rating;
        ui::row({rating.spot.id ? fmt::format("Cover {}", rating.spot.id.value) : "Open ground"},
                {rating.veto == ai::Reason::None ? fmt::format("{:.2f}", rating.score)
                                                 : std::string(describe(rating.veto))});
        ui::flow(ui::termRuns(rating.terms, "+ ", 2));
    }
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), end));
}

void drawAnswers(const PanelContext& context) {
    constexpr std::size_t rows = 11;
    const Scene& scene = context.scene;
    ui::row({words::soldier(scene.roster, scene.selected), scene.lookOf(scene.selected).colour, Font::Bold},
            {});
    const float end = ImGui::GetCursorPosY() + px(17) * rows; // So that the log below stands still.
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    for (const Answer& answer : answersAbout(scene.roster, scene.frame, scene.selected)) {
        const Vec2 corner = vec(ImGui::GetCursorScreenPos());
        ui::textIn({corner, corner + Vec2{px(84), textSize("", Font::Small).y}}, 0,
                   {answer.topic, colour::muted, Font::Small});
        ImGui::Indent(px(88));
        ui::paragraph({answer.text, colour::text, Font::Small});
        ImGui::Unindent(px(88));
    }
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), end));
    ImGui::PopStyleVar();
    ui::gap(6);
    drawProbeReading(context);
}

void drawSoldierFilter(const Scene& scene, LogFilter& filter, float width) {
    if (ui::dropDown("soldier", filter.soldier ? words::soldier(scene.roster, filter.soldier) : "Anyone",
                     width)) {
        filter.soldier = ui::choice(-1, "Anyone") ? SoldierId{} : filter.soldier;
        filter.soldier = scene.selected && ui::choice(-2, "The selection") ? scene.selected : filter.soldier;
        for (std::uint32_t id = 1; id <= std::min<std::size_t>(scene.roster.size(), 200); ++id) {
            filter.soldier = ui::choice(static_cast<int>(id), words::soldier(scene.roster, {id}))
                                 ? SoldierId{id}
                                 : filter.soldier;
        }
        ImGui::EndPopup();
    }
}

void drawFilters(const PanelContext& context) {
    const Scene& scene = context.scene;
    LogFilter& filter = context.state.filter;
    ui::input("##search", "Search, as in: flanked cover", context.state.search);
    filter.text = context.state.search.data();
    filter.soldier = filter.soldier.value <= scene.roster.size() ? filter.soldier : SoldierId{};
    filter.squad = scene.history.squads().contains(filter.squad) ? filter.squad : SquadId{};
    const float width = ui::shareOfWidth(3);
    drawSoldierFilter(scene, filter, width);
    ImGui::SameLine();
    if (ui::dropDown("squad", filter.squad ? scene.nameOf(filter.squad) : "Any squad", width)) {
        filter.squad = ui::choice(-1, "Any squad") ? SquadId{} : filter.squad;
        for (const auto& entry : scene.history.squads()) {
            filter.squad = ui::choice(static_cast<int>(entry.first.value), scene.nameOf(entry.first))
                               ? entry.first
                               : filter.squad;
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (ui::dropDown("kind", filter.kind ? asTitle(decisionKinds[*filter.kind]) : "Any kind", width)) {
        filter.kind = ui::choice(-1, "Any kind") ? std::nullopt : filter.kind;
        for (std::size_t i = 0; i < decisionKinds.size(); ++i) {
            filter.kind = ui::choice(static_cast<int>(i), asTitle(decisionKinds[i])) ? i : filter.kind;
        }
        ImGui::EndPopup();
    }
}

void drawEntry(const PanelContext& context, const Timestamped<ai::Decision>& entry, int id, float height) {
    const Scene& scene = context.scene;
    const ai::Decision& decision = entry.value;
    const std::string who =
        decision.soldier ? words::soldier(scene.roster, decision.soldier) : scene.nameOf(decision.squad);
    const std::string text = words::decision(scene.roster, decision);
    Box box;
    if (ui::pickable(id, entry.tick == scene.frame.tick, height, box)) {
        context.requests.seek = entry.tick;
        context.requests.select = decision.soldier ? decision.soldier : scene.selected;
    }
    const std::string help =
        ImGui::IsItemHovered()
            ? fmt::format("{}. {}\n{}", who, text, words::decisionDetail(scene.roster, decision))
            : "";
    const float strength = entry.tick > scene.frame.tick ? 0.5F : 1;
    ui::textIn(box, 0,
               {words::clock(entry.tick), entry.tick == scene.frame.tick ? colour::text : colour::faint,
                Font::Small});
    const std::string tag =
        decision.soldier ? std::to_string(scene.level.map.shown(decision.soldier).value) : who;
    const float split = box.min.x + px(44) + std::clamp(textSize(tag, Font::Small).x, px(16), px(110));
    ui::textIn({box.min + Vec2{px(44), 0}, {split, box.max.y}}, 0,
               {tag, faded(scene.scenery.look(scene.squad(decision.squad).team).colour, strength),
                Font::Small, help});
    ui::textIn({{split + px(6), box.min.y}, box.max}, 0,
               {text, faded(colour::text, strength), Font::Small, help});
}

/// The latest things done to doors, walls and ladders, which the player and stray fire do without deciding
/// to.
void drawGroundEvents(const PanelContext& context) {
    constexpr int rows = 3;
    const Scene& scene = context.scene;
    const float height = std::round(px(19));
    ui::heading("Doors and walls",
                "What was last opened, breached, climbed, vaulted or destroyed. Click one to go there.");
    const float end = ImGui::GetCursorPosY() + height * rows; // So that the log below stands still.
    const std::span<const Timestamped<Event>> past = upTo(scene.history.landmarks(), scene.frame.tick);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    int shown = 0;
    for (auto mark = past.rbegin(); mark != past.rend() && shown < rows; ++mark) {
        if (!mark->value.obstacle) {
            continue;
        }
        Box box;
        if (ui::pickable(-++shown, mark->tick == scene.frame.tick, height, box)) {
            context.requests.seek = mark->tick;
            context.requests.select = mark->value.agent;
        }
        ui::textIn(box, 0, {words::clock(mark->tick), colour::faint, Font::Small});
        ui::textIn({box.min + Vec2{px(44), 0}, box.max}, 0,
                   {words::event(scene.roster, mark->value), colour::text, Font::Small});
    }
    ImGui::PopStyleVar();
    ImGui::SetCursorPosY(end);
}

} // namespace

void drawLog(const PanelContext& context) {
    if (context.scene.selected) {
        drawAnswers(context);
    } else {
        ui::paragraph({"Select a soldier to ask why he is not firing, moving or seeing someone.",
                       colour::muted, Font::Small});
    }
    if (std::ranges::any_of(context.scene.level.map.obstacles,
                            [](const Obstacle& o) { return o.isBarrier() || o.isClimb() || o.vault; })) {
        drawGroundEvents(context);
    }
    const std::span<const std::size_t> matches =
        context.state.log.matches(context.scene.recording, context.state.filter);
    ui::heading("Decisions",
                "Newest first. Point at one for its terms, runner-up and vetoes; click it to go there.",
                {std::to_string(matches.size()), colour::muted, Font::Small, "How many pass the filters."});
    drawFilters(context);
    ImGui::BeginChild("entries", {0, std::max(ImGui::GetContentRegionAvail().y, px(120))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const float height = std::round(px(19));
    // The list follows the playhead, unless the user is in it.
    if (std::exchange(context.state.logTick, context.scene.frame.tick) != context.scene.frame.tick &&
        !ImGui::IsWindowHovered()) {
        const std::size_t past = upTo(context.scene.history.decisions(), context.scene.frame.tick).size();
        const auto later = matches.end() - std::lower_bound(matches.begin(), matches.end(), past);
        context.state.logScroll = height * static_cast<float>(std::max<std::ptrdiff_t>(later - 2, 0));
    }
    // Dear ImGui scrolls only as far as last frame's contents reach, so it is asked until it gets there.
    if (std::optional<float>& scroll = context.state.logScroll) {
        ImGui::SetScrollY(*scroll);
        scroll = ImGui::GetScrollMaxY() > 0 ? std::nullopt : scroll;
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(matches.size()), height);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const std::size_t place = matches[matches.size() - 1 - static_cast<std::size_t>(i)];
            drawEntry(context, context.scene.history.decisions()[place], static_cast<int>(place), height);
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace sandtable
