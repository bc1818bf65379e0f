#include "engine/content/assets/kit_keys.hpp"

#include "engine/content/io/text.hpp"

namespace sandtable {

Key selectorKey() {
    return {.name = "selector",
            .help = "How weapons are chosen: by fitness, by a vote table, or by a .lua file beside the map.",
            .type = KeyType::SelectorName,
            .fallback = "fitness"};
}

const KeyTable<Kit>& kitKeys() {
    static const KeyTable<Kit> keys({
        {&Kit::skill,
         {.name = "skill",
          .help = "Scales his aim errors and delays: by 1.5 at 0, and by 0.5 at 1.",
          .range = {0, 1}}},
        {&Kit::health, {.name = "health", .help = "An ordinary soldier has 100.", .range = {1, 1e6}}},
        {&Kit::armour, {.name = "armour", .help = "100 halves damage to the torso.", .range = {0, 10000}}},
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

} // namespace sandtable
