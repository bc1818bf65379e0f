#include "engine/content/assets/kit_keys.hpp"

#include "engine/content/io/text.hpp"

namespace sandtable {

Key selectorKey() {
    return {.name = "selector",
            .help = "How weapons are chosen: by fitness, by a vote table, or by a .lua script or a tree's "
                    ".yaml file beside the map.",
            .type = KeyType::SelectorName,
            .fallback = "fitness"};
}

Key ownTuningKey() {
    return {.name = "tuning",
            .help = "Overrides tunables. A soldier's win over his squad's, and those over its faction's.",
            .form = "{group: {name: value}}",
            .imported = false};
}

Key manoeuvresKey() {
    return {.name = "manoeuvres",
            .help = "Each weight scales a manoeuvre's score, and 0 turns it off.",
            .range = {0, ai::ManoeuvreWeight::highest},
            .unit = "×",
            .form = "{manoeuvre: weight}",
            .fallback = "1"};
}

const KeyTable<Kit>& kitKeys() {
    static const KeyTable<Kit> keys({
        {&Kit::skill,
         {.name = "skill",
          .help = "Scales his aim errors and delays: by 1.5 at 0, and by 0.5 at 1.",
          .range = {0, 1}}},
        {&Kit::health, {.name = "health", .help = "An ordinary soldier has 100.", .range = {1, 1e6}}},
        {&Kit::armour, {.name = "armour", .help = "100 halves damage to the torso.", .range = {0, 10000}}},
        Key{.name = "side_armour",
            .help = "Against a hit from his left or right.",
            .type = KeyType::Number,
            .range = {0, 10000},
            .derived = "Halfway between front and back"},
        Key{.name = "back_armour",
            .help = "Against a hit from behind. Squads flank a man who has less there.",
            .type = KeyType::Number,
            .range = {0, 10000},
            .derived = "His armour"},
        {&Kit::specialty,
         {.name = "role",
          .help = "A marksman and a rusher stay out of the line.",
          .words = namesUpTo<ai::Specialty>(3)}},
        selectorKey(),
        Key{.name = "weapons", .help = "What he carries. The first starts in hand.", .form = "[weapon, ...]"},
        Key{.name = "carry",
            .help = "How many weapons he can hold; never fewer than he starts with.",
            .type = KeyType::Whole,
            .range = {1, ai::maxCarriedWeapons},
            .fallback = std::to_string(Kit{}.carry)},
        ownTuningKey(),
    });
    return keys;
}

const KeyTable<Kit>& archetypeKeys() {
    static const KeyTable<Kit> keys({{&Kit::label,
                                      {.name = "label",
                                       .help = "What the app calls such a soldier.",
                                       .type = KeyType::Name,
                                       .derived = "From its name"}}},
                                    &kitKeys());
    return keys;
}

const KeyTable<Faction>& factionKeys() {
    static const KeyTable<Faction> keys({
        Key{.name = "base",
            .help = "Gives every value that is not set here.",
            .type = KeyType::FactionName,
            .fallback = "army"},
        {&Faction::description,
         {.name = "description", .help = "One sentence, which the app shows.", .type = KeyType::Text}},
        ownTuningKey(),
        manoeuvresKey(),
        Key{.name = "kit",
            .help = "What a member who names no archetype is and carries: an archetype, or an archetype's "
                    "keys, with an 'archetype' to start from.",
            .form = "{...}"},
        Key{.name = "callouts",
            .help = "Its own words for any call-out. Empty words are silence.",
            .form = "{call-out: words}"},
    });
    return keys;
}

} // namespace sandtable
