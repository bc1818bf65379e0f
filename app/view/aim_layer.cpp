#include "app/view/layers.hpp"

namespace sandtable {

namespace {

void drawMarks(Canvas& canvas, const ai::AimReading& aim) {
    const Vec2 at = aim.lead.value_or(aim.point).xy();
    if (aim.lead) {
        canvas.line(aim.point.xy(), at, {colour::yellow, 1, 2});
    }
    if (aim.lead || aim.reappearing) {
        canvas.ring(at, canvas.metres(6), {colour::yellow, 1.4F, aim.lead ? 0.0F : 3.0F});
        canvas.cross(at, 2.5F, {colour::yellow, 1.2F});
        canvas.label({aim.lead ? "lead" : "will reappear",
                      canvas.screen(at) + Vec2{px(10), 0},
                      {0, 0.5F},
                      colour::yellow,
                      0,
                      3});
    }
}

} // namespace

void drawAimCones(Canvas& canvas, const Scene& scene) {
    const bool everyone = scene.selectedMind() == nullptr;
    if (everyone && crowded(canvas, scene)) {
        return;
    }
    for (const ai::SoldierSnapshot& mind : scene.frame.minds.soldiers) {
        const bool ready = mind.action == ai::Action::Aim || mind.action == ai::Action::Fire ||
                           mind.action == ai::Action::Suppress;
        const bool blind =
            mind.notFiring == ai::Reason::TargetHidden || mind.notFiring == ai::Reason::OutOfReach;
        if (!mind.aim.active ||
            (everyone ? !ready || blind || scene.elsewhere(mind.id) : mind.id != scene.selected)) {
            continue;
        }
        const Vec2 from = scene.positionOf(mind.id);
        const Vec2 line = mind.aim.lead.value_or(mind.aim.point).xy() - from;
        const Degrees error = std::min(mind.aim.error, 40.0F);
        const float strength = everyone || !ready || blind || scene.elsewhere(mind.id) ? 0.3F : 1;
        canvas.convex(
            std::array{from, from + rotated(line, -error), from + line, from + rotated(line, error)},
            faded(colour::yellow, 0.17F * strength));
        if (!everyone) {
            canvas.line(from, from + line, {faded(colour::yellow, 0.8F * strength), 1.2F});
            drawMarks(canvas, mind.aim);
        }
    }
}

} // namespace sandtable
