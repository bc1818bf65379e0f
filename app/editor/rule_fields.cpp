#include "app/editor/rule_fields.hpp"

#include "app/session/words.hpp"
#include "engine/content/assets/factions.hpp"
#include "engine/content/assets/kit_keys.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

void append(std::vector<Field>& fields, const std::string& group, std::vector<Field> more) {
    for (Field& field : more) {
        field.group = group;
        fields.push_back(std::move(field));
    }
}

std::vector<Field> barrelFields() {
    const FeedDef usual;
    return {wholeField("magazine", usual.magazine, {1, 100000}, "Rounds that it holds."),
            wholeField("clips", usual.clips, {0, 1000}, "Spare magazines that a fresh soldier has."),
            numberField("reload", usual.reload, {0.01, 60}, "s", "For a clip, a top-up or one round."),
            wordField("reload_by", "clip", ai::reloadKinds,
                      "A clip takes its leftover rounds with it, a pool tops up, and a round goes in alone."),
            flagField("silencer", false, "A quarter of the loudness, and 90% of the damage."),
            flagField("laser", false, "Divides the aim error from tracking and from moving by 1.6."),
            flagField("akimbo", false, "Twice the rate and the magazine, and 1.6 times the reload.")};
}

std::vector<Field> modeFields(const Node& ammo) {
    std::vector<Field> fields;
    ModeDef usual;
    usual.speed = 20;
    for (const ModeNumber& row : modeNumberTable()) {
        fields.push_back(numberField(std::string(row.key), usual.*row.member, {row.min, row.max},
                                     std::string(row.unit), std::string(row.help)));
    }
    Field loaded = wordField("ammo", "", {}, "Its type of ammunition, which scales these values.");
    for (const Node& key : ammo.keys) {
        loaded.words.push_back(key.text);
    }
    fields.insert(
        fields.end(),
        {wordField("type", "instant", ai::fireTypes, "How a shot gets there."),
         wordField("trigger", "auto", ai::triggerKinds, "What one pull does."),
         wholeField(
             "burst", 1, {1, 1000},
             "Shots of one pull in burst mode, or before the AI pauses. Left alone, it follows the trigger."),
         wholeField("pellets", 1, {1, mostPellets}, "In a shot."),
         wholeField("cost", 1, {0, 1000}, "Rounds that a shot uses."), loaded,
         flagField("hit_zones", true, "Whether head and legs differ from the torso."),
         flagField("contact", true, "A projectile stops at a soldier."),
         flagField("thrown", false, "Its power varies, and its wind-up cannot be stopped."),
         flagField("recoverable", false, "A projectile can be picked up again.")});
    return fields;
}

std::vector<Field> ammoFields() {
    return {numberField("damage", 1, {0, 100}, "×", "Multiplies the damage."),
            numberField("armour_effect", 1, {0, 100}, "×", "Scales the target's armour."),
            numberField("range", 1, {0.01, 100}, "×", "Multiplies range and reach."),
            numberField("loudness", 1, {0, 100}, "×", "Multiplies how far it is heard."),
            numberField("suppression", 1, {0, 100}, "×", "Multiplies the suppression."),
            numberField("spread", 0, {0, 45}, "deg", "Adds to the spread."),
            wholeField("pellets", 1, {1, mostPellets}, "The damage is split over these."),
            wholeField("pierces", 0, {0, 7}, "Bodies that it passes through."),
            flagField("penetrates", false, "It passes thin walls."),
            flagField("tracer", false, "It shows those whom it misses where it came from.")};
}

KeyPath extended(KeyPath path, std::initializer_list<std::string> more) {
    path.insert(path.end(), more);
    return path;
}

/// `own` is the merged entry; a mode falls back on its `barrel`.
std::vector<Rule> inherited(const Topic& topic, std::vector<Field> fields, const Node& own,
                            const Node& barrel) {
    std::vector<Rule> rules;
    for (Field& field : fields) {
        field.fallback = textIn(own, field.key, textIn(barrel, field.key, field.fallback));
        rules.push_back({extended(topic.path, {field.key}), std::move(field)});
    }
    return rules;
}

