// The structs of Sandtable's C API. Each mirrors the C++ type of the same name, whose header says more.
//
// A struct that begins with `size` may grow at its end in a later release, so start each from its
// `st_default_NAME()`. In an array, every element has the size of the first. A field is zero by default
// unless its comment says otherwise. Ids count from 1, and 0 is none. Lengths are metres, angles degrees, and
// z is up.
#ifndef SANDTABLE_TYPES_H
#define SANDTABLE_TYPES_H

#include <sandtable/enums.h>

typedef uint8_t st_bool;

/// A point or direction on the ground plane.
typedef struct st_vec2 {
    float x;
    float y;
} st_vec2;

/// A point or direction with a height.
typedef struct st_vec3 {
    float x;
    float y;
    float z;
} st_vec3;

/// An axis-aligned rectangle on the ground plane.
typedef struct st_box {
    st_vec2 min;
    st_vec2 max;
} st_box;

/// The size of a soldier.
typedef struct st_physique {
    float radius;    ///< Default 0.27.
    float standing;  ///< Default 1.8.
    float crouching; ///< Default 0.95.
    float eye_drop;  ///< From the top of the head to the eye. Default 0.15.
} st_physique;

/// What anyone can tell by looking at a soldier.
typedef struct st_body {
    st_vec3 position; ///< Of the feet.
    st_vec2 velocity;
    float facing; ///< From +x toward +y. He holds his fire until this has followed his aim.
    st_stance stance;
    float health; ///< Default 100.
    float armour;
    float suppression; ///< From 0 to 1.
    uint32_t weapon;   ///< In hand.
    float armour_gap;  ///< The share of his armour that his back lacks.
} st_body;

/// A weapon with its ammunition. Only a twin weapon has a second feed.
typedef struct st_carried {
    uint32_t weapon;
    int32_t rounds;
    int32_t spare;
    int32_t second_rounds;
    int32_t second_spare;
} st_carried;

/// A tunable with its value, or a manoeuvre with its weight, or a term of a bid.
typedef struct st_setting {
    const char* name;
    float value;
} st_setting;

// ---- The level

/// A place to shelter and fire from.
typedef struct st_cover_slot {
    uint32_t id;
    st_cover_kind kind;
    st_vec3 hide;
    st_vec3 fire;
    st_vec2 facing; ///< A unit vector toward the obstacle.
} st_cover_slot;

/// The cover near a place.
typedef struct st_cover_list {
    uint32_t size;
    const st_cover_slot* slots;
    uint32_t slot_count;
} st_cover_list;

/// An obstacle, seen from above.
typedef struct st_outline {
    uint32_t size;
    const st_vec2* corners;
    uint32_t corner_count;
    float height; ///< Default 3.
    float ground; ///< The z that it stands on.
} st_outline;

/// A stretch of the edge of walkable ground. Its direction turned from +x toward +y points off that ground.
typedef struct st_border {
    st_vec3 a;
    st_vec3 b;
} st_border;

/// What to find cover from: outlines, or for a level that has none, borders.
typedef struct st_cover_def {
    uint32_t size;
    const st_outline* outlines;
    uint32_t outline_count;
    const st_border* borders;
    uint32_t border_count;
    st_physique physique;
} st_cover_def;

/// Where and how finely to find the ground by rays, for a host that has no navigation mesh.
typedef struct st_sampling_def {
    uint32_t size;
    const st_vec3* starts; ///< A place to stand on each piece of ground.
    uint32_t start_count;
    float spacing;      ///< Default 0.5.
    float highest_step; ///< Default 0.45.
    st_physique physique;
} st_sampling_def;

/// A ray, with room for its answer.
typedef struct st_ray_query {
    uint32_t size;
    st_vec3 start;
    st_vec3 end;
    st_line_kind kind;
    float clear_fraction; ///< How much of the line is free, from its start. Default 1.
} st_ray_query;

