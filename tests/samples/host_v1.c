// A game that was compiled against version 1 of the C API. Never change it.
//
// It includes no header of Sandtable's, and declares what it uses as that version laid it out. So it stands
// for a binary that nobody can rebuild, and fails if a later library moves a field, renumbers a value or
// drops a name.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    float x, y;
} Vec2;
typedef struct {
    float x, y, z;
} Vec3;
typedef struct {
    uint64_t id;
} Handle;
typedef struct {
    float radius, standing, crouching, eye_drop;
} Physique;
typedef struct {
    Vec3 position;
    Vec2 velocity;
    float facing;
    int32_t stance;
    float health, armour, suppression;
    uint32_t weapon;
    float armour_gap;
} Body;
typedef struct {
    uint32_t weapon;
    int32_t rounds, spare, second_rounds, second_spare;
} Carried;
typedef struct {
    uint32_t size, id, team;
    Body body;
    float visibility;
} Sighting;
typedef struct {
    uint32_t size, id;
    Body body;
    const Carried* weapons;
    uint32_t weapon_count, carry_limit, mode;
    int32_t weapon_state;
    float recoil, damage;
    const Sighting* sightings;
    uint32_t sighting_count;
    const void* sounds;
    uint32_t sound_count;
    const void* hazards;
    uint32_t hazard_count;
    const void* loot;
    uint32_t loot_count, crossing;
} Senses;
typedef struct {
    uint32_t size;
    Vec2 move;
    uint8_t sprint;
    float heading, pitch;
    int32_t stance;
    uint8_t trigger;
    float power;
    uint8_t reload;
    uint32_t weapon, mode, drop, pick_up, use;
    uint8_t lurk;
} Intent;
typedef struct {
    uint32_t size;
    void* user;
    Vec2 min, max;
    float (*ray)(void*, const Vec3*, const Vec3*, int32_t);
    void* others[7];
} WorldDef;
typedef struct {
    uint32_t size;
    const Vec3* starts;
    uint32_t start_count;
    float spacing, highest_step;
    Physique physique;
} SamplingDef;

// These three stop short, as the structs of an older release do, and so take defaults for the rest.
typedef struct {
    uint32_t size;
    uint64_t seed;
} AiDef;
typedef struct {
    uint32_t size, id, team;
    int32_t control;
    uint8_t has_goal;
    Vec3 goal;
    const Vec3* waypoints;
} SquadDef;
typedef struct {
    uint32_t size, id, squad;
    float skill;
    int32_t specialty;
    const char* selector;
} SoldierDef;

const char* st_last_error(void);
int32_t st_create_rulebook(const char* text, Handle* rulebook);
int32_t st_issue_weapon(Handle rulebook, const char* name, Carried* weapon);
int32_t st_create_world(const WorldDef* def, Handle* world);
int32_t st_sample_world(Handle world, const SamplingDef* def);
int32_t st_create_ai(Handle world, Handle rulebook, const AiDef* def, Handle* ai);
int32_t st_add_squad(Handle ai, const SquadDef* squad);
int32_t st_add_soldier(Handle ai, const SoldierDef* soldier);
int32_t st_step(Handle ai, float dt, const Senses* senses, Intent* intents, uint32_t count);
int32_t st_save(Handle ai, const void** bytes, uint64_t* count);
int32_t st_load(Handle ai, const void* bytes, uint64_t count, const SoldierDef* soldiers,
                uint32_t soldier_count);
int32_t st_explain(Handle ai, const char** json);
int32_t st_destroy_ai(Handle ai);
int32_t st_destroy_world(Handle world);
int32_t st_destroy_rulebook(Handle rulebook);

static void require(int holds, const char* what) {
    if (!holds) {
        printf("failed: %s (%s)\n", what, st_last_error());
        exit(1);
    }
}
#define REQUIRE(holds) require(holds, #holds)

static float floorRay(void* user, const Vec3* start, const Vec3* end, int32_t kind) {
    (void)user;
    (void)kind;
    return start->z >= 0 && end->z < 0 ? start->z / (start->z - end->z) : 1;
}

int main(void) {
    Handle rules, world, ai;
    Carried rifle;
    const Vec3 start = {2, 10, 0};
    REQUIRE(st_create_rulebook(NULL, &rules) == 0 && st_issue_weapon(rules, "rifle", &rifle) == 0);
    REQUIRE(st_create_world(&(WorldDef){.size = sizeof(WorldDef), .max = {60, 20}, .ray = floorRay},
                            &world) == 0);
    REQUIRE(st_sample_world(
                world,
                &(SamplingDef){sizeof(SamplingDef), &start, 1, 1, 0.45F, {0.27F, 1.8F, 0.95F, 0.15F}}) == 0);
    REQUIRE(st_create_ai(world, rules, &(AiDef){sizeof(AiDef), 1}, &ai) == 0);
    REQUIRE(st_add_squad(ai, &(SquadDef){sizeof(SquadDef), 1, 1, 0, 1, {50, 10, 0}, NULL}) == 0);
    REQUIRE(st_add_soldier(ai, &(SoldierDef){sizeof(SoldierDef), 1, 1, 0.9F, 0, NULL}) == 0);

    // He marches east for three seconds, and then sees an enemy to the north.
    Sighting enemy = {sizeof(Sighting), 2, 2, {.health = 100, .weapon = rifle.weapon}, 1};
    Senses senses = {.size = sizeof(Senses),
                     .id = 1,
                     .body = {.position = start, .health = 100, .weapon = rifle.weapon},
                     .weapons = &rifle,
                     .weapon_count = 1,
                     .carry_limit = 10,
                     .mode = 1,
                     .weapon_state = 2,
                     .sightings = &enemy};
    Intent intent = {.size = sizeof(Intent)};
    for (int step = 0; step < 200 && !intent.trigger; ++step) {
        if (step == 30) {
            const void* saved = NULL;
            uint64_t count = 0;
            REQUIRE(senses.body.position.x > 6);
            REQUIRE(st_save(ai, &saved, &count) == 0 && st_load(ai, saved, count, NULL, 0) == 0);
            enemy.body.position = (Vec3){senses.body.position.x, 19, 0};
            senses.sighting_count = 1;
        }
        REQUIRE(st_step(ai, 0.1F, &senses, &intent, 1) == 0);
        senses.body.position.x += step < 30 ? intent.move.x * 0.3F : 0;
        senses.body.facing = intent.heading;
        senses.body.stance = intent.stance;
        senses.mode = intent.mode ? intent.mode : senses.mode;
    }
    REQUIRE(intent.trigger && fabsf(intent.heading - 90) < 10);

    const char* json = NULL;
    REQUIRE(st_explain(ai, &json) == 0 && strstr(json, "\"soldiers\"") != NULL);
    REQUIRE(st_destroy_ai(ai) == 0 && st_destroy_world(world) == 0 && st_destroy_rulebook(rules) == 0);
    REQUIRE(st_step(ai, 0.1F, &senses, &intent, 1) == 2);
    puts("The frozen C program has fought.");
    return 0;
}
