#include "app/view/layers.hpp"

namespace sandtable {

void drawAimCones(Canvas& canvas, const Scene& scene) {
    const bool everyone = scene.selectedMind() == nullptr;
    for (const ai::SoldierSnapshot& mind : scene.frame.minds.soldiers) {
        const bool ready = mind.action == ai::Action::Aim || mind.action == ai::Action::Fire ||
                           mind.action == ai::Action::Suppress;
        const bool blind =
            mind.notFiring == ai::Reason::TargetHidden || mind.notFiring == ai::Reason::OutOfReach;
        if (!mind.aim.active || (everyone ? !ready || blind : mind.id != scene.selected)) {
            continue;
        }
        const Vec2 from = scene.positionOf(mind.id);
        const Vec2 line = mind.aim.point.xy() - from;
        const Degrees error = std::min(mind.aim.error, 40.0F);
        const float strength = everyone || !ready || blind ? 0.3F : 1;
        canvas.convex(
            std::array{from, from + rotated(line, -error), from + line, from + rotated(line, error)},
            faded(colour::yellow, 0.17F * strength));
        if (!everyone) {
            canvas.line(from, from + line, {faded(colour::yellow, 0.8F * strength), 1.2F});
        }
    }
}

} // namespace sandtable