/// A question for a route.
typedef struct st_route_query {
    uint32_t size;
    st_vec3 start;
    st_vec3 end;
    float radius; ///< Of whoever is to walk it. It and the height are 0 for the usual physique.
    float height;
} st_route_query;

/// A door, ladder, vault or drop on a route, from the corner of this index to the next.
typedef struct st_route_link {
    uint32_t id;
    st_link_kind kind;
    uint32_t corner;
    float width;
} st_route_link;

/// The answer to a question for a route.
typedef struct st_route {
    uint32_t size;
    st_route_status status;
    const st_vec3* corners; ///< Both ends included.
    uint32_t corner_count;
    const st_route_link* links;
    uint32_t link_count;
} st_route;

/// A projectile to fly.
typedef struct st_flight_query {
    uint32_t size;
    uint32_t weapon;
    uint32_t mode;
    st_vec3 start;
    st_vec3 velocity;
} st_flight_query;

/// Where a projectile goes.
typedef struct st_flight {
    uint32_t size;
    st_vec3 first_contact;
    st_vec3 end;
} st_flight;

/// The most that the library asks of the level on one step.
typedef struct st_budget {
    uint32_t size;
    uint32_t rays;    ///< Default 32.
    uint32_t routes;  ///< Default 2.
    st_bool deferred; ///< The host takes the queries after each step, and answers them when it can.
} st_budget;

// ---- Rulebooks

/// What a host needs to know to fire one mode of a weapon.
typedef struct st_mode_facts {
    uint32_t size;
    const char* name;
    uint32_t modes; ///< How many the weapon has.
    float equip;    ///< Seconds.
    float put_down;
    st_fire_type type;
    st_trigger_kind trigger;
    uint32_t feed; ///< 0, or 1 for the second half of a twin weapon.
    int32_t magazine;
    float reload;
    int32_t cost; ///< Rounds that a shot uses.
    int32_t burst;
    int32_t pellets;
    float reach;
    float refire;
    float wind_up;
    float damage;
    float armour_effect;
    float spread;
    float loudness;
    float speed; ///< Of a projectile.
    float gravity;
    float launch_pitch;
    float fuse;
    float bounce;
    st_bool thrown;
    float blast_radius;
    float smoke_radius;
    float smoke_time;
} st_mode_facts;

/// What a kind of soldier is and carries.
typedef struct st_kit {
    uint32_t size;
    float skill;
    float health;
    float armour;
    float side_armour;
    float back_armour;
    st_specialty specialty;
    const st_carried* weapons;
    uint32_t weapon_count;
    const st_setting* tuning;
    uint32_t tuning_count;
    const st_setting* game_tuning; ///< Of bodies and senses, which is the host's to apply.
    uint32_t game_tuning_count;
} st_kit;

// ---- Squads and soldiers

/// Ground that a squad defends, retreats to or mans.
typedef struct st_zone {
    uint32_t size;
    st_zone_kind kind;
    const st_vec2* outline;
    uint32_t outline_count;
    const st_vec2* kill_zone;
    uint32_t kill_zone_count;
    float binding; ///< Default 1.
    st_bool has_ground;
    float ground;
    float tolerance; ///< Default 1.5.
} st_zone;

/// How a team stands with the others, and what a capture calls it.
typedef struct st_team_def {
    uint32_t size;
    uint32_t id;
    const char* name;
    const uint32_t* allies;
    uint32_t ally_count;
    st_bool neutral;
} st_team_def;

/// How strong a squad takes the soldiers of a team to be, as a share of their true strength.
typedef struct st_rating {
    uint32_t team;
    float strength; ///< Default 1.
} st_rating;

