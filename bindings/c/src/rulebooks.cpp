#include "rulebooks.hpp"

using namespace sandtable;
using namespace sandtable::c;

const char* st_version(void) {
    return SANDTABLE_VERSION;
}

const char* st_last_error(void) {
    return Call::lastError().c_str();
}

st_result st_create_rulebook(const char* text, st_rulebook* rulebook) {
    return Call::run([&](Call& call) {
        auto made = std::make_shared<RulebookObject>();
        if (text == nullptr) {
            made->book = ai::stockRulebook();
        } else if (const ai::Status status = ai::readRulebook(text, made->book); !status) {
            call.fail(ST_RESULT_REFUSED, "line " + status.error);
        }
        if (call.needs(rulebook, "rulebook")) {
            rulebook->id = Rulebooks::add(std::move(made));
        }
    });
}

st_result st_destroy_rulebook(st_rulebook rulebook) {
    return Call::run([&](Call& call) { Rulebooks::remove(call, rulebook.id); });
}

st_result st_write_rulebook(st_rulebook rulebook, const char** text) {
    return Rulebooks::with(rulebook.id, [&](Call& call, RulebookObject& rules) {
        if (call.needs(text, "text")) {
            rules.text = ai::writeRulebook(rules.book);
            *text = rules.text.c_str();
        }
    });
}

st_result st_get_tunable(st_rulebook rulebook, const char* key, float* value) {
    return Rulebooks::with(rulebook.id, [&](Call& call, const RulebookObject& rules) {
        const std::optional<float> found = rules.book.tuning.get(fromC(key));
        if (!found) {
            call.fail(ST_RESULT_BAD_ARGUMENT, ai::Tuning().set(fromC(key), 0).error);
        } else if (call.needs(value, "value")) {
            *value = *found;
        }
    });
}

st_result st_set_tunable(st_rulebook rulebook, const char* key, float value) {
    return Rulebooks::with(rulebook.id, [&](Call& call, RulebookObject& rules) {
        call.take(call.needs(key, "key") ? rules.book.tuning.set(key, value) : ai::Status{});
    });
}

st_result st_issue_weapon(st_rulebook rulebook, const char* name, st_carried* weapon) {
    return Rulebooks::with(rulebook.id, [&](Call& call, const RulebookObject& rules) {
        if (named(call, rules.book.weapons, name, "weapon") != nullptr && call.needs(weapon, "weapon")) {
            *weapon = toC(ai::issue(rules.book.weapons, ai::weaponNamed(rules.book.weapons, name)));
        }
    });
}

st_result st_get_mode(st_rulebook rulebook, uint32_t weapon, uint32_t mode, st_mode_facts* facts) {
    return Rulebooks::with(rulebook.id, [&](Call& call, const RulebookObject& rules) {
        if (weapon == 0 || weapon > rules.book.weapons.size() ||
            mode > rules.book.weapons[weapon - 1].modes.size()) {
            call.fail(ST_RESULT_BAD_ARGUMENT, "the rulebook has no such weapon or mode");
            return;
        }
        const ai::WeaponFacts& w = rules.book.weapons[weapon - 1];
        const ai::ModeFacts& m = w.mode({mode});
        call.write(facts, {sizeof *facts,
                           m.name.empty() ? w.name.c_str() : m.name.c_str(),
                           static_cast<uint32_t>(w.modes.size()),
                           w.equip,
                           w.putDown,
                           toC(m.type),
                           toC(m.trigger),
                           static_cast<uint32_t>(m.feed),
                           w.feeds[m.feed].magazine,
                           w.feeds[m.feed].reload,
                           m.cost,
                           m.burst,
                           m.pellets,
                           m.reach,
                           m.refire,
                           m.windUp,
                           m.damage,
                           m.armourEffect,
                           m.spread,
                           m.loudness,
                           m.speed,
                           m.gravity,
                           m.launchPitch,
                           m.fuse,
                           m.bounce,
                           toC(m.thrown),
                           m.blastRadius,
                           m.smokeRadius,
                           m.smokeTime});
    });
}

st_result st_get_kit(st_rulebook rulebook, const char* name, st_kit* kit) {
    return Rulebooks::with(rulebook.id, [&](Call& call, RulebookObject& rules) {
        const ai::FactionId id = ai::factionNamed(rules.book.factions, fromC(name));
        const ai::FactionDef* faction = id ? &rules.book.factions[id.index()] : nullptr;
        const ai::KitDef* found = id ? &faction->kit
                                     : named(call, rules.book.archetypes, name, "faction or archetype",
                                             namesOf(rules.book.factions));
        if (found == nullptr) {
            return;
        }
        lend(id ? std::span(faction->gameTuning) : std::span<const ai::TuningOverride>(), rules.gameTuning);
        for (const ai::TuningOverride& own : found->gameTuning) {
            rules.gameTuning.push_back(toC(own));
        }
        call.write(kit, {sizeof *kit, found->skill, found->health, found->armour, found->sideArmour,
                         found->backArmour, toC(found->specialty), lend(found->weapons, rules.weapons),
                         countOf(found->weapons), lend(found->tuning, rules.tuning), countOf(found->tuning),
                         rules.gameTuning.data(), countOf(rules.gameTuning)});
    });
}

st_result st_get_callout(st_rulebook rulebook, const char* faction, st_callout callout, const char** words) {
    return Rulebooks::with(rulebook.id, [&](Call& call, const RulebookObject& rules) {
        const ai::FactionDef* found = named(call, rules.book.factions, faction, "faction");
        if (found != nullptr && call.needs(words, "words")) {
            const auto own = std::ranges::find(found->callouts, enumFrom<ai::Callout>(callout),
                                               &ai::CalloutWords::callout);
            *words = own != found->callouts.end() ? own->words.c_str() : nullptr;
        }
    });
}
