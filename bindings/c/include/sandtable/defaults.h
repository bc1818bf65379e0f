// Written by bindings/generator from the C headers. Change those, and run it again.
#ifndef SANDTABLE_DEFAULTS_H
#define SANDTABLE_DEFAULTS_H

#include <sandtable/types.h>
#include <string.h>

static inline st_physique st_default_physique(void) {
    st_physique value;
    memset(&value, 0, sizeof value);
    value.radius = 0.27F;
    value.standing = 1.8F;
    value.crouching = 0.95F;
    value.eye_drop = 0.15F;
    return value;
}

static inline st_body st_default_body(void) {
    st_body value;
    memset(&value, 0, sizeof value);
    value.health = 100.0F;
    return value;
}

static inline st_cover_list st_default_cover_list(void) {
    st_cover_list value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_outline st_default_outline(void) {
    st_outline value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.height = 3.0F;
    return value;
}

static inline st_cover_def st_default_cover_def(void) {
    st_cover_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.physique = st_default_physique();
    return value;
}

static inline st_sampling_def st_default_sampling_def(void) {
    st_sampling_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.spacing = 0.5F;
    value.highest_step = 0.45F;
    value.physique = st_default_physique();
    return value;
}

static inline st_ray_query st_default_ray_query(void) {
    st_ray_query value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.clear_fraction = 1.0F;
    return value;
}

static inline st_route_query st_default_route_query(void) {
    st_route_query value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_route st_default_route(void) {
    st_route value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_flight_query st_default_flight_query(void) {
    st_flight_query value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_flight st_default_flight(void) {
    st_flight value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_budget st_default_budget(void) {
    st_budget value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.rays = 32;
    value.routes = 2;
    return value;
}

static inline st_mode_facts st_default_mode_facts(void) {
    st_mode_facts value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_kit st_default_kit(void) {
    st_kit value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_zone st_default_zone(void) {
    st_zone value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.binding = 1.0F;
    value.tolerance = 1.5F;
    return value;
}

static inline st_team_def st_default_team_def(void) {
    st_team_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_rating st_default_rating(void) {
    st_rating value;
    memset(&value, 0, sizeof value);
    value.strength = 1.0F;
    return value;
}

static inline st_squad_def st_default_squad_def(void) {
    st_squad_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.courage = 1.0F;
    value.alertness = ST_ALERTNESS_ALERT;
    return value;
}

static inline st_squad_change st_default_squad_change(void) {
    st_squad_change value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_body_def st_default_body_def(void) {
    st_body_def value;
    memset(&value, 0, sizeof value);
    value.physique = st_default_physique();
    value.walk_speed = 3.0F;
    value.sprint_speed = 6.0F;
    value.turn_rate = 3600.0F;
    return value;
}

static inline st_soldier_def st_default_soldier_def(void) {
    st_soldier_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.skill = 0.5F;
    value.body = st_default_body_def();
    return value;
}

static inline st_sighting st_default_sighting(void) {
    st_sighting value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.body = st_default_body();
    value.visibility = 1.0F;
    return value;
}

static inline st_sound st_default_sound(void) {
    st_sound value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_hazard st_default_hazard(void) {
    st_hazard value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_loot st_default_loot(void) {
    st_loot value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_senses st_default_senses(void) {
    st_senses value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.body = st_default_body();
    value.carry_limit = 10;
    value.weapon_state = ST_WEAPON_STATE_ACTIVE;
    return value;
}

static inline st_intent st_default_intent(void) {
    st_intent value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.power = 1.0F;
    return value;
}

static inline st_belief st_default_belief(void) {
    st_belief value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.health = 100.0F;
    return value;
}

static inline st_report st_default_report(void) {
    st_report value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.body = st_default_body();
    value.strength = 1.0F;
    value.range = 50.0F;
    return value;
}

static inline st_move_order st_default_move_order(void) {
    st_move_order value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_soldier_status st_default_soldier_status(void) {
    st_soldier_status value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_squad_status st_default_squad_status(void) {
    st_squad_status value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_transfer st_default_transfer(void) {
    st_transfer value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_status st_default_status(void) {
    st_status value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_queries st_default_queries(void) {
    st_queries value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_capture_def st_default_capture_def(void) {
    st_capture_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_shot st_default_shot(void) {
    st_shot value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_option st_default_option(void) {
    st_option value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_selector_input st_default_selector_input(void) {
    st_selector_input value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.body = st_default_body();
    return value;
}

static inline st_scores st_default_scores(void) {
    st_scores value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_member st_default_member(void) {
    st_member value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.body = st_default_body();
    return value;
}

static inline st_squad_input st_default_squad_input(void) {
    st_squad_input value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.body = st_default_body();
    return value;
}

static inline st_traits st_default_traits(void) {
    st_traits value;
    memset(&value, 0, sizeof value);
    value.caution = 1.0F;
    value.fire_weight = 1.0F;
    return value;
}

static inline st_post st_default_post(void) {
    st_post value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.run = 1;
    value.traits = st_default_traits();
    return value;
}

static inline st_bid st_default_bid(void) {
    st_bid value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_lead st_default_lead(void) {
    st_lead value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.state = ST_MANOEUVRE_STATE_RUNNING;
    return value;
}

static inline st_action_input st_default_action_input(void) {
    st_action_input value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.body = st_default_body();
    return value;
}

static inline st_verdict st_default_verdict(void) {
    st_verdict value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_controls st_default_controls(void) {
    st_controls value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_world_def st_default_world_def(void) {
    st_world_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_selector_def st_default_selector_def(void) {
    st_selector_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.min_interval = 3.0F;
    value.hold_while_firing = 1;
    return value;
}

static inline st_role_def st_default_role_def(void) {
    st_role_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.traits = st_default_traits();
    return value;
}

static inline st_action_def st_default_action_def(void) {
    st_action_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_manoeuvre_def st_default_manoeuvre_def(void) {
    st_manoeuvre_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    return value;
}

static inline st_ai_def st_default_ai_def(void) {
    st_ai_def value;
    memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.seed = 1;
    value.physique = st_default_physique();
    return value;
}

#endif