/// A squad.
typedef struct st_squad_def {
    uint32_t size;
    uint32_t id;
    uint32_t team;
    st_control control;
    st_bool has_goal;
    st_vec3 goal;
    const st_vec3* waypoints;
    uint32_t waypoint_count;
    const st_vec3* patrol;
    uint32_t patrol_count;
    const uint32_t* zones;
    uint32_t zone_count;
    st_bool merges;
    float courage; ///< Default 1.
    const st_rating* ratings;
    uint32_t rating_count;
    st_alertness alertness; ///< Default ST_ALERTNESS_ALERT.
    const char* faction;    ///< The name of one in the rulebook.
    const st_setting* manoeuvres;
    uint32_t manoeuvre_count;
    const st_setting* tuning;
    uint32_t tuning_count;
    st_fire_discipline fire;
    uint32_t follows_squad;
    uint32_t follows_soldier;
} st_squad_def;

/// New standing orders for a squad. Whatever is left out stays as it is.
typedef struct st_squad_change {
    uint32_t size;
    st_bool has_fire;
    st_fire_discipline fire;
    const char* faction;
    st_bool has_goal;
    st_vec3 goal;
    st_bool sets_zones;
    const uint32_t* zones;
    uint32_t zone_count;
    st_bool sets_leader;
    uint32_t follows_squad;
    uint32_t follows_soldier;
} st_squad_change;

/// A body that differs from the usual one.
typedef struct st_body_def {
    st_physique physique;
    float walk_speed;   ///< Default 3.
    float sprint_speed; ///< Default 6.
    float turn_rate;    ///< In degrees a second. Default 3600.
} st_body_def;

/// A soldier.
typedef struct st_soldier_def {
    uint32_t size;
    uint32_t id;
    uint32_t squad;
    float skill; ///< From 0 to 1. Default 0.5.
    st_specialty specialty;
    /// The name of a vote table or a tree in the rulebook, or of a selector of the host's.
    const char* selector;
    const char* role; ///< The name of a role of the host's.
    const st_setting* tuning;
    uint32_t tuning_count;
    st_bool has_body;
    st_body_def body;
} st_soldier_def;

// ---- A step

/// An enemy in view.
typedef struct st_sighting {
    uint32_t size;
    uint32_t id;
    uint32_t team;
    st_body body;
    float visibility; ///< How much of him shows, from the head down. Default 1.
} st_sighting;

/// An enemy who has given himself away by a noise or a shot.
typedef struct st_sound {
    uint32_t size;
    uint32_t id;
    uint32_t team;
    st_vec3 position;
    float uncertainty;
    st_bool gunfire;
} st_sound;

/// A grenade, at the place where it will go off.
typedef struct st_hazard {
    uint32_t size;
    st_vec3 position;
    float radius;
} st_hazard;

/// Something to pick up. With no weapon, it is ammunition for whatever he carries.
typedef struct st_loot {
    uint32_t size;
    uint32_t id;
    st_vec3 position;
    st_carried weapon;
} st_loot;

/// All that one soldier senses on one step.
typedef struct st_senses {
    uint32_t size;
    uint32_t id;
    st_body body;
    const st_carried* weapons;
    uint32_t weapon_count;
    uint32_t carry_limit;         ///< Default 10.
    uint32_t mode;                ///< Of the weapon in hand.
    st_weapon_state weapon_state; ///< Default ST_WEAPON_STATE_ACTIVE.
    float recoil;
    float damage; ///< Health lost since the last step.
    const st_sighting* sightings;
    uint32_t sighting_count;
    const st_sound* sounds;
    uint32_t sound_count;
    const st_hazard* hazards;
    uint32_t hazard_count;
    const st_loot* loot;
    uint32_t loot_count;
    uint32_t crossing; ///< The link that the host is carrying him over.
} st_senses;

/// The buttons that one soldier presses on one step.
typedef struct st_intent {
    uint32_t size;
    st_vec2 move; ///< Its length is a share of his top speed.
    st_bool sprint;
    float heading;
    float pitch;
    st_stance stance;
    st_bool trigger;
    float power; ///< Of a throw. Default 1.
    st_bool reload;
    uint32_t weapon; ///< To have in hand; 0 keeps the present one.
    uint32_t mode;
    uint32_t drop;
    uint32_t pick_up;
    uint32_t use; ///< A link to open or cross.
    st_bool lurk;
} st_intent;

