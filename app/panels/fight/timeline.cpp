#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"
#include "app/session/words.hpp"

#include "app/session/trigger_words.hpp"
#include <fmt/core.h>
#include <utility>

namespace sandtable {
namespace {

/// Where ticks fall across the panel.
struct Axis {
    float left;
    float right;
    Tick span;

    float x(Tick tick) const {
        return ai::mix(left, right, static_cast<float>(tick) / static_cast<float>(span));
    }
    Tick tickAt(float pixel) const {
        return static_cast<Tick>(std::lround((pixel - left) / (right - left) * static_cast<float>(span)));
    }
};

/// The axis grows in steps, so that what is on it mostly stands still.
Tick spanFor(const Recording& recording) {
    Tick span = 60 * ticksPerSecond;
    while (span < recording.last()) {
        span += span / 2;
    }
    return recording.history().result() ? std::max(recording.last(), 1) : span;
}

float weightOf(std::optional<ai::SquadState> state) {
    if (state == ai::SquadState::Press || state == ai::SquadState::Retreat ||
        state == ai::SquadState::LastStand) {
        return 0.5F;
    }
    if (state == ai::SquadState::Combat) {
        return 0.33F;
    }
    return state == ai::SquadState::FormUp ? 0.24F : 0.14F;
}

/// The selected soldier's squad first if not all fit, then the others in order.
std::vector<SquadId> squadsToShow(const Scene& scene, std::size_t room) {
    std::vector<SquadId> ids;
    for (const auto& entry : scene.history.squads()) {
        if (scene.showsPlansOf(scene.squad(entry.first).team)) {
            ids.push_back(entry.first);
        }
    }
    if (const ai::SoldierSnapshot* mind = scene.selectedMind(); mind != nullptr && ids.size() > room) {
        std::stable_partition(ids.begin(), ids.end(), [&](SquadId id) { return id == mind->squad; });
    }
    ids.resize(std::min(ids.size(), room));
    return ids;
}

void drawStates(const Scene& scene, const Axis& axis, const Box& row, SquadId id) {
    const SquadRecord& record = scene.history.squads().at(id);
    const Colour tint = scene.scenery.look(scene.squad(id).team).colour;
    ui::textIn({row.min, {axis.left - px(8), row.max.y}}, 0, {scene.nameOf(id), tint, Font::Small});
    for (std::size_t i = 0; i < record.states.size(); ++i) {
        const Tick end = i + 1 < record.states.size() ? record.states[i + 1].tick : record.lastSeen;
        const Box band{{axis.x(record.states[i].tick), row.min.y}, {axis.x(end) - px(2), row.max.y}};
        const std::string name = words::state(scene.squad(id), record.states[i].value.state);
        ui::fill(band, faded(tint, weightOf(record.states[i].value.state)));
        if (band.size().x > textSize(name, Font::Small).x + px(10)) {
            ui::textIn({band.min + Vec2{px(7), 0}, band.max}, 0, {name, colour::text, Font::Small});
        }
        if (ImGui::IsItemHovered() && band.contains(vec(ImGui::GetMousePos()))) {
            ui::showTooltip(fmt::format("{}, {} to {}\n{}", name, words::clock(record.states[i].tick),
                                        words::clock(end), describe(record.states[i].value.reason)));
        }
    }
}

void drawOdds(const Scene& scene, const Axis& axis, const Box& row, std::span<const SquadId> squads) {
    constexpr float widestRatio = 5;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    Box label{row.min, {axis.left - px(8), row.max.y}};
    if (const std::size_t hidden = scene.history.squads().size() - squads.size(); hidden > 0) {
        const float top = row.min.y - px(12);
        label.min.y = top + px(16);
        ui::textIn({{row.min.x, top}, {label.max.x, label.min.y}}, 0,
                   {fmt::format("and {} more", hidden), colour::faint, Font::Small,
                    "Select a soldier to see his squad here, or drag the top of this panel up."});
    }
    ui::textIn(label, 0,
               {"Confidence", colour::muted, Font::Small,
                "Each squad's odds as it sees them, from 1:5 to 5:1. Crosses are deaths, dots are throws, "
                "yellow signs are blunders, green flags are triggers, and a shaded slope is the clock of an "
                "objective."});
    list.AddLine({axis.left, row.centre().y}, {axis.right, row.centre().y}, colour::control);
    for (const SquadId id : squads) {
        float last = -1e9F;
        for (const Timestamped<float>& odds : scene.history.squads().at(id).odds) {
            if (axis.x(odds.tick) >= last + 2) {
                last = axis.x(odds.tick);
                list.PathLineTo(
                    {last,
                     row.centre().y - std::clamp(std::log(odds.value) / std::log(widestRatio), -1.0F, 1.0F) *
                                          row.size().y / 2});
            }
        }
        list.PathStroke(scene.scenery.look(scene.squad(id).team).colour, 0, px(1.5F));
    }
}

/// In place of the odds and the marks, of which a large fight has too many.
void drawStanding(const Scene& scene, const Axis& axis, const Box& row) {
    ui::textIn({row.min, {axis.left - px(8), row.max.y}}, 0,
               {"Standing", colour::muted, Font::Small, "Each team's soldiers who have not been killed."});
    std::vector<float> left(scene.level.map.teams.size());
    for (const SoldierFrame& soldier : scene.frame.soldiers) {
        ++left[soldier.team.index()];
    }
    const float most = std::max(*std::max_element(left.begin(), left.end()), 1.0F);
    std::vector<float> since(left.size(), axis.left);
    const auto extend = [&](TeamId team, Tick to, float losses) {
        const auto height = [&] { return row.max.y - row.size().y * left[team.index()] / most; };
        const ImVec2 from{std::exchange(since[team.index()], axis.x(to)), height()};
        left[team.index()] -= losses;
        ImGui::GetWindowDrawList()->AddLine(from, {axis.x(to), height()}, scene.scenery.look(team).colour,
                                            px(1.5F));
    };
    for (const Timestamped<Event>& mark : scene.history.landmarks()) {
        if (mark.value.type == EventType::Death) {
            extend(scene.roster.teamOf(mark.value.agent), mark.tick, 1);
        }
    }
    for (std::size_t team = 0; team < left.size(); ++team) {
        extend(TeamId::fromIndex(team), scene.recording.last(), 0);
    }
}

void drawLandmarks(const Scene& scene, const Axis& axis, float y) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    bool explained = !ImGui::IsItemHovered();
    for (const Timestamped<Event>& mark : scene.history.landmarks()) {
        const Vec2 at{axis.x(mark.tick), y};
        const bool death = mark.value.type == EventType::Death;
        if (death) {
            for (const float slope : {px(3.5F), px(-3.5F)}) {
                list.AddLine(im(at - Vec2{px(3.5F), slope}), im(at + Vec2{px(3.5F), slope}),
                             scene.lookOf(mark.value.agent).colour, px(1.5F));
            }
        } else if (mark.value.joined) {
            list.AddCircle(im(at), px(3), scene.lookOf(mark.value.agent).colour, 4, px(1.2F));
        } else if (mark.value.type == EventType::Throw) {
            list.AddCircleFilled(im(at), px(2.5F), colour::green, 10);
        } else if (mark.value.obstacle) {
            // A bar, which is taller where something was broken.
            const bool broken = mark.value.forced || mark.value.type == EventType::Destroyed;
            const Vec2 half{px(1), px(broken ? 4.5F : 2.5F)};
            list.AddRectFilled(im(at - half), im(at + half), faded(colour::door, broken ? 1 : 0.6F));
        } else {
            continue;
        }
        if (!explained && distance(at, vec(ImGui::GetMousePos())) < px(7)) {
            explained = true;
            ui::showTooltip(words::clock(mark.tick) + "  " + words::event(scene.roster, mark.value));
        }
    }
}

/// Under the odds, as they share the room: each objective's clock, from the foot of the row to its top.
void drawObjectiveClocks(const Scene& scene, const Axis& axis, const Box& row) {
    const std::span<const Timestamped<std::vector<ObjectiveStatus>>> samples = scene.history.objectives();
    for (std::size_t i = 1; i < samples.size(); ++i) {
        for (const ObjectiveStatus& status : samples[i].value) {
            if (status.team && status.progress > 0) {
                ui::fill({{std::round(axis.x(samples[i - 1].tick)),
                           row.max.y - row.size().y * ai::clamp01(status.progress)},
                          {std::round(axis.x(samples[i].tick)), row.max.y}},
                         faded(scene.scenery.look(status.team).colour, 0.2F), 0);
            }
        }
    }
}

/// Bookmarks, triggers, changes, and where the fight left its original.
void drawFlags(const PanelContext& context, const Axis& axis, const Box& box) {
    const auto flag = [&](Tick tick, Colour tint, const std::string& text) {
        const float x = std::round(axis.x(std::min(tick, axis.span)));
        ui::fill({{x, box.min.y}, {x + px(1), box.max.y}}, faded(tint, 0.6F), 0);
        ImGui::GetWindowDrawList()->AddTriangleFilled({x - px(4), box.max.y + px(4)},
                                                      {x + px(0.5F), box.max.y - px(4)},
                                                      {x + px(5), box.max.y + px(4)}, tint);
        if (ImGui::IsItemHovered() && distance({x, box.max.y}, vec(ImGui::GetMousePos())) < px(9)) {
            ui::showTooltip(fmt::format("{}  {}", words::clock(tick), text));
        }
    };
    if (context.session.branch().original() != nullptr) {
        flag(context.session.branch().branchedAt(), colour::violet, "Branched");
    }
    for (const Change& change : context.scene.recording.changes()) {
        if (!std::holds_alternative<PressButtons>(change.what)) {
            flag(std::min(change.tick, axis.span), colour::violet,
                 words::change(context.scene.roster, change.what));
        }
    }
    for (const Timestamped<Event>& mark : context.scene.history.landmarks()) {
        if (mark.value.trigger && !context.scene.trueSight) {
            flag(mark.tick, colour::green, words::trigger(context.scene.level.map, mark.value.trigger));
        }
    }
    for (const Bookmark& mark : context.scene.recording.bookmarks) {
        flag(mark.tick, colour::yellow, mark.note);
    }
}

} // namespace

