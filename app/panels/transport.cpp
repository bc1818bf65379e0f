#include "app/panels/desk.hpp"
#include "app/panels/widgets.hpp"
#include "app/session/words.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

void commandButton(const Desk& desk, const char* label, Command command, bool lit = false) {
    const CommandInfo& info = infoOf(command);
    if (ui::button(label, fmt::format("{}  ({})", info.label, info.shortcut),
                   command == Command::TogglePause ? 64 : 0, lit)) {
        desk.ask(command);
    }
    ImGui::SameLine();
}

void speedButton(const Desk& desk) {
    if (ui::button(fmt::format("{:g}×###speed", desk.session.speed()).c_str(), "Playback speed  (+ and -)",
                   60)) {
        ImGui::OpenPopup("speeds");
    }
    ImGui::SetNextWindowPos(ImGui::GetItemRectMin(), ImGuiCond_Always, {0, 1});
    if (ImGui::BeginPopup("speeds")) {
        for (auto speed = playbackSpeeds.rbegin(); speed != playbackSpeeds.rend(); ++speed) {
            if (ImGui::MenuItem(fmt::format("{:g}×", *speed).c_str(), nullptr,
                                *speed == desk.session.speed())) {
                desk.requests.speed = *speed;
            }
        }
        ui::closeOnEscape();
        ImGui::EndPopup();
    }
    ImGui::SameLine();
}

} // namespace

void drawTransport(const Desk& desk) {
    const Scene& scene = desk.scene;
    commandButton(desk, "Restart", Command::Restart);
    if (ImGui::GetWindowWidth() > px(1000) && !desk.captured()) {
        commandButton(desk, "New seed", Command::NewSeed);
    }
    commandButton(desk, "«", Command::PreviousEvent);
    commandButton(desk, "Reverse", Command::Reverse, desk.session.reversed());
    commandButton(desk, "‹ Step", Command::StepBack);
    commandButton(desk, desk.session.paused() ? "Play###pause" : "Pause###pause", Command::TogglePause,
                  !scene.frame.result);
    commandButton(desk, "Step ›", Command::StepForward);
    commandButton(desk, "»", Command::NextEvent);
    speedButton(desk);
    commandButton(desk, "Follow", Command::Follow, desk.following);

    const Box rest = ui::claim(ImGui::GetFrameHeight());
    const float split = rest.min.x + px(170);
    ui::textIn({rest.min + Vec2{px(12), 0}, {split, rest.max.y}}, 0,
               {fmt::format("{}    tick {}", words::clock(scene.frame.tick), scene.frame.tick), colour::muted,
                Font::Body, "There are 30 ticks in a second."});
    if (const std::optional<Stop>& stop = desk.session.stop(); stop && !scene.frame.result) {
        ui::textIn({{split, rest.min.y}, rest.max}, 1,
                   {happeningNames[static_cast<std::size_t>(stop->happening)] +
                        (stop->soldier ? ": " + words::soldier(scene.cast, stop->soldier) : ""),
                    colour::yellow});
    }
    if (!desk.session.stop() && !scene.frame.result && !desk.session.take().growing() &&
        scene.frame.tick == scene.recording.last()) {
        ui::textIn(
            {{split, rest.min.y}, rest.max}, 1,
            {desk.captured() ? "The capture ends" : "Replay ends; G goes on", colour::yellow, Font::Small});
    }
    if (const std::optional<Result>& result = scene.frame.result) {
        const std::string whole = words::result(scene.level, *result);
        const bool fits = !result->winner || textSize(whole, Font::Bold).x <= rest.max.x - split;
        ui::textIn({{split, rest.min.y}, rest.max}, 1,
                   {fits ? whole : words::team(scene.level, result->winner) + " wins",
                    result->winner ? scene.scenery.look(result->winner).colour : colour::text, Font::Bold});
    }
}

} // namespace sandtable
