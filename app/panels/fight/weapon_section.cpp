#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/sections.hpp"
#include "app/session/weapon_comparison.hpp"
#include "app/session/words.hpp"
#include "engine/content/io/text.hpp"

#include "engine/content/io/files.hpp"
#include <fmt/core.h>
#include <sandtable/core/weapon_rating.hpp>

namespace sandtable::section {
namespace {

std::string everyMode(const Rules& rules, const ai::WeaponChoice& choice, WeaponId weapon) {
    std::string text;
    for (const ai::WeaponRating& rating : choice.options) {
        if (rating.option.weapon == weapon) {
            text += fmt::format("{}{}: {:.2f} ({})", text.empty() ? "" : "\n",
                                words::weapon(rules, rating.option), rating.score, words::grounds(rating));
        }
    }
    return text;
}

void ratingBar(const Rules& rules, const ai::WeaponChoice& choice, const ai::WeaponRating& rating,
               bool inHand) {
    const float full = choice.voted && bestOf(choice.options) != nullptr
                           ? std::max(bestOf(choice.options)->score, 1e-3F)
                           : 1;
    const bool vetoed = rating.veto != ai::Reason::None;
    const Box box = ui::claim(px(15));
    const Box track{{box.min.x + box.size().x * 0.52F, box.centre().y - px(5)},
                    {box.max.x - px(42), box.centre().y + px(5)}};
    ui::textIn({box.min, {track.min.x - px(4), box.max.y}}, 0,
               {words::weapon(rules, vetoed ? ai::WeaponMode{rating.option.weapon, {}} : rating.option),
                inHand ? colour::text : colour::muted, Font::Body,
                everyMode(rules, choice, rating.option.weapon)});
    if (vetoed) {
        ui::textIn({{track.min.x, box.min.y}, box.max}, 1,
                   {std::string(describe(rating.veto)), colour::faint, Font::Small, words::grounds(rating)});
        return;
    }
    ui::fill(track, colour::control);
    ui::fill({track.min, {ai::mix(track.min.x, track.max.x, ai::clamp01(rating.score / full)), track.max.y}},
             inHand ? colour::blue : colour::faint);
    ui::textIn(box, 1,
               {fmt::format("{:.2f}", rating.score), colour::text, Font::Body,
                choice.voted ? "The sum of the terms below."
                             : "Fitness: the product of the terms below. 1 is a perfect match."});

    std::vector<ui::Run> runs =
        choice.voted ? ui::termRuns(rating.terms, "+ ", 1) : ui::termRuns(rating.terms, "× ", 2, 1);
    if (runs.empty()) {
        runs = {{choice.voted ? "no votes" : "no drawbacks", colour::muted, Font::Small}};
    }
    ui::gap(-4);
    ImGui::Indent(px(12));
    ui::flow(runs);
    ImGui::Unindent(px(12));
    ui::gap(2);
}

std::vector<ui::Run> featuresOf(const ai::WeaponSituation& situation) {
    std::vector<ui::Run> runs;
    for (std::size_t i = 1; i < ai::featureCount; ++i) {
        if (situation.has(static_cast<ai::Feature>(i))) {
            std::string name(nameOf(static_cast<ai::Feature>(i)));
            std::replace(name.begin(), name.end(), '_', ' ');
            runs.push_back({(runs.empty() ? "" : "· ") + name, colour::violet, Font::Small,
                            "A feature of his situation, which casts votes."});
        }
    }
    return runs;
}

std::vector<ui::Run> flagsOf(const Rules& rules, const ArmsStatus& arms) {
    std::vector<ui::Run> runs;
    const auto flag = [&](bool set, const std::string& text, const char* help) {
        if (set) {
            runs.push_back({(runs.empty() ? "" : "· ") + text, colour::yellow, Font::Small, help});
        }
    };
    flag(arms.pendingFire[0], "pending fire", "The trigger is down; it fires as soon as it is active.");
    flag(arms.pendingFire[1], "pending second fire", "The other trigger is down.");
    flag(arms.windingUp, "winding up", "The first shot has not left yet.");
    flag(arms.shotsFired > 0, fmt::format("shot {}", arms.shotsFired), "Of this burst.");
    flag(bool(arms.pendingWeapon), "pending " + words::weapon(rules, {arms.pendingWeapon, {}}),
         "It comes to hand once this one is down.");
    flag(arms.putDownDeferred, "put-down deferred", "This one goes down as soon as it is active again.");
    if (runs.empty()) {
        runs.push_back({"nothing pending", colour::faint, Font::Small});
    }
    return runs;
}

} // namespace

void weaponChoice(const PanelContext& context, const ai::SoldierSnapshot& mind) {
    const Rules& rules = context.scene.rules;
    const ai::WeaponChoice& choice = mind.weapons;
    const SoldierFrame& soldier = *context.scene.frame.soldier(mind.id);
    const SelectorId selector = context.scene.roster.kitOf(mind.id).selector;
    const std::string method(choice.voted && !selector
                                 ? "the game's own selector"
                                 : selectorName(rules, choice.voted ? selector : SelectorId{}));
    ui::heading(
        choice.voted ? "Weapon votes" : "Weapon fitness",
        fmt::format(
            "Each weapon's best mode, by {}; point at a name for the others. The one in his hand is lit.",
            method),
        {mind.target
             ? fmt::format("{} at {:.0f} m", nameOf(choice.situation.usage), choice.situation.distance)
             : "no target",
         colour::muted, Font::Body, "What he needs a weapon for, and how far off the target is."});
    if (choice.voted) {
        ui::flow(featuresOf(choice.situation));
    }
    if (!choice.grounds.empty()) {
        ui::paragraph({"Because " + validUtf8(choice.grounds), colour::violet, Font::Small,
                       "The answers that led through the selector's tree to this choice."});
    }
    for (const ai::CarriedWeapon& weapon : soldier.weapons) {
        if (const ai::WeaponRating* best = bestModeOf(choice.options, weapon.id)) {
            ratingBar(rules, choice, *best, weapon.id == soldier.body.weapon);
        }
    }
}

void weaponState(const PanelContext& context, const SoldierFrame& soldier) {
    using ai::WeaponState;
    const Rules& rules = context.scene.rules;
    const ArmsStatus& arms = soldier.arms;
    ui::heading("Weapon state", "What the weapon in his hand is doing.",
                {words::ammunition(rules, arms.hand, soldier.weapons), colour::muted, Font::Small,
                 "Rounds in the weapon, out of a full magazine, and spare ammunition."});
    const Box box = ui::claim(px(23));
    const float width = (box.size().x + px(3)) / 5;
    float left = box.min.x;
    using Cell = std::pair<WeaponState, const char*>;
    for (const Cell& cell : {Cell{WeaponState::Equipping, "Equip"}, Cell{WeaponState::Active, "Active"},
                             Cell{WeaponState::Firing, "Fire"}, Cell{WeaponState::Reloading, "Reload"},
                             Cell{WeaponState::PuttingDown, "Down"}}) {
        const Box pill{{left, box.min.y}, {left + width - px(3), box.max.y}};
        const bool lit = cell.first == arms.state;
        ui::fill(pill, lit ? colour::accent : colour::control, 5);
        ui::textIn(
            pill, 0.5F,
            {cell.second, lit ? colour::text : colour::muted, Font::Small, asTitle(nameOf(cell.first))});
        left += width;
    }
    ui::flow(flagsOf(rules, arms));
}

} // namespace sandtable::section