void drawTimeline(const PanelContext& context) {
    const Scene& scene = context.scene;
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Box box{corner, corner + vec(ImGui::GetContentRegionAvail())};
    if (box.size().y < px(23) || box.size().x < px(200)) {
        return;
    }
    const Axis axis{box.min.x + px(96), box.max.x - px(4), spanFor(scene.recording)};
    ImGui::SetCursorScreenPos({axis.left - px(4), box.min.y});
    ImGui::InvisibleButton("timeline", {axis.right - axis.left + px(8), box.size().y});
    if (ImGui::IsItemActive()) {
        context.requests.seek = std::clamp(axis.tickAt(ImGui::GetMousePos().x), 0, scene.recording.last());
    }

    constexpr std::size_t largestSkirmish = 60;
    const bool battle = scene.frame.soldiers.size() > largestSkirmish;
    const std::size_t beats =
        scene.frame.triggers.empty() || scene.trueSight || box.size().y < px(64) ? 0 : 1;
    const std::size_t wanted = beats + (battle ? 1 : std::max<std::size_t>(scene.history.squads().size(), 1));
    const float rows = box.size().y - px(36);
    const float pitch = std::floor(std::clamp(rows / static_cast<float>(wanted), px(17), px(23)));
    const auto room = static_cast<std::size_t>(std::max(rows / pitch - static_cast<float>(beats), 1.0F));
    const std::vector<SquadId> squads = squadsToShow(scene, battle ? 1 : room);
    float y = box.min.y;
    if (beats > 0) {
        const float foot = y + pitch - px(4);
        drawBeatRow(scene, {box.min, {axis.left - px(8), foot}}, {{axis.left, y}, {axis.right, foot}},
                    [&](Tick tick) { return axis.x(tick); });
        y += pitch;
    }
    for (const SquadId id : squads) {
        drawStates(scene, axis, {{box.min.x, y}, {box.max.x, y + pitch - px(4)}}, id);
        y += pitch;
    }
    if (box.max.y - y > px(24)) {
        drawObjectiveClocks(scene, axis, {{box.min.x, y + px(10)}, box.max});
        if (battle) {
            drawStanding(scene, axis, {{box.min.x, y + px(4)}, box.max});
        } else {
            drawOdds(scene, axis, {{box.min.x, y + px(10)}, box.max}, squads);
            drawLandmarks(scene, axis, y + px(5));
        }
    }
    ui::fill({{axis.left, box.min.y}, {axis.x(scene.recording.first()), box.max.y}}, faded(colour::bar, 0.6F),
             0);
    drawFlags(context, axis, box);
    drawBlunderMarks(context, [&](Tick tick) {
        return Vec2{axis.x(std::min(tick, axis.span)), box.max.y - px(9)};
    });
    const float playhead = std::round(axis.x(scene.frame.tick));
    ui::fill({{playhead - px(1), box.min.y - px(3)}, {playhead + px(1), box.max.y + px(3)}}, colour::white,
             0);
}

} // namespace sandtable
