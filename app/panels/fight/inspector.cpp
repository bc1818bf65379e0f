#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/sections.hpp"
#include "app/session/words.hpp"

#include "engine/content/io/text.hpp"
#include <fmt/core.h>

namespace sandtable {
namespace {

void describeDeath(const Scene& scene) {
    for (const Timestamped<Event>& mark : upTo(scene.history.landmarks(), scene.frame.tick)) {
        const Event& event = mark.value;
        if (event.type == EventType::Death && event.agent == scene.selected) {
            ui::paragraph(
                {"Killed at " + words::clock(mark.tick) +
                 (event.killer() ? fmt::format(" by {} ({})", words::soldier(scene.roster, event.other),
                                               words::weapon(scene.rules, event.weapon))
                                 : "")});
        }
    }
}

void describeLiving(const Scene& scene, const SoldierFrame& soldier, const ai::SoldierSnapshot& mind) {
    const auto note = [](const std::string& text, const char* help) {
        return ui::Run{text, colour::muted, Font::Small, help};
    };
    const auto why = [&](const char* what, const char* whatNot, ai::Reason reason) {
        return note(reason == ai::Reason::None ? what : fmt::format("{}: {}", whatNot, describe(reason)), "");
    };
    const ai::SquadSnapshot& squad = *scene.frame.squad(mind.squad);
    if (squad.state) {
        ui::row(note(fmt::format("{}: {}", words::state(scene.squad(squad.id), squad.state),
                                 describe(squad.reason)),
                     "His squad's state, and why it changed to that."),
                note(scene.frame.mind(mind.covering) != nullptr
                         ? "covers " + words::soldier(scene.roster, mind.covering)
                         : words::role(mind),
                     "The role that his squad has given him."));
        ui::gap(-2);
    }
    ui::row({words::doing(scene.roster, mind)},
            mind.alertness == ai::Alertness::Alert
                ? ui::Run{}
                : ui::Run{fmt::format("{} {:.0f}%", asTitle(nameOf(mind.alertness)), mind.suspicion * 100),
                          colour::yellow, Font::Small,
                          "What he glimpses and hears builds his suspicion. At 100% he is alert."});
    ui::gap(-2);
    ui::row(why("Firing", "Not firing", mind.notFiring),
            note(fmt::format("Health {:.0f}", std::ceil(soldier.body.health)), "Points left; he dies at 0."));
    ui::gap(-3);
    ui::row(why("Moving", "Not moving", mind.notMoving),
            note(fmt::format("Suppressed {:.0f}%", soldier.body.suppression * 100),
                 "Builds as rounds pass close. It spoils his aim, and at last pins him down."));
}

void describeMind(const PanelContext& context, const SoldierFrame& soldier, const ai::SoldierSnapshot& mind) {
    if (mind.notMoving == ai::Reason::HostControl) {
        ui::paragraph({words::doing(context.scene.roster, mind)});
        return;
    }
    describeLiving(context.scene, soldier, mind);
    const bool thinks = mind.notMoving != ai::Reason::HumanControl;
    // A game that uses the squad layer alone keeps its guns to itself.
    const bool armsKnown = !context.scene.level.map.host || !soldier.weapons.empty();
    if (thinks) {
        section::actions(context, mind);
        section::manoeuvres(context, mind);
        section::tuning(context, mind);
        section::confidence(context, mind);
        section::player(mind);
    }
    if (thinks && armsKnown) {
        section::weaponChoice(context, mind);
        section::aimError(context, mind);
    }
    if (armsKnown) {
        section::weaponState(context, soldier);
    }
}

} // namespace

void drawInspector(const PanelContext& context) {
    const Scene& scene = context.scene;
    for (const std::string& error : scene.frame.scriptErrors) {
        ui::paragraph({error, colour::red, Font::Small, "Mend the script, then press F5."});
    }
    const SoldierFrame* soldier = scene.frame.soldier(scene.selected);
    if (soldier == nullptr) {
        section::overview(context);
        drawBeatList(context);
        section::decisions(context, {}, {});
        return;
    }
    const ai::SoldierSnapshot* mind = scene.selectedMind();
    const SquadId squad = mind != nullptr ? mind->squad : scene.lastSquadOf(soldier->id);
    std::string place = scene.nameOf(squad);
    if (mind != nullptr && mind->lane) {
        place += fmt::format(", lane {}", *mind->lane + 1);
    }
    if (scene.scenery.storeys > 1) {
        place += fmt::format(", storey {}", scene.level.map.storeyAt(soldier->body.position.z));
    }
    ui::row({words::soldier(scene.roster, soldier->id), scene.lookOf(soldier->id).colour, Font::Title},
            {place, colour::muted, Font::Small});
    if (soldier->waiting) {
        ui::paragraph({scene.level.map.host ? "He has yet to appear."
                                            : "In reserve, until a trigger spawns his squad."});
    } else if (mind == nullptr) {
        describeDeath(scene);
    } else {
        describeMind(context, *soldier, *mind);
    }
    section::decisions(context, soldier->id, squad);
}

} // namespace sandtable
