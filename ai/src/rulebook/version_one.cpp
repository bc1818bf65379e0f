#include "rulebook/version_one.hpp"

#include <algorithm>

// A short rulebook that a person typed or trimmed is valid, and so is one that a game wrote with no votes.
// So this knows only what `writeRulebook` and `export` always did in version 1, and never changes.
namespace sandtable::ai {
namespace {

constexpr std::string_view writtenHeader = "# A Sandtable rulebook, for sandtable::ai::readRulebook.";
constexpr std::string_view writtenTunables =
    "perception.memory perception.uncertainty_growth perception.share_interval target.margin "
    "target.assigned target.dwell aim.base aim.acquire aim.settle aim.visibility aim.own_motion "
    "aim.target_motion aim.flinch aim.suppression aim.crouch aim.patience aim.first_order_skill "
    "aim.second_order_skill aim.fire_below aim.reaction aim.turn_rate weapon.margin weapon.dwell "
    "weapon.burst_pause weapon.spray_range weapon.snipe_range weapon.short_distance weapon.long_distance "
    "weapon.lull weapon.long_fight weapon.fetch_risk grenade.interval grenade.patience grenade.error "
    "cover.radius cover.protection cover.line_of_fire cover.ordered cover.lane cover.travel cover.spacing "
    "cover.margin cover.urgency cover.dwell cover.peek_time cover.hide_time cover.pinned_above "
    "cover.low_health cover.recover_time frontline.lane_width frontline.neutral_depth "
    "frontline.enemy_padding frontline.depth frontline.smoothing frontline.jump frontline.drift "
    "frontline.slots frontline.ghosts frontline.cluster_gap flank.timer flank.time flank.clearance "
    "confidence.panicked_below confidence.worried_below confidence.confident_above "
    "confidence.heroic_above confidence.hysteresis confidence.dwell confidence.contagion "
    "confidence.casualty_weight confidence.casualty_fade confidence.support_radius confidence.third_party "
    "confidence.wariness squad.dwell squad.contact_time squad.form_up_time squad.engage_range "
    "squad.closing_rate squad.patience squad.draws_fire_above squad.bound_length squad.bound_pause "
    "squad.merge_distance squad.split_distance squad.largest_merge squad.search_time squad.rush_range "
    "squad.goal_wait zone.drain zone.recovery zone.fortification_room zone.overrun_range "
    "alertness.notice_range alertness.suspicious_above alertness.suspicion_time alertness.alarm_delay "
    "alertness.startle_time alertness.ambush_range alertness.calm_time player.build_time player.fade_time "
    "player.still player.hiding player.hit player.cover_blown player.targeted player.melee "
    "player.sprint_above player.practice_time player.practice_gain ";
constexpr std::size_t exportedWeapons = 28;

/// An export starts with the stock weapons, and ends each of their modes with its uses.
bool stopsInAStockMode(const std::vector<WeaponFacts>& weapons) {
    if (weapons.size() < 2 || weapons.size() > exportedWeapons || weapons[0].name != "rifle" ||
        weapons[1].name != "rifle_launcher") {
        return false;
    }
    const auto& uses = (weapons.back().modes.end() - 1)->suitability;
    return std::all_of(uses.begin(), uses.end(), [](float use) { return use == 0; });
}

} // namespace

bool versionOneIsCutShort(std::string_view text, const Rulebook& book, std::string_view tunables) {
    if (!text.starts_with(writtenHeader) || !book.votes.empty()) {
        return false;
    }
    if (book.weapons.empty()) {
        return tunables.size() < writtenTunables.size() && writtenTunables.starts_with(tunables);
    }
    return stopsInAStockMode(book.weapons);
}

} // namespace sandtable::ai
