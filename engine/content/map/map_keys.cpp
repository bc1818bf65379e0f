#include "engine/content/map/map_keys.hpp"

#include "engine/content/assets/kit_keys.hpp"
#include "engine/content/io/text.hpp"

namespace sandtable {
namespace {

constexpr Range angles{-360, 360};
constexpr Range obstacleHeights{0.05, 1000};

Key storeyKey(std::string_view derived = {}) {
    return {.name = "storey",
            .help = "The storey that it is on; 0 is the ground.",
            .type = KeyType::Whole,
            .range = {0, highestStorey},
            .fallback = derived.empty() ? "0" : "",
            .derived = derived};
}

Key groupKey() {
    return {.name = "group",
            .help = "The editor selects all that have one group together.",
            .type = KeyType::Name,
            .derived = "None"};
}

Key coverKindKey() {
    return {.name = "kind",
            .help = "A slot is a place to take cover. No slot is generated inside a ban, which has a shape "
                    "in place of 'at', 'facing' and 'fire'.",
            .type = KeyType::Word,
            .words = {"slot", "ban"},
            .fallback = "slot"};
}

} // namespace

const KeyTable<Map>& mapKeys() {
    const auto list = [](std::string_view name, std::string_view help) {
        return Key{.name = name, .help = help, .form = "[...]", .imported = false};
    };
    const auto rules = [](std::string_view name, std::string_view help, bool imported) {
        return Key{.name = name, .help = help, .form = "{...}", .imported = imported};
    };
    static const KeyTable<Map> keys({
        Key{.name = "version",
            .help = "The version of the map format.",
            .form = "1",
            .fallback = "1",
            .imported = false},
        {&Map::name,
         {.name = "name",
          .help = "Shown over the inspector.",
          .type = KeyType::Text,
          .derived = "The file's name"}},
        {&Map::description, {.name = "description", .help = "One or two sentences.", .type = KeyType::Text}},
        Key{.name = "size",
            .help = "The border is a wall.",
            .range = {2, largestMapSide},
            .unit = "m",
            .form = "[width, depth]",
            .example = "[120, 80]",
            .imported = false},
        {&Map::storeyHeight,
         {.name = "storey_height", .help = "From one floor to the next.", .range = {2.2, 20}, .unit = "m"}},
        {&Map::ground,
         {.name = "ground",
          .help = "Whether level ground lies under the whole map.",
          .derived = "True, unless meshes give half the map a floor",
          .imported = false}},
        Key{.name = "backdrop",
            .help = "A PNG or JPEG picture to draw over. It is no part of the fight.",
            .form = "{file: plan.png, rect: [x, y, width, depth]}",
            .imported = false},
        Key{.name = "include",
            .help = "Files or other maps whose factions, archetypes, weapons, ammunition and votes this map "
                    "shares.",
            .form = "[file, ...]",
            .imported = false},
        list("obstacles", "Walls, doors, floors, stairs, low cover, water, raised ground and meshes."),
        list("zones", "Areas that squads, triggers and objectives name."),
        list("cover", "Cover slots of your own, and areas with none."),
        list("pickups", "Weapons and ammunition that lie on the ground."),
        list("squads", "Who fights."),
        rules("teams", "Which teams are allies, and which are neutral.", false),
        list("triggers", "The beats of an encounter: what happens when."),
        list("objectives", "Zones to capture or to hold."),
        list("expect", "What a batch of fights should show."),
        rules("tuning", "Overrides tunables.", true),
        rules("weapons", "Overrides or adds weapons.", true),
        rules("ammo", "Overrides or adds types of ammunition.", false),
        rules("votes", "Overrides or adds vote tables.", false),
        rules("archetypes", "Overrides or adds archetypes.", true),
        rules("factions", "Overrides or adds factions.", false),
    });
    return keys;
}

const KeyList& shapeKeys() {
    static const KeyList keys({
        {.name = "rect",
         .help = "A rectangle, from its top left corner.",
         .form = "[x, y, width, depth]",
         .imported = false},
        {.name = "circle", .help = "A circle, from its centre.", .form = "[x, y, radius]", .imported = false},
        {.name = "polygon",
         .help = "Concave or not, and of either winding. It must not cross itself.",
         .form = "[[x, y], ...]",
         .imported = false},
        {.name = "line",
         .help = "End it on its first point to close it.",
         .form = "[[x, y], ...]",
         .imported = false},
        {.name = "angle",
         .help = "Turns it clockwise about its centre.",
         .type = KeyType::Number,
         .range = angles,
         .unit = "deg",
         .fallback = "0",
         .only = {"rect", {}, "a rect"},
         .imported = false},
        {.name = "thickness",
         .help = "The width of the line.",
         .type = KeyType::Number,
         .range = {0.01, largestMapSide},
         .unit = "m",
         .fallback = numberText(LineShape{}.thickness),
         .only = {"line", {}, "a line"}},
    });
    return keys;
}

const KeyTable<Obstacle>& obstacleKeys() {
    static const KeyCondition window{"kind", {"window"}, "a window"};
    static const KeyCondition upright{
        "kind",
        {"wall", "low", "window", "thin", "platform", "ramp", "door", "doorway"},
        "something that stands up"};
    static const KeyCondition opening{"kind", {"window", "door", "doorway"}, "a window, a door or a doorway"};
    static const KeyCondition climb{"kind", {"ladder", "drop"}, "a ladder or a drop"};
    static const KeyCondition mesh{"kind", {"mesh"}, "a mesh"};
    static const KeyTable<Obstacle> keys(
        {
            {&Obstacle::kind,
             {.name = "kind",
              .help = "What it does to walking, sight and shots.",
              .words = wordList(obstacleKindNames),
              .imported = false}},
            {&Obstacle::name,
             {.name = "name",
              .help = "Shown on screen and in the trace, and used by --set.",
              .type = KeyType::Name,
              .derived = "None",
              .imported = false}},
            storeyKey(),
            {&Obstacle::height,
             {.name = "height",
              .help = "A soldier is 1.8 m standing and 0.95 m crouching. A platform or a ramp is measured "
                      "from the map's floor. Left alone, a wall is one storey high, and a ramp rises to the "
                      "platform at its top.",
              .range = obstacleHeights,
              .unit = "m",
              .fallback = "3",
              .fallbackByKind = {{"low", 1.1}, {"platform", platformHeight}, {"ramp", platformHeight}},
              .only = upright}},
            {&Obstacle::sill,
             {.name = "sill",
              .help = "Where the opening starts.",
              .range = {0, obstacleHeights.max},
              .unit = "m",
              .fallback = "1",
              .only = window}},
            {&Obstacle::lintel,
             {.name = "lintel",
              .help = "Where the opening ends.",
              .range = obstacleHeights,
              .unit = "m",
              .fallback = "2.1",
              .only = opening}},
            {&Obstacle::state,
             {.name = "state",
              .help = "A soldier opens a closed door, and breaches a locked one.",
              .words = wordList(std::span(barrierStateNames).first(3)),
              .only = {"kind", {"door"}, "a door"}}},
            {&Obstacle::vault,
             {.name = "vault",
              .help = "Soldiers can climb over or through it, where it is at most 2 m across.",
              .only = {"kind", {"low", "window"}, "a low obstacle or a window"}}},
            {&Obstacle::health,
             {.name = "health",
              .help = "The damage that destroys it; 0 is never.",
              .range = {0, 1e6},
              .only = {"kind",
                       {"wall", "low", "thin", "door"},
                       "a wall, a low obstacle, a thin wall or a door"}}},
            Key{.name = "at",
                .help = "The foot of a ladder, the top of a drop, or the lowest corner of a mesh. It takes "
                        "the place of a shape.",
                .form = "[x, y]",
                .derived = "[0, 0] for a mesh",
                .only = {"kind", {"ladder", "drop", "mesh"}, "a ladder, a drop or a mesh"},
                .example = "[30, 20]",
                .neededBy = climb,
                .imported = false},
            Key{.name = "facing",
                .help = "The way that he faces as he climbs up or drops down, clockwise from east.",
                .type = KeyType::Number,
                .range = angles,
                .unit = "deg",
                .derived = "Toward a floor",
                .only = climb},
            Key{.name = "file",
                .help = "An OBJ, glTF or GLB file, from the map's folder.",
                .type = KeyType::Text,
                .only = mesh,
                .example = "yard.glb",
                .neededBy = mesh},
            Key{.name = "scale",
                .help = "Metres for each unit of the file.",
                .type = KeyType::Number,
                .range = {1e-5, 1e4},
                .fallback = "1",
                .only = mesh},
            Key{.name = "up",
                .help = "The axis of the file that points up.",
                .type = KeyType::Word,
                .words = {"y", "z"},
                .fallback = "y",
                .only = mesh},
            groupKey(),
        },
        &shapeKeys());
    return keys;
}

const KeyTable<ai::Zone>& zoneKeys() {
    static const KeyTable<ai::Zone> keys(
        {
            Key{.name = "name",
                .help = "Squads list it by this.",
                .type = KeyType::Name,
                .example = "farm",
                .imported = false},
            {&ai::Zone::kind,
             {.name = "kind",
              .help = "A squad keeps to a defend zone, retreats to a home area, and mans a fortification "
                      "while an enemy is in its kill zone.",
              .words = wordList(ai::zoneKindNames),
              .example = "defend",
              .imported = false}},
            {&ai::Zone::binding,
             {.name = "binding",
              .help = "How fast confidence drains outside it.",
              .range = {0, 100},
              .only = {"kind", {"defend"}, "a defend zone"}}},
            Key{.name = "kill_zone",
                .help = "A shape. The ground that the fortification covers.",
                .form = "{rect: [...]}",
                .only = {"kind", {"fortification"}, "a fortification"},
                .example = "{rect: [58, 56, 14, 12]}"},
            storeyKey(),
            groupKey(),
        },
        &shapeKeys());
    return keys;
}

const KeyTable<PlacedSlot>& coverSlotKeys() {
    static const KeyTable<PlacedSlot> keys({
        coverKindKey(),
        Key{.name = "at", .help = "Where he takes cover.", .form = "[x, y]", .example = "[60, 20]"},
        {&PlacedSlot::facing,
         {.name = "facing",
          .help = "Toward what shelters him, clockwise from east.",
          .range = angles,
          .unit = "deg",
          .example = "180"}},
        Key{.name = "fire",
            .help = "Where he steps to fire, up to 3 m away.",
            .form = "[x, y]",
            .derived = "He stands up where he is"},
        storeyKey(),
        groupKey(),
    });
    return keys;
}

const KeyList& coverBanKeys() {
    static const KeyList keys({coverKindKey(), storeyKey(), groupKey()}, &shapeKeys());
    return keys;
}

const KeyTable<MapPickup>& pickupKeys() {
    static const KeyTable<MapPickup> keys({
        Key{.name = "item",
            .help = "A weapon, or a box of ammo that refills every weapon.",
            .type = KeyType::ItemName,
            .example = "saw"},
        Key{.name = "at",
            .help = "Where it lies.",
            .form = "[x, y]",
            .example = "[45, 10]",
            .imported = false},
        {&MapPickup::respawn,
         {.name = "respawn",
          .help = "It comes back after this; 0 is never.",
          .range = {0, 1e6},
          .unit = "s"}},
        storeyKey(),
        groupKey(),
    });
    return keys;
}

const KeyTable<MapSquad>& squadKeys() {
    static const KeyTable<MapSquad> keys({
        {&MapSquad::name,
         {.name = "name",
          .help = "Shown on screen, and used by --set.",
          .type = KeyType::Name,
          .derived = "squad_1, squad_2, ...",
          .imported = false}},
        Key{.name = "team",
            .help = "Any name. Different teams are hostile, unless 'teams' says otherwise.",
            .type = KeyType::Name,
            .example = "blue"},
        Key{.name = "faction",
            .help = "How it fights, and what its members carry unless they name an archetype.",
            .type = KeyType::FactionName,
            .fallback = "army"},
        {&MapSquad::fire,
         {.name = "fire",
          .help = "When it may fire: freely, only once fired on, never, or from hiding when the enemy is in "
                  "the kill zone of one of its zones.",
          .words = namesUpTo<ai::FireDiscipline>(4)}},
        Key{.name = "follow",
            .help = "A squad, such as the player's, that it keeps with as companions.",
            .type = KeyType::SquadName,
            .derived = "Nobody"},
        Key{.name = "members",
            .help = "Each is the name of an archetype, or an entry with a member's keys.",
            .form = "[member, ...]",
            .example = "[rifleman, gunner]"},
        Key{.name = "at",
            .help = "Where they start, line abreast.",
            .form = "[x, y]",
            .derived = "Required unless each member has his own",
            .imported = false},
        storeyKey(),
        {&MapSquad::control,
         {.name = "control",
          .help = "An individual has no squad layer. A dummy never fires or reacts, though enemies fear it "
                  "if it is armed. The next four stand in for a human player. A civilian runs from gunfire.",
          .words = wordList(ai::controlNames)}},
        {&MapSquad::alertness,
         {.name = "alertness",
          .help = "How awake it starts. An unaware squad needs time to notice an enemy.",
          .words = namesUpTo<ai::Alertness>(3),
          .derived = "Unaware with a patrol, else alert"}},
        {&MapSquad::facing,
         {.name = "facing",
          .help = "Clockwise from east.",
          .range = angles,
          .unit = "deg",
          .derived = "Toward the goal, else the map's centre"}},
        Key{.name = "goal",
            .help = "Where it advances to. A list of points gives the way there.",
            .form = "[x, y]"},
        Key{.name = "patrol", .help = "Points to walk in a loop.", .form = "[[x, y], ...]"},
        Key{.name = "zones", .help = "The zones that act on it.", .form = "[zone, ...]"},
        {&MapSquad::courage,
         {.name = "courage", .help = "Multiplies its members' confidence.", .range = {0.01, 100}}},
        selectorKey(),
        {&MapSquad::merges,
         {.name = "merge",
          .help = "Whether it merges with a like squad that comes near, and splits when it scatters."}},
        Key{.name = "ratings",
            .help = "How strong it takes a team to be.",
            .range = {0.01, 100},
            .unit = "×",
            .form = "{team: number}",
            .fallback = "1"},
        manoeuvresKey(),
        ownTuningKey(),
        groupKey(),
    });
    return keys;
}

const KeyTable<Member>& memberKeys() {
    static const KeyTable<Member> keys(
        {
            Key{.name = "archetype",
                .help = "Gives every value that is not set here.",
                .type = KeyType::ArchetypeName,
                .derived = "His faction's kit"},
            Key{.name = "count",
                .help = "How many such soldiers there are.",
                .type = KeyType::Whole,
                .range = {0, mostSoldiers},
                .fallback = "1"},
            Key{.name = "at", .help = "Where he starts.", .form = "[x, y]", .derived = "With his squad"},
            storeyKey("His squad's"),
            {&Member::player, {.name = "player", .help = "The app starts with you in control of him."}},
        },
        &kitKeys());
    return keys;
}

const KeyTable<ai::TeamDef>& teamKeys() {
    static const KeyTable<ai::TeamDef> keys({
        Key{.name = "allies",
            .help = "Teams that fight and win with it. It is mutual, and an ally's ally is an ally.",
            .form = "[team, ...]"},
        {&ai::TeamDef::neutral,
         {.name = "neutral",
          .help = "It is nobody's target, nobody fires through it, and its people run from gunfire."}},
    });
    return keys;
}

} // namespace sandtable