/// What a soldier believes about one enemy.
typedef struct st_belief {
    uint32_t size;
    uint32_t id;
    uint32_t team;
    st_vec3 position;
    float uncertainty;
    float age;
    st_belief_source source;
    st_bool in_view;
    float health; ///< Default 100.
    float armour;
} st_belief;

/// One of the host's own soldiers, as a commander is told of him.
typedef struct st_report {
    uint32_t size;
    uint32_t id;
    st_body body;
    const st_belief* beliefs;
    uint32_t belief_count;
    float strength; ///< Of his weapon. Default 1.
    float range;    ///< Default 50.
    st_bool has_shot;
} st_report;

/// What a commander wants of one soldier.
typedef struct st_move_order {
    uint32_t size;
    st_role role;
    st_bool has_lane;
    int32_t lane;
    st_bool has_spot;
    st_cover_slot spot;
    st_bool run;
    st_vec2 watch;
    uint32_t target;
    st_fire_order fire;
    uint32_t covering;
    st_confidence confidence;
} st_move_order;

// ---- What they think

/// Where a squad stands relative to its enemy.
typedef struct st_frontline {
    st_vec2 origin;
    st_vec2 direction;
    float width;
    float own_depth;
    float neutral_depth;
    float enemy_depth;
    int32_t lanes;
} st_frontline;

/// Enough of a soldier's mind for animation and barks.
typedef struct st_soldier_status {
    uint32_t size;
    uint32_t id;
    uint32_t squad;
    st_role role;
    uint32_t cover;
    st_bool has_lane;
    int32_t lane;
    st_bool in_contact;
    st_action action;
    st_callout callout; ///< His latest, however old.
    float callout_age;
} st_soldier_status;

/// How a squad stands.
typedef struct st_squad_status {
    uint32_t size;
    uint32_t id;
    uint32_t team;
    st_bool has_state;
    st_squad_state state;
    st_bool has_frontline;
    st_frontline frontline;
    st_bool has_unreachable;
    st_vec3 unreachable;
    st_fire_discipline fire;
    st_bool holds_fire;
} st_squad_status;

/// Soldiers have gone from one squad to another.
typedef struct st_transfer {
    uint32_t size;
    st_bool split; ///< As opposed to a merge.
    uint32_t left;
    uint32_t joined;
    uint32_t soldier;
} st_transfer;

/// Every soldier and squad, in order of id, with the merges and splits of the last step.
typedef struct st_status {
    uint32_t size;
    const st_soldier_status* soldiers;
    uint32_t soldier_count;
    const st_squad_status* squads;
    uint32_t squad_count;
    const st_transfer* transfers;
    uint32_t transfer_count;
    uint32_t next_squad; ///< An id that is free.
} st_status;

/// What the last step wants to know, under a deferred budget.
typedef struct st_queries {
    uint32_t size;
    const st_ray_query* rays;
    uint32_t ray_count;
    const st_route_query* routes;
    uint32_t route_count;
} st_queries;

/// What the debugger needs of the host, and the AI does not.
typedef struct st_capture_def {
    uint32_t size;
    const char* title;
    const st_outline* obstacles;
    uint32_t obstacle_count;
} st_capture_def;

/// A shot of the host's, for the debugger to draw.
typedef struct st_shot {
    uint32_t size;
    uint32_t by;
    st_vec3 end;
    uint32_t hit;
    float damage;
} st_shot;

// ---- The host's own selectors, roles, actions and manoeuvres

/// One mode of a carried weapon.
typedef struct st_option {
    uint32_t size;
    uint32_t weapon;
    uint32_t mode;
    float fitness;
    st_bool vetoed;
} st_option;

/// What a selector may know.
typedef struct st_selector_input {
    uint32_t size;
    uint32_t soldier;
    st_body body;
    st_confidence confidence;
    uint32_t target;
    st_usage usage;
    float distance;
    st_bool visible;
    st_bool urgent;
    st_bool stealth;
    const st_carried* weapons;
    uint32_t weapon_count;
    const st_belief* beliefs;
    uint32_t belief_count;
    const st_option* options;
    uint32_t option_count;
} st_selector_input;