std::vector<Rule> weaponRules(const Topic& topic, const Node& weapons, const Node& ammo) {
    const std::span<const std::string> path = std::span(topic.path).subspan(1);
    const bool isMode = path.size() > 2;
    const Node* own = valueAt(weapons, path);
    if (own == nullptr) {
        return {};
    }
    const Node& barrel = isMode ? *valueAt(weapons, path.first(path.size() - 2)) : *own;
    std::vector<Field> fields;
    append(fields,
           barrel.field("modes") != nullptr && !isMode ? "Shots, unless a mode has its own value" : "Shots",
           modeFields(ammo));
    // A barrel's value may still be wanted by one of its modes.
    const Node* modes = own->field("modes");
    const auto flies = [&](const Node& mode) {
        return sameWord(textIn(mode, "type", textIn(barrel, "type")), "projectile");
    };
    if (!flies(*own) && (modes == nullptr || std::none_of(modes->items.begin(), modes->items.end(), flies))) {
        constexpr std::array ofProjectiles{"speed",  "gravity", "launch_pitch", "fuse",
                                           "bounce", "contact", "thrown",       "recoverable"};
        std::erase_if(fields, [&](const Field& f) {
            return std::find(ofProjectiles.begin(), ofProjectiles.end(), f.key) != ofProjectiles.end();
        });
    }
    if (!isMode) {
        append(fields, "Ammunition and fittings", barrelFields());
    }
    if (path.size() == 1) {
        append(fields, "Handling",
               {numberField("equip", WeaponDef{}.equip, {0, 10}, "s", "To bring it up."),
                numberField("put_down", WeaponDef{}.putDown, {0, 10}, "s", "To put it away."),
                flagField("natural", false, "It is a part of him, and is never dropped."),
                numberField("strength", 1, {0.01, 100}, "",
                            "Its worth in confidence and as loot; a rifle is 1.")});
    }
    std::vector<Rule> rules = inherited(topic, std::move(fields), *own, barrel);
    // An entry that lists usages rates the rest 0, so only one that has a list can be changed a value at a
    // time.
    for (const std::string_view usage : own->field("usage") != nullptr ? namesUpTo<ai::Usage>(ai::usageCount)
                                                                       : std::vector<std::string_view>{}) {
        rules.push_back({extended(topic.path, {"usage", std::string(usage)}),
                         numberField(std::string(usage), numberIn(*own->field("usage"), usage, 0), {0, 1}, "",
                                     "How well it suits this job, for fitness.")});
        rules.back().field.group = "Usage";
    }
    return rules;
}

std::vector<Rule> calloutRules(const Topic& topic, const Faction& faction) {
    std::vector<Rule> rules;
    for (const std::string_view name : calloutNames()) {
        const auto callout = static_cast<ai::Callout>(rules.size() + 1);
        rules.push_back({extended(topic.path, {std::string(name)}),
                         {std::string(name), Field::Type::Text, std::string(words::callout(faction, callout)),
                          "Its own words for this call-out. A space is silence."}});
    }
    return rules;
}

std::vector<Rule> factionRules(const Topic& topic, const Faction& faction, const Rules& rules) {
    const std::string part = topic.path.size() > 2 ? topic.path[2] : "";
    if (part == "tuning") {
        return tuningRules(topic.path, tuned(rules.tuning, faction.tuning));
    }
    if (part == "callouts") {
        return calloutRules(topic, faction);
    }
    std::vector<Field> fields;
    if (part == "kit") {
        fields = kitFields(faction.kit, rules);
        fields.insert(fields.begin(), {"label", Field::Type::Text, faction.kit.label,
                                       std::string(archetypeKeys()["label"].help)});
        fields.insert(fields.begin(),
                      wordField("archetype",
                                faction.kit.archetype.empty() ? "(its own)" : faction.kit.archetype,
                                namesOf(rules.archetypes), "Gives every value that is not set here."));
    } else if (part == "manoeuvres") {
        for (const std::string_view name : ai::stockManoeuvres()) {
            fields.push_back(weightField(name, weightIn(faction, name)));
        }
    } else {
        fields.push_back({"description", Field::Type::Text, faction.description,
                          std::string(factionKeys()["description"].help)});
        if (!faction.base.empty()) {
            fields.push_back(wordField("base", faction.base, namesOf(rules.factions),
                                       std::string(factionKeys()["base"].help)));
            std::erase(fields.back().words, faction.name);
        }
    }
    return inherited(topic, std::move(fields), {}, {});
}

void addModes(const Topic& barrel, const Node& fields, const std::string& prefix,
              std::vector<Topic>& topics) {
    topics.push_back(barrel);
    const Node* modes = fields.field("modes");
    for (std::size_t i = 0; modes != nullptr && i < modes->keys.size(); ++i) {
        if (!modes->items[i].is(Node::Kind::Scalar)) {
            topics.push_back(
                {extended(barrel.path, {"modes", modes->keys[i].text}), prefix + modes->keys[i].text});
        }
    }
}

} // namespace

