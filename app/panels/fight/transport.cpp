#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"
#include "app/session/words.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

void commandButton(const PanelContext& context, const char* label, Command command, bool lit = false) {
    const CommandInfo& info = infoOf(command);
    if (ui::button(label, fmt::format("{}  ({})", info.label, info.shortcut),
                   command == Command::TogglePause ? 64 : 0, lit)) {
        context.ask(command);
    }
    ImGui::SameLine();
}

void speedButton(const PanelContext& context) {
    if (ui::button(fmt::format("{:g}×###speed", context.session.speed()).c_str(), "Playback speed  (+ and -)",
                   60)) {
        ImGui::OpenPopup("speeds");
    }
    ImGui::SetNextWindowPos(ImGui::GetItemRectMin(), ImGuiCond_Always, {0, 1});
    if (ImGui::BeginPopup("speeds")) {
        for (auto speed = playbackSpeeds.rbegin(); speed != playbackSpeeds.rend(); ++speed) {
            if (ImGui::MenuItem(fmt::format("{:g}×", *speed).c_str(), nullptr,
                                *speed == context.session.speed())) {
                context.requests.speed = *speed;
            }
        }
        ui::closeOnEscape();
        ImGui::EndPopup();
    }
    ImGui::SameLine();
}

} // namespace

void drawTransport(const PanelContext& context) {
    const Scene& scene = context.scene;
    commandButton(context, "Restart", Command::Restart);
    if (ImGui::GetWindowWidth() > px(1000) && !context.captured()) {
        commandButton(context, "New seed", Command::NewSeed);
    }
    commandButton(context, "«", Command::PreviousEvent);
    commandButton(context, "Reverse", Command::Reverse, context.session.reversed());
    commandButton(context, "‹ Step", Command::StepBack);
    commandButton(context, context.session.paused() ? "Play###pause" : "Pause###pause", Command::TogglePause,
                  !scene.frame.result);
    commandButton(context, "Step ›", Command::StepForward);
    commandButton(context, "»", Command::NextEvent);
    speedButton(context);
    commandButton(context, "Follow", Command::Follow, context.following);

    const Box rest = ui::claim(ImGui::GetFrameHeight());
    const float split = rest.min.x + px(170);
    ui::textIn({rest.min + Vec2{px(12), 0}, {split, rest.max.y}}, 0,
               {fmt::format("{}    tick {}", words::clock(scene.frame.tick), scene.frame.tick), colour::muted,
                Font::Body, "There are 30 ticks in a second."});
    if (const std::optional<BreakpointHit>& stop = context.session.stop(); stop && !scene.frame.result) {
        ui::textIn({{split, rest.min.y}, rest.max}, 1,
                   {happeningNames[static_cast<std::size_t>(stop->happening)] +
                        (stop->soldier ? ": " + words::soldier(scene.roster, stop->soldier) : ""),
                    colour::yellow});
    }
    if (!context.session.stop() && !scene.frame.result && !context.session.branch().growing() &&
        scene.frame.tick == scene.recording.last()) {
        ui::textIn({{split, rest.min.y}, rest.max}, 1,
                   {context.captured() ? "The capture ends" : "Replay ends; G goes on", colour::yellow,
                    Font::Small});
    }
    if (const std::optional<Result>& result = scene.frame.result) {
        const std::string whole = words::result(scene.level, *result);
        const bool fits = !result->winner || textSize(whole, Font::Bold).x <= rest.max.x - split;
        ui::textIn({{split, rest.min.y}, rest.max}, 1,
                   {fits ? whole : words::winners(scene.level, result->winner),
                    result->winner ? scene.scenery.look(result->winner).colour : colour::text, Font::Bold});
    }
}

} // namespace sandtable