/// A selector's answer. With no scores, he chooses by fitness.
typedef struct st_scores {
    uint32_t size;
    const float* scores; ///< One for each option.
    uint32_t score_count;
} st_scores;

/// A member of a squad. The last three fields are only for a manoeuvre.
typedef struct st_member {
    uint32_t size;
    uint32_t id;
    st_body body;
    st_role role;
    st_bool available;
    st_bool ours;
    st_bool at_post;
} st_member;

/// What a role or a manoeuvre may know. Only a role has a soldier, and only a manoeuvre a squad and a memory.
typedef struct st_squad_input {
    uint32_t size;
    double time;
    uint32_t soldier;
    st_body body;
    st_bool at_post;
    uint32_t squad;
    double* memory; ///< Eight numbers, which are saved with the AI's state.
    st_confidence confidence;
    st_bool has_state;
    st_squad_state state;
    st_bool has_frontline;
    st_frontline frontline;
    const st_member* members;
    uint32_t member_count;
    const st_belief* beliefs;
    uint32_t belief_count;
} st_squad_input;

/// How a soldier carries out a posting.
typedef struct st_traits {
    float caution;     ///< Default 1.
    float fire_weight; ///< Default 1.
    st_bool suppresses;
    st_bool keeps_running;
    st_bool patient;
} st_traits;

/// Where a role or a manoeuvre sends a soldier. Only a manoeuvre gives the soldier and the traits here.
typedef struct st_post {
    uint32_t size;
    st_bool has_place;
    st_vec3 place;
    float reach; ///< How far from the place he may look for cover.
    st_bool run; ///< Default 1.
    uint32_t target;
    uint32_t soldier;
    st_traits traits;
} st_post;

/// How much a manoeuvre is worth now. With no terms it declines.
typedef struct st_bid {
    uint32_t size;
    const st_setting* terms;
    uint32_t term_count;
    const char* why;
} st_bid;

/// How a manoeuvre has got on, and whom it claims until the next thought.
typedef struct st_lead {
    uint32_t size;
    st_manoeuvre_state state; ///< Default ST_MANOEUVRE_STATE_RUNNING.
    const char* why;
    const st_post* posts;
    uint32_t post_count;
} st_lead;

/// What an action may know.
typedef struct st_action_input {
    uint32_t size;
    double time;
    uint32_t soldier;
    st_body body;
    double* memory; ///< Eight numbers, which are saved with the AI's state.
    st_confidence confidence;
    st_role role;
    uint32_t target;
    st_bool begun;
    float since_hit;
    float since_under_fire;
    const st_belief* beliefs;
    uint32_t belief_count;
    st_action_event event; ///< Only for `notify`.
} st_action_input;

/// Whether an action wants the soldier, and why.
typedef struct st_verdict {
    uint32_t size;
    st_bool wanted;
    const char* why;
} st_verdict;

/// What an action has a soldier do on one step.
typedef struct st_controls {
    uint32_t size;
    st_bool has_go_to;
    st_vec3 go_to;
    st_bool sprint;
    st_stance stance;
    st_bool has_look_at;
    st_vec3 look_at;
    uint32_t weapon;
    uint32_t mode;
    st_bool trigger;
    st_bool reload;
} st_controls;

// ---- Callbacks
//
// Each takes the `user` of its definition. An answer arrives holding its defaults, and whatever the host
// points it at must last until that thread's next callback.

