#include <sandtable/ai/action.hpp>
#include <sandtable/ai/ground.hpp>
#include <sandtable/ai/manoeuvre.hpp>
#include <sandtable/ai/states.hpp>
#include <sandtable/ai/voting.hpp>

namespace sandtable::ai {
namespace {

template <class Enum>
std::string_view pick(Enum value, std::initializer_list<std::string_view> names) {
    const auto index = static_cast<std::size_t>(value);
    return index < names.size() ? names.begin()[index] : "unknown";
}

} // namespace

std::string_view nameOf(Confidence value) {
    return pick(value, {"panicked", "worried", "neutral", "confident", "heroic"});
}

std::string_view nameOf(SquadState value) {
    return pick(value, {"advance", "hold", "search", "regroup", "patrol", "investigate", "form_up", "combat",
                        "press", "retreat", "last_stand"});
}

std::string_view nameOf(Role value) {
    return pick(value, {"idle", "marcher", "guard", "line", "coverer", "bounder", "withdrawer", "fortified",
                        "solo", "flanker", "marksman", "rusher", "player", "custom", "assaulter", "sentry",
                        "companion", "swarmer"});
}

std::string_view nameOf(Alertness value) {
    return pick(value, {"unaware", "suspicious", "alert"});
}

std::string_view nameOf(Action value) {
    return pick(value,
                {"watch", "move", "hide", "aim", "fire", "suppress", "reload", "throw", "dodge", "pinned",
                 "scan", "fetch", "recover", "custom", "open", "breach", "climb", "vault", "queue"});
}

std::string_view nameOf(ActionState value) {
    return pick(value, {"declined", "running", "suspended", "outranked"});
}

std::string_view nameOf(ManoeuvreState value) {
    return pick(value, {"declined", "running", "outscored", "done", "failed"});
}

std::string_view nameOf(PositionPurpose value) {
    return pick(value, {"flank", "rally", "search", "post"});
}

std::string_view nameOf(RegionKind value) {
    return pick(value, {"open", "room", "corridor"});
}

std::string_view nameOf(PortalKind value) {
    return pick(value, {"border", "gap", "door", "stairs", "climb", "window"});
}

std::string_view nameOf(Specialty value) {
    return pick(value, {"line", "marksman", "rusher"});
}

std::string_view nameOf(FireDiscipline value) {
    return pick(value, {"free", "return", "hold", "ambush"});
}

std::string_view nameOf(ClusterKind value) {
    return pick(value, {"main", "behind", "flanker", "rejoined"});
}

std::string_view nameOf(Callout value) {
    return pick(value,
                {"none",        "contact",        "reloading", "frag_out",     "grenade",     "flanked",
                 "pinned",      "man_down",       "moving",    "covering",     "push",        "fall_back",
                 "last_stand",  "search",         "flanking",  "on_our_flank", "wounded",     "form_up",
                 "joining",     "suspicious",     "alarm",     "all_clear",    "stack_up",    "going_in",
                 "room_clear",  "watch_the_door", "smoke_out", "take_cover",   "flank_seen",  "split_up",
                 "nobody_here", "open_fire",      "with_you",  "holding_here", "give_ground", "scatter",
                 "run"});
}

std::string_view nameOf(FrontMode value) {
    return pick(value, {"close", "far"});
}

std::string_view nameOf(BeliefSource value) {
    return pick(value, {"seen", "heard", "told"});
}

std::string_view nameOf(BodyPart value) {
    return pick(value, {"head", "torso", "legs"});
}

std::string_view nameOf(AimResult value) {
    return pick(value, {"aim", "fire", "blocked", "empty"});
}

std::string_view nameOf(Property value) {
    return pick(value, {"rate", "damage", "dps", "speed", "spread", "precision", "splash", "potential",
                        "reach", "time_to_hit", "self_splash"});
}

std::string_view nameOf(Feature value) {
    return pick(value,
                {"always", "multiple_enemies", "long_distance", "medium_distance", "short_distance",
                 "moving_forward", "moving_backward", "restricted_movement", "ambush", "seek", "fleeing"});
}

std::string_view nameOf(Stance value) {
    return pick(value, {"stand", "crouch"});
}

std::string_view nameOf(Usage value) {
    return pick(value, {"direct", "spray", "suppress", "snipe", "scan", "lob"});
}

std::string_view nameOf(WeaponState value) {
    return pick(value, {"inactive", "equipping", "active", "firing", "reloading", "putting_down"});
}

} // namespace sandtable::ai
