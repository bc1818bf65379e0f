#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/sections.hpp"

#include <fmt/core.h>

namespace sandtable::section {
namespace {

constexpr Tick plotted = 8 * ticksPerSecond;
constexpr Degrees plotTop = 14;

/// One line for each stretch of time that he spent aiming.
void plot(const Scene& scene, const Box& box, Degrees AimSample::*value, Colour colour, float width) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (Tick tick = std::max(scene.frame.tick - plotted, scene.recording.first()); tick <= scene.frame.tick;
         ++tick) {
        if (const AimSample& aim = scene.recording.aimAt(tick, scene.selected); aim.active) {
            list.PathLineTo(
                {ai::mix(box.max.x, box.min.x, static_cast<float>(scene.frame.tick - tick) / plotted),
                 ai::mix(box.max.y, box.min.y, ai::clamp01(aim.*value / plotTop))});
        } else {
            list.PathStroke(colour, 0, px(width));
        }
    }
    list.PathStroke(colour, 0, px(width));
}

} // namespace

void aimError(const PanelContext& context, const ai::SoldierSnapshot& mind) {
    const ai::AimReading& aim = mind.aim;
    const char* help =
        "The angle that holds about two shots in three: the sum of the terms below, in degrees.";
    ui::heading("Aim error", help,
                aim.active ? ui::Run{fmt::format("{:.1f}°, fires below {:.1f}°", aim.error, aim.firesBelow),
                                     colour::yellow, Font::Body, help}
                           : ui::Run{"not aiming", colour::muted});
    const Box box = ui::claim(px(70));
    ui::tooltip("The last 8 seconds. Yellow is his error; grey is the error that he will accept, which rises "
                "while he waits.");
    ui::fill(box, colour::bar, 4);
    ui::textIn({box.min + Vec2{px(5), px(2)}, {box.max.x, box.min.y + px(17)}}, 0,
               {fmt::format("{:g}°", plotTop), colour::faint, Font::Small});
    ui::textIn({box.min + Vec2{0, px(2)}, {box.max.x - px(5), box.min.y + px(17)}}, 1,
               {aim.active
                    ? fmt::format("{} · {}", aim.reappearing ? "where he will reappear" : nameOf(aim.part),
                                  nameOf(aim.result))
                    : "",
                aim.result == ai::AimResult::Blocked ? colour::red : colour::muted, Font::Small,
                "What he aims at, and the result: aim, fire, blocked or empty."});
    plot(context.scene, box.grown(-px(3)), &AimSample::firesBelow, colour::faint, 1);
    plot(context.scene, box.grown(-px(3)), &AimSample::error, colour::yellow, 1.6F);

    const float end = ImGui::GetCursorPosY() + px(35);
    ui::flow(ui::termRuns(aim.terms, "+ ", 1));
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), end) - px(4));
}

} // namespace sandtable::section
