#pragma once

#include "call.hpp"
#include <iterator>
#include <sandtable/ai/commander.hpp>
#include <sandtable/ai/director.hpp>
#include <sandtable/ai/outline.hpp>

namespace sandtable::c {

// `fromC` and `toC` turn each value into its like on the other side. The library checks what it is given.

/// A number that fits no enumeration becomes one that the library refuses.
template <class Enum>
Enum enumFrom(std::int32_t value) {
    return static_cast<Enum>(value >= 0 && value < UINT8_MAX ? value : UINT8_MAX);
}
template <class Enum>
requires std::is_enum_v<Enum> std::int32_t toC(Enum value) {
    return static_cast<std::int32_t>(value);
}
inline st_bool toC(bool value) {
    return value ? 1 : 0;
}
inline std::string fromC(const char* text) {
    return text != nullptr ? text : "";
}

inline ai::Vec2 fromC(st_vec2 v) {
    return {v.x, v.y};
}
inline ai::Vec3 fromC(st_vec3 v) {
    return {v.x, v.y, v.z};
}
inline ai::Box fromC(const st_box& box) {
    return {fromC(box.min), fromC(box.max)};
}
inline st_vec2 toC(ai::Vec2 v) {
    return {v.x, v.y};
}
inline st_vec3 toC(ai::Vec3 v) {
    return {v.x, v.y, v.z};
}
inline ai::Physique fromC(const st_physique& p) {
    return {p.radius, p.standing, p.crouching, p.eye_drop};
}
inline ai::Border fromC(const st_border& b) {
    return {fromC(b.a), fromC(b.b)};
}
inline ai::Rating fromC(st_rating r) {
    return {{r.team}, r.strength};
}

inline ai::Body fromC(const st_body& b) {
    return {fromC(b.position), fromC(b.velocity), b.facing,      enumFrom<ai::Stance>(b.stance),
            b.health,          b.armour,          b.suppression, {b.weapon},
            b.armour_gap};
}
inline st_body toC(const ai::Body& b) {
    return {toC(b.position), toC(b.velocity), b.facing,       toC(b.stance), b.health,
            b.armour,        b.suppression,   b.weapon.value, b.armourGap};
}
inline ai::CarriedWeapon fromC(const st_carried& w) {
    return {{w.weapon}, {{{w.rounds, w.spare}, {w.second_rounds, w.second_spare}}}};
}
inline st_carried toC(const ai::CarriedWeapon& w) {
    return {w.id.value, w.ammo[0].rounds, w.ammo[0].spare, w.ammo[1].rounds, w.ammo[1].spare};
}
inline ai::CoverSlot fromC(const st_cover_slot& s) {
    return {{s.id}, enumFrom<ai::CoverKind>(s.kind), fromC(s.hide), fromC(s.fire), fromC(s.facing)};
}
inline st_cover_slot toC(const ai::CoverSlot& s) {
    return {s.id.value, toC(s.kind), toC(s.hide), toC(s.fire), toC(s.facing)};
}
inline ai::RouteLink fromC(const st_route_link& l) {
    return {{l.id}, enumFrom<ai::LinkKind>(l.kind), l.corner, l.width};
}
inline st_route_link toC(const ai::RouteLink& l) {
    return {l.id.value, toC(l.kind), static_cast<std::uint32_t>(l.corner), l.width};
}
inline ai::RayQuery fromC(const st_ray_query& q) {
    return {fromC(q.start), fromC(q.end), enumFrom<ai::LineKind>(q.kind), q.clear_fraction};
}
inline st_ray_query toC(const ai::RayQuery& q) {
    return {sizeof(st_ray_query), toC(q.from), toC(q.to), toC(q.kind), q.clearFraction};
}
inline ai::RouteQuery fromC(const st_route_query& q) {
    return {fromC(q.start), fromC(q.end), q.radius, q.height};
}
inline st_route_query toC(const ai::RouteQuery& q) {
    return {sizeof(st_route_query), toC(q.from), toC(q.to), q.radius, q.height};
}

inline ai::Sighting fromC(const st_sighting& s) {
    return {{s.id}, {s.team}, fromC(s.body), s.visibility};
}
inline ai::Sound fromC(const st_sound& s) {
    return {{s.id}, {s.team}, fromC(s.position), s.uncertainty, s.gunfire != 0};
}
inline ai::Hazard fromC(const st_hazard& h) {
    return {fromC(h.position), h.radius};
}
inline ai::Loot fromC(const st_loot& l) {
    return {{l.id}, fromC(l.position), fromC(l.weapon)};
}
inline ai::Belief fromC(const st_belief& b) {
    return {{b.id},         fromC(b.position), b.uncertainty, b.age,   enumFrom<ai::BeliefSource>(b.source),
            b.in_view != 0, b.health,          b.armour,      {b.team}};
}
inline st_belief toC(const ai::Belief& b) {
    return {sizeof(st_belief), b.id.value,    b.team.value, toC(b.position), b.uncertainty, b.age,
            toC(b.source),     toC(b.inView), b.health,     b.armour};
}
inline st_intent toC(const ai::Intent& i) {
    return {sizeof(st_intent), toC(i.move),    toC(i.sprint),  i.heading,     i.pitch,
            toC(i.stance),     toC(i.trigger), i.power,        toC(i.reload), i.weapon.value,
            i.mode.value,      i.drop.value,   i.pickUp.value, i.use.value,   toC(i.lurk)};
}
inline st_move_order toC(const ai::MoveOrder& o) {
    return {sizeof(st_move_order),
            toC(o.role),
            toC(o.lane.has_value()),
            o.lane.value_or(0),
            toC(o.spot.has_value()),
            toC(o.spot.value_or(ai::CoverSlot{})),
            toC(o.run),
            toC(o.watch),
            o.target.value,
            toC(o.fire),
            o.covering.value,
            toC(o.confidence)};
}
inline st_frontline toC(const ai::Frontline& f) {
    return {toC(f.origin), toC(f.direction), f.width, f.ownDepth, f.neutralDepth, f.enemyDepth, f.lanes};
}
inline st_soldier_status toC(const ai::SoldierStatus& s) {
    return {sizeof(st_soldier_status),
            s.id.value,
            s.squad.value,
            toC(s.role),
            s.cover.value,
            toC(s.lane.has_value()),
            s.lane.value_or(0),
            toC(s.inContact),
            toC(s.action),
            toC(s.callout),
            s.calloutAge};
}
inline st_squad_status toC(const ai::SquadStatus& s) {
    return {sizeof(st_squad_status),
            s.id.value,
            s.team.value,
            toC(s.state.has_value()),
            toC(s.state.value_or(ai::SquadState{})),
            toC(s.frontline.has_value()),
            toC(s.frontline.value_or(ai::Frontline{})),
            toC(s.unreachable.has_value()),
            toC(s.unreachable.value_or(ai::Vec3{})),
            toC(s.fire),
            toC(s.holdsFire != ai::Reason::None)};
}
inline st_transfer toC(const ai::Transfer& t) {
    return {sizeof(st_transfer), toC(t.kind == ai::Transfer::Kind::Split), t.from.value, t.to.value,
            t.soldier.value};
}
inline st_setting toC(const ai::TuningOverride& o) {
    return {o.key.c_str(), o.value};
}
inline ai::RoleTraits fromC(const st_traits& t) {
    return {t.caution, t.fire_weight, t.suppresses != 0, t.keeps_running != 0, t.patient != 0};
}
inline st_member toC(const ai::Squadmate& m) {
    return {sizeof(st_member), m.id.value, toC(m.body), toC(m.role), 0, 0, 0};
}
inline st_member toC(const ai::ManoeuvreMember& m) {
    return {sizeof(st_member), m.id.value,  toC(m.body),  toC(m.role),
            toC(m.available),  toC(m.ours), toC(m.atPost)};
}
inline st_option toC(const ai::WeaponRating& r) {
    return {sizeof(st_option), r.option.weapon.value, r.option.mode.value, r.score,
            toC(r.veto != ai::Reason::None)};
}

template <class Value>
std::optional<Value> optionalIf(st_bool has, Value value) {
    return has != 0 ? std::optional(value) : std::nullopt;
}

template <class T>
auto listFrom(std::span<const T> items) {
    std::vector<decltype(fromC(items[0]))> list;
    std::ranges::transform(items, std::back_inserter(list), [](const T& item) { return fromC(item); });
    return list;
}

template <class Id>
std::vector<Id> idsFrom(std::span<const std::uint32_t> numbers) {
    std::vector<Id> ids;
    std::ranges::transform(numbers, std::back_inserter(ids), [](std::uint32_t number) { return Id{number}; });
    return ids;
}

/// As `TuningOverride`s or `ManoeuvreWeight`s.
template <class Named>
std::vector<Named> settingsFrom(std::span<const st_setting> settings) {
    std::vector<Named> list;
    std::ranges::transform(settings, std::back_inserter(list), [](const st_setting& each) {
        return Named{fromC(each.name), each.value};
    });
    return list;
}

inline std::vector<ai::Outline> outlinesFrom(Call& call, const st_outline* outlines, std::uint32_t count) {
    std::vector<ai::Outline> list;
    call.each(outlines, count, [&](const st_outline& o) {
        list.push_back({listFrom(call.plain(o.corners, o.corner_count, "corners")), o.height, o.ground});
    });
    return list;
}

/// Replaces `kept` with the items as C has them, and returns where they start.
template <class Items, class C>
const C* lend(const Items& items, std::vector<C>& kept) {
    kept.clear();
    std::ranges::transform(items, std::back_inserter(kept), [](const auto& item) { return toC(item); });
    return kept.data();
}

} // namespace sandtable::c