typedef float (*st_ray_fn)(void* user, const st_vec3* start, const st_vec3* end, st_line_kind kind);
typedef st_bool (*st_walkable_fn)(void* user, const st_vec3* start, const st_vec3* end);
typedef st_bool (*st_ground_fn)(void* user, const st_vec3* point, float radius, st_vec3* ground);
typedef void (*st_route_fn)(void* user, const st_route_query* query, st_route* route);
typedef void (*st_cover_fn)(void* user, const st_vec3* point, float radius, st_cover_list* cover);
typedef st_link_state (*st_link_fn)(void* user, uint32_t link);
typedef st_bool (*st_water_fn)(void* user, const st_vec3* feet);
typedef void (*st_flight_fn)(void* user, const st_flight_query* query, st_flight* flight);
typedef st_bool (*st_write_fn)(void* user, const void* bytes, uint64_t count);
typedef void (*st_piece_fn)(void* job, uint32_t piece);
typedef void (*st_jobs_fn)(void* user, st_piece_fn run, void* job, uint32_t pieces);
typedef void (*st_score_fn)(void* user, const st_selector_input* input, st_scores* scores);
typedef void (*st_post_fn)(void* user, const st_squad_input* input, st_post* post);
typedef void (*st_bid_fn)(void* user, const st_squad_input* input, st_bid* bid);
typedef void (*st_lead_fn)(void* user, const st_squad_input* input, st_lead* lead);
typedef void (*st_decide_fn)(void* user, const st_action_input* input, st_verdict* verdict);
typedef void (*st_act_fn)(void* user, const st_action_input* input, st_controls* controls);
typedef void (*st_notify_fn)(void* user, const st_action_input* input);

/// The geometry of the host's level. Give `walkable`, `nearest_ground` and `route`, or none of the three and
/// then call `st_sample_world`. The rest but `ray` may be null.
typedef struct st_world_def {
    uint32_t size;
    void* user;
    st_box bounds;
    st_ray_fn ray; ///< Returns how much of the line is free, from 0 to 1.
    st_walkable_fn walkable;
    st_ground_fn nearest_ground;
    st_route_fn route;
    st_cover_fn cover_near;
    st_link_fn link_state;
    st_water_fn in_water;
    st_flight_fn flight;
} st_world_def;

/// A way of the host's own to choose weapons.
typedef struct st_selector_def {
    uint32_t size;
    void* user;
    const char* name;
    st_score_fn score;
    float min_interval;        ///< Between switches. Default 3.
    st_bool hold_while_firing; ///< Default 1.
} st_selector_def;

/// A job of the host's own, such as medic.
typedef struct st_role_def {
    uint32_t size;
    void* user;
    const char* name;
    st_post_fn post;
    st_traits traits;
} st_role_def;

/// Something of the host's own for a soldier to do. `notify` may be null.
typedef struct st_action_def {
    uint32_t size;
    void* user;
    const char* name;
    const char* before; ///< The library's action that it outranks. With none it is "fetch".
    st_bool legs;
    st_bool eyes;
    st_bool weapon;
    st_decide_fn decide;
    st_act_fn step;
    st_notify_fn notify;
} st_action_def;

/// A tactic of the host's own.
typedef struct st_manoeuvre_def {
    uint32_t size;
    void* user;
    const char* name;
    st_bid_fn bid;
    st_lead_fn lead;
} st_manoeuvre_def;

/// The AI of one fight.
typedef struct st_ai_def {
    uint32_t size;
    uint64_t seed;           ///< Default 1.
    st_bool commander;       ///< It is the squad layer alone, and is stepped by `st_command`.
    st_bool keeps_decisions; ///< `st_explain` lists those of the last step.
    st_physique physique;
    const st_zone* zones;
    uint32_t zone_count;
    const st_team_def* teams;
    uint32_t team_count;
    const st_selector_def* selectors;
    uint32_t selector_count;
    const st_role_def* roles;
    uint32_t role_count;
    const st_action_def* actions;
    uint32_t action_count;
    const st_manoeuvre_def* manoeuvres;
    uint32_t manoeuvre_count;
    /// Calls `run(job, piece)` once for each piece, on any threads, and returns when all have ended. The
    /// world's callbacks are then called from those threads.
    st_jobs_fn run_jobs;
    void* jobs_user;
    uint32_t threads; ///< How many pieces can run at once.
} st_ai_def;

#endif
