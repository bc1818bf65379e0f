#include "app/panels/sections.hpp"
#include "app/panels/widgets.hpp"
#include "app/session/words.hpp"

#include <fmt/core.h>

namespace sandtable::section {
namespace {

void fitnessBar(const Scene& scene, const ai::Fitness& option, bool inHand) {
    const float indent = px(86);
    const Box box = ui::claim(px(15));
    const Box track{{box.min.x + indent, box.centre().y - px(5)},
                    {box.max.x - px(42), box.centre().y + px(5)}};
    ui::textIn({box.min, {track.min.x - px(4), box.max.y}}, 0,
               {words::weapon(scene.level, option.weapon), inHand ? colour::text : colour::muted});
    ui::fill(track, colour::control);
    ui::fill({track.min, {ai::mix(track.min.x, track.max.x, ai::clamp01(option.score)), track.max.y}},
             inHand ? colour::blue : colour::faint);
    ui::textIn(box, 1,
               {fmt::format("{:.2f}", option.score), colour::text, Font::Body,
                "Fitness: the product of the terms below. 1 is a perfect match."});

    std::vector<ui::Run> runs = ui::termRuns(option.terms, "× ", 2, 1);
    if (option.veto != ai::Reason::None || runs.empty()) {
        runs = {{option.veto != ai::Reason::None ? fmt::format("vetoed: {}", describe(option.veto))
                                                 : "no drawbacks",
                 colour::muted, Font::Small}};
    }
    ui::gap(-4);
    ImGui::Indent(indent);
    ui::flow(runs);
    ImGui::Unindent(indent);
    ui::gap(2);
}

} // namespace

void weaponFitness(const Desk& desk, const ai::SoldierSnapshot& mind) {
    const ai::WeaponSituation& situation = mind.weapons.situation;
    ui::heading("Weapon fitness",
                "How well each weapon suits the job and the distance. The one in his hand is lit.",
                {mind.target ? fmt::format("{} at {:.0f} m", nameOf(situation.usage), situation.distance)
                             : "no target",
                 colour::muted, Font::Body, "What he needs a weapon for, and how far off the target is."});
    for (const ai::Fitness& option : mind.weapons.options) {
        fitnessBar(desk.scene, option, option.weapon == desk.scene.frame.soldier(mind.id)->body.weapon);
    }
}

void weaponState(const Desk& desk, const SoldierFrame& soldier) {
    using ai::WeaponState;
    const ai::CarriedWeapon weapon = soldier.inHand();
    const int magazine = weapon.id ? desk.scene.level.map.rules.weapon(weapon.id).magazine : 0;
    ui::heading("Weapon state", "What the weapon in his hand is doing.",
                {weapon.id ? fmt::format("{} / {} rounds, {} clips", weapon.rounds, magazine, weapon.clips)
                           : "unarmed",
                 colour::muted, Font::Small,
                 "Rounds in the weapon, out of a full magazine, and spare clips."});
    const WeaponState shown =
        soldier.weaponState == WeaponState::PuttingDown ? WeaponState::Equipping : soldier.weaponState;
    const Box box = ui::claim(px(23));
    const float width = (box.size().x + px(4)) / 4;
    float left = box.min.x;
    using Cell = std::pair<WeaponState, const char*>;
    for (const Cell& cell :
         {Cell{WeaponState::Equipping, "Switching"}, Cell{WeaponState::Active, "Active"},
          Cell{WeaponState::Firing, "Firing"}, Cell{WeaponState::Reloading, "Reloading"}}) {
        const Box pill{{left, box.min.y}, {left + width - px(4), box.max.y}};
        ui::fill(pill, cell.first == shown ? colour::accent : colour::control, 5);
        ui::textIn(pill, 0.5F,
                   {cell.second, cell.first == shown ? colour::text : colour::muted, Font::Small});
        left += width;
    }
}

} // namespace sandtable::section
