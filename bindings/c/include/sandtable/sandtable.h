// Sandtable's AI for C99, and for any language that can call C. docs/embedding.md is the guide.
//
// Each call returns a result, and changes nothing unless that is ST_RESULT_OK. Several AIs may run on several
// threads, each on one at a time. What a call points its output at lasts until the next call of that function
// on the same object. Step through such an array with ST_AT, since its elements may have grown.
#ifndef SANDTABLE_SANDTABLE_H
#define SANDTABLE_SANDTABLE_H

#include <sandtable/defaults.h>

#if defined(_WIN32) && defined(ST_BUILDING)
#define ST_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define ST_API __attribute__((visibility("default")))
#else
#define ST_API
#endif

/// A pointer to one element of an array of the library's, whose elements begin with their size.
#define ST_AT(type, array, index) ((const type*)((const char*)(array) + (uint64_t)(index) * (array)->size))

#ifdef __cplusplus
extern "C" {
#endif

// An id is never used again, so one that outlives its object is an error and not a crash.
typedef struct st_rulebook {
    uint64_t id;
} st_rulebook;
typedef struct st_world {
    uint64_t id;
} st_world;
typedef struct st_ai {
    uint64_t id;
} st_ai;

/// As in "1.0.0".
ST_API const char* st_version(void);
/// What was wrong with this thread's latest call that failed, in words for a log.
ST_API const char* st_last_error(void);

// ---- Rulebooks: tuning, weapons, selectors, factions and archetypes

/// Reads what `sandtable export` wrote. Null text gives the stock rulebook.
ST_API st_result st_create_rulebook(const char* text, st_rulebook* rulebook);
ST_API st_result st_destroy_rulebook(st_rulebook rulebook);
ST_API st_result st_write_rulebook(st_rulebook rulebook, const char** text);
ST_API st_result st_get_tunable(st_rulebook rulebook, const char* key, float* value);
ST_API st_result st_set_tunable(st_rulebook rulebook, const char* key, float value);
/// The weapon of that name, loaded and with all its spare ammunition.
ST_API st_result st_issue_weapon(st_rulebook rulebook, const char* name, st_carried* weapon);
/// Mode 0 stands for the first.
ST_API st_result st_get_mode(st_rulebook rulebook, uint32_t weapon, uint32_t mode, st_mode_facts* facts);
/// `name` is that of an archetype or a faction.
ST_API st_result st_get_kit(st_rulebook rulebook, const char* name, st_kit* kit);
/// A faction's own words for a call-out. They are empty for silence, and null if it has none of its own.
ST_API st_result st_get_callout(st_rulebook rulebook, const char* faction, st_callout callout,
                                const char** words);

// ---- Worlds

ST_API st_result st_create_world(const st_world_def* def, st_world* world);
/// It is refused while an AI uses the world.
ST_API st_result st_destroy_world(st_world world);
/// Finds ground, routes and cover by rays alone. Call it as the level loads, and again if the level changes.
ST_API st_result st_sample_world(st_world world, const st_sampling_def* def);
/// Finds cover that the world then offers, unless it has a `cover_near` of its own.
ST_API st_result st_generate_cover(st_world world, const st_cover_def* def);
/// Asks the world for a route. With this a sampled world answers deferred queries, or moves the host's own
/// units.
ST_API st_result st_find_route(st_world world, const st_route_query* query, st_route* route);

// ---- The AI

/// It copies what it needs of the rulebook.
ST_API st_result st_create_ai(st_world world, st_rulebook rulebook, const st_ai_def* def, st_ai* ai);
ST_API st_result st_destroy_ai(st_ai ai);
/// Takes the tuning, weapons and factions of a rulebook that has the same weapons, with the same modes.
ST_API st_result st_apply_rulebook(st_ai ai, st_rulebook rulebook);

ST_API st_result st_add_squad(st_ai ai, const st_squad_def* squad);
ST_API st_result st_remove_squad(st_ai ai, uint32_t squad);
ST_API st_result st_add_soldier(st_ai ai, const st_soldier_def* soldier);
ST_API st_result st_update_soldier(st_ai ai, const st_soldier_def* soldier);
/// He fights until this call, whatever his health.
ST_API st_result st_remove_soldier(st_ai ai, uint32_t soldier, st_departure how);
/// Tells a soldier that the host has put him somewhere else.
ST_API st_result st_displace(st_ai ai, uint32_t soldier, const st_vec3* place);
/// While a human drives a soldier, his squad goes on without him.
ST_API st_result st_set_driven(st_ai ai, uint32_t soldier, st_bool driven);

/// Advances by `dt` seconds, and writes an intent for each of the senses. The first intent must have its
/// size. A soldier whose senses are unsound stands while the rest go on, and the result tells of the first
/// such.
ST_API st_result st_step(st_ai ai, float dt, const st_senses* senses, st_intent* intents, uint32_t count);
/// As that, for a commander.
ST_API st_result st_command(st_ai ai, float dt, const st_report* reports, st_move_order* orders,
                            uint32_t count);

/// Sends a squad to a place at once, even in contact.
ST_API st_result st_order(st_ai ai, uint32_t squad, const st_vec3* goal);
ST_API st_result st_hold(st_ai ai, uint32_t squad, uint32_t zone);
/// Has companions wait where they are, until `st_rejoin`.
ST_API st_result st_halt(st_ai ai, uint32_t squad);
ST_API st_result st_rejoin(st_ai ai, uint32_t squad);
ST_API st_result st_change_squad(st_ai ai, uint32_t squad, const st_squad_change* change);
/// Tells a squad how many seconds it has left to reach its goal. Null is no limit.
ST_API st_result st_set_deadline(st_ai ai, uint32_t squad, const float* seconds);
/// Tells them that a door or a wall in the area has changed.
ST_API st_result st_ground_changed(st_ai ai, const st_box* area);

/// It may change on every step. Null lifts the budget.
ST_API st_result st_set_budget(st_ai ai, const st_budget* budget);
ST_API st_result st_get_queries(st_ai ai, st_queries* queries);
ST_API st_result st_answer_rays(st_ai ai, const st_ray_query* answers, uint32_t count);
ST_API st_result st_answer_route(st_ai ai, const st_route_query* query, const st_route* route);

/// It costs next to nothing.
ST_API st_result st_get_status(st_ai ai, st_status* status);
/// All that they think, with every term and reason, as JSON.
ST_API st_result st_explain(st_ai ai, const char** json);

/// The whole state of the AI. It loads on any platform, and in any later release.
ST_API st_result st_save(st_ai ai, const void** bytes, uint64_t* count);
/// Replaces every squad and soldier. One who was saved with a selector or a role gets that of the soldier who
/// has his id now, or that of his entry in `soldiers`, which may be null.
ST_API st_result st_load(st_ai ai, const void* bytes, uint64_t count, const st_soldier_def* soldiers,
                         uint32_t soldier_count);

/// From now on, writes the fight as a file that Sandtable opens. `write` returns 0 to end the capture.
ST_API st_result st_start_capture(st_ai ai, const st_capture_def* def, st_write_fn write, void* user);
ST_API st_result st_note_shot(st_ai ai, const st_shot* shot);
ST_API st_result st_stop_capture(st_ai ai);

#ifdef __cplusplus
}
#endif

#endif