std::vector<Rule> tuningRules(const KeyPath& path, Tuning under) {
    std::vector<Rule> rules;
    for (const TuningEntry& entry : entriesOf(under)) {
        if (path.size() == 1 || !tunesWholeMap(entry.key)) {
            rules.push_back({extended(path, {std::string(entry.group()), std::string(entry.name())}),
                             numberField(std::string(entry.name()), *entry.value, entry.range,
                                         std::string(entry.unit), std::string(entry.help))});
            rules.back().field.group = asTitle(entry.group());
        }
    }
    return rules;
}

const Kit* kitOfTopic(const Topic& topic, const Rules& rules) {
    const KeyPath& path = topic.path;
    if (path.size() == 3 && path[0] == "factions" && path[2] == "kit") {
        const auto faction = std::ranges::find(rules.factions, path[1], &Faction::name);
        return faction != rules.factions.end() ? &faction->kit : nullptr;
    }
    const auto archetype = path.size() == 2 && path[0] == "archetypes"
                               ? std::ranges::find(rules.archetypes, path[1], &Archetype::name)
                               : rules.archetypes.end();
    return archetype != rules.archetypes.end() ? &archetype->kit : nullptr;
}

std::vector<Topic> topicsOf(const Node& settings, const Assets& assets, const Rules& rules) {
    std::vector<Topic> topics(1);
    for (const Faction& faction : rules.factions) {
        topics.push_back({{"factions", faction.name}, "Faction: " + asTitle(faction.name)});
    }
    for (const Archetype& archetype : rules.archetypes) {
        topics.push_back({{"archetypes", archetype.name}, "Archetype: " + archetype.kit.label});
    }
    for (const WeaponDef& weapon : rules.weapons) {
        topics.push_back({{"weapons", weapon.name}, "Weapon: " + weapon.label});
    }
    const Node ammo = mergedEntries(settings, assets, ammoSection);
    for (const Node& name : ammo.keys) {
        topics.push_back({{"ammo", name.text}, "Ammunition: " + asTitle(name.text)});
    }
    return topics;
}

std::vector<Topic> subtopicsOf(const Topic& topic, const Node& settings, const Assets& assets) {
    const auto part = [&](const char* key, const char* label) {
        return Topic{extended(topic.path, {key}), label};
    };
    if (topic.path[0] == "factions") {
        return {part("tuning", "Its tuning"),
                part("manoeuvres", "Its manoeuvres"),
                part("kit", "Its kit"),
                part("callouts", "Its call-outs"),
                {topic.path, "Its base and description"}};
    }
    if (topic.path[0] == "archetypes") {
        return {{topic.path, "His kit"}, part("tuning", "His tuning")};
    }
    std::vector<Topic> topics;
    const Node weapons = topic.path[0] == "weapons" ? mergedEntries(settings, assets, weaponSection) : Node{};
    if (const Node* weapon = weapons.keys.empty() ? nullptr : weapons.entry(topic.path[1])) {
        addModes({{"weapons", topic.path[1]}, "The weapon"}, *weapon, "Mode: ", topics);
        if (const Node* second = weapon->field("secondary");
            second != nullptr && second->is(Node::Kind::Map)) {
            addModes({{"weapons", topic.path[1], "secondary"}, "Second barrel"}, *second,
                     "Second barrel: ", topics);
        }
    }
    return topics;
}

std::vector<Rule> rulesOf(const Topic& topic, const Node& settings, const Assets& assets,
                          const Rules& rules) {
    if (topic.path[0] == "tuning") {
        Report ignored;
        Tuning stock;
        readTuning({&assets.tuning, "tuning", ignored}, stock);
        return tuningRules(topic.path, stock);
    }
    if (topic.path[0] == "factions") {
        const auto faction = std::ranges::find(rules.factions, topic.path[1], &Faction::name);
        return faction != rules.factions.end() ? factionRules(topic, *faction, rules) : std::vector<Rule>();
    }
    if (topic.path[0] == "archetypes") {
        const Kit kit = baseKit(scalar(topic.path[1]), rules.faction({}), rules);
        return topic.path.size() > 2 ? tuningRules(topic.path, tuned(rules.tuning, kit.tuning))
                                     : inherited(topic, kitFields(kit, rules), {}, {});
    }
    const Node ammo = mergedEntries(settings, assets, ammoSection);
    if (topic.path[0] == "weapons") {
        return weaponRules(topic, mergedEntries(settings, assets, weaponSection), ammo);
    }
    return ammo.entry(topic.path[1]) != nullptr
               ? inherited(topic, ammoFields(), *ammo.entry(topic.path[1]), {})
               : std::vector<Rule>{};
}

} // namespace sandtable
