// The enumerations of Sandtable's C API. A later release may add values at the end of any.
#ifndef SANDTABLE_ENUMS_H
#define SANDTABLE_ENUMS_H

#include <stdint.h>

/// What a call has come to. `st_last_error` says more.
typedef int32_t st_result;
enum {
    ST_RESULT_OK,
    ST_RESULT_BAD_ARGUMENT, ///< A null, a struct whose size is not set, or a name that is unknown.
    ST_RESULT_STALE_ID,     ///< The object has been destroyed, or was never made.
    ST_RESULT_REFUSED,      ///< The library has found a value unsound, or cannot do that now.
    ST_RESULT_OUT_OF_MEMORY
};

/// How a soldier stands.
typedef int32_t st_stance;
enum { ST_STANCE_STAND, ST_STANCE_CROUCH };

/// What the weapon in hand is doing.
typedef int32_t st_weapon_state;
enum {
    ST_WEAPON_STATE_INACTIVE,
    ST_WEAPON_STATE_EQUIPPING,
    ST_WEAPON_STATE_ACTIVE,
    ST_WEAPON_STATE_FIRING,
    ST_WEAPON_STATE_RELOADING,
    ST_WEAPON_STATE_PUTTING_DOWN
};

/// The job that a weapon is wanted for.
typedef int32_t st_usage;
enum { ST_USAGE_DIRECT, ST_USAGE_SPRAY, ST_USAGE_SUPPRESS, ST_USAGE_SNIPE, ST_USAGE_SCAN, ST_USAGE_LOB };

/// How a shot travels.
typedef int32_t st_fire_type;
enum { ST_FIRE_TYPE_INSTANT, ST_FIRE_TYPE_PROJECTILE, ST_FIRE_TYPE_MELEE, ST_FIRE_TYPE_BEAM };

/// What one pull of the trigger does.
typedef int32_t st_trigger_kind;
enum { ST_TRIGGER_KIND_AUTO, ST_TRIGGER_KIND_SEMI, ST_TRIGGER_KIND_BURST };

/// What a ray is tested for. Smoke stops sight and not a shot.
typedef int32_t st_line_kind;
enum { ST_LINE_KIND_SIGHT, ST_LINE_KIND_SHOT };

/// A partial route ends as near as one can get. A pending one is asked for again.
typedef int32_t st_route_status;
enum { ST_ROUTE_STATUS_COMPLETE, ST_ROUTE_STATUS_PARTIAL, ST_ROUTE_STATUS_PENDING, ST_ROUTE_STATUS_FAILED };

/// What a link is.
typedef int32_t st_link_kind;
enum { ST_LINK_KIND_DOOR, ST_LINK_KIND_LADDER, ST_LINK_KIND_VAULT, ST_LINK_KIND_DROP };

/// How a link stands.
typedef int32_t st_link_state;
enum { ST_LINK_STATE_OPEN, ST_LINK_STATE_CLOSED, ST_LINK_STATE_LOCKED, ST_LINK_STATE_GONE };

/// He crouches behind low cover, and steps out from behind high cover.
typedef int32_t st_cover_kind;
enum { ST_COVER_KIND_NONE, ST_COVER_KIND_LOW, ST_COVER_KIND_HIGH };

/// What a zone is for.
typedef int32_t st_zone_kind;
enum { ST_ZONE_KIND_DEFEND, ST_ZONE_KIND_HOME, ST_ZONE_KIND_FORTIFICATION };

/// What leads a squad.
typedef int32_t st_control;
enum {
    ST_CONTROL_SQUAD,
    ST_CONTROL_INDIVIDUAL,
    ST_CONTROL_DUMMY,
    ST_CONTROL_CAMPER,
    ST_CONTROL_RUNNER,
    ST_CONTROL_FLANKER,
    ST_CONTROL_BRAWLER,
    ST_CONTROL_CIVILIAN
};

/// How much a soldier has noticed.
typedef int32_t st_alertness;
enum { ST_ALERTNESS_UNAWARE, ST_ALERTNESS_SUSPICIOUS, ST_ALERTNESS_ALERT };

/// How a soldier fights.
typedef int32_t st_specialty;
enum { ST_SPECIALTY_LINE, ST_SPECIALTY_MARKSMAN, ST_SPECIALTY_RUSHER };

/// When a squad may open fire.
typedef int32_t st_fire_discipline;
enum {
    ST_FIRE_DISCIPLINE_FREE,
    ST_FIRE_DISCIPLINE_RETURN,
    ST_FIRE_DISCIPLINE_HOLD,
    ST_FIRE_DISCIPLINE_AMBUSH
};

/// How a soldier has left the fight.
typedef int32_t st_departure;
enum { ST_DEPARTURE_KILLED, ST_DEPARTURE_LEFT };

/// How a soldier rates the odds.
typedef int32_t st_confidence;
enum {
    ST_CONFIDENCE_PANICKED,
    ST_CONFIDENCE_WORRIED,
    ST_CONFIDENCE_NEUTRAL,
    ST_CONFIDENCE_CONFIDENT,
    ST_CONFIDENCE_HEROIC
};

/// The state of a squad.
typedef int32_t st_squad_state;
enum {
    ST_SQUAD_STATE_ADVANCE,
    ST_SQUAD_STATE_HOLD,
    ST_SQUAD_STATE_SEARCH,
    ST_SQUAD_STATE_REGROUP,
    ST_SQUAD_STATE_PATROL,
    ST_SQUAD_STATE_INVESTIGATE,
    ST_SQUAD_STATE_FORM_UP,
    ST_SQUAD_STATE_COMBAT,
    ST_SQUAD_STATE_PRESS,
    ST_SQUAD_STATE_RETREAT,
    ST_SQUAD_STATE_LAST_STAND
};

/// The job that a squad has handed to a soldier.
typedef int32_t st_role;
enum {
    ST_ROLE_IDLE,
    ST_ROLE_MARCHER,
    ST_ROLE_GUARD,
    ST_ROLE_LINE,
    ST_ROLE_COVERER,
    ST_ROLE_BOUNDER,
    ST_ROLE_WITHDRAWER,
    ST_ROLE_FORTIFIED,
    ST_ROLE_SOLO,
    ST_ROLE_FLANKER,
    ST_ROLE_MARKSMAN,
    ST_ROLE_RUSHER,
    ST_ROLE_PLAYER,
    ST_ROLE_CUSTOM,
    ST_ROLE_ASSAULTER,
    ST_ROLE_SENTRY,
    ST_ROLE_COMPANION,
    ST_ROLE_SWARMER
};

/// One word for all that a soldier is doing, for animation.
typedef int32_t st_action;
enum {
    ST_ACTION_WATCH,
    ST_ACTION_MOVE,
    ST_ACTION_HIDE,
    ST_ACTION_AIM,
    ST_ACTION_FIRE,
    ST_ACTION_SUPPRESS,
    ST_ACTION_RELOAD,
    ST_ACTION_THROW,
    ST_ACTION_DODGE,
    ST_ACTION_PINNED,
    ST_ACTION_SCAN,
    ST_ACTION_FETCH,
    ST_ACTION_RECOVER,
    ST_ACTION_CUSTOM,
    ST_ACTION_OPEN,
    ST_ACTION_BREACH,
    ST_ACTION_CLIMB,
    ST_ACTION_VAULT,
    ST_ACTION_QUEUE
};

/// What a soldier shouts.
typedef int32_t st_callout;
enum {
    ST_CALLOUT_NONE,
    ST_CALLOUT_CONTACT,
    ST_CALLOUT_RELOADING,
    ST_CALLOUT_FRAG_OUT,
    ST_CALLOUT_GRENADE,
    ST_CALLOUT_FLANKED,
    ST_CALLOUT_PINNED,
    ST_CALLOUT_MAN_DOWN,
    ST_CALLOUT_MOVING,
    ST_CALLOUT_COVERING,
    ST_CALLOUT_PUSH,
    ST_CALLOUT_FALL_BACK,
    ST_CALLOUT_LAST_STAND,
    ST_CALLOUT_SEARCH,
    ST_CALLOUT_FLANKING,
    ST_CALLOUT_ON_OUR_FLANK,
    ST_CALLOUT_WOUNDED,
    ST_CALLOUT_FORM_UP,
    ST_CALLOUT_JOINING,
    ST_CALLOUT_SUSPICIOUS,
    ST_CALLOUT_ALARM,
    ST_CALLOUT_ALL_CLEAR,
    ST_CALLOUT_STACK_UP,
    ST_CALLOUT_GOING_IN,
    ST_CALLOUT_ROOM_CLEAR,
    ST_CALLOUT_WATCH_THE_DOOR,
    ST_CALLOUT_SMOKE_OUT,
    ST_CALLOUT_TAKE_COVER,
    ST_CALLOUT_FLANK_SEEN,
    ST_CALLOUT_SPLIT_UP,
    ST_CALLOUT_NOBODY_HERE,
    ST_CALLOUT_OPEN_FIRE,
    ST_CALLOUT_WITH_YOU,
    ST_CALLOUT_HOLDING_HERE,
    ST_CALLOUT_GIVE_GROUND,
    ST_CALLOUT_SCATTER,
    ST_CALLOUT_RUN
};

/// How a soldier came to know of an enemy.
typedef int32_t st_belief_source;
enum { ST_BELIEF_SOURCE_SEEN, ST_BELIEF_SOURCE_HEARD, ST_BELIEF_SOURCE_TOLD };

/// How a commander wants a soldier to fire.
typedef int32_t st_fire_order;
enum { ST_FIRE_ORDER_AT_WILL, ST_FIRE_ORDER_SUPPRESS, ST_FIRE_ORDER_HOLD };

/// What has happened to an action of the host's.
typedef int32_t st_action_event;
enum { ST_ACTION_EVENT_SUSPEND, ST_ACTION_EVENT_RESUME, ST_ACTION_EVENT_END };

/// How a manoeuvre stands.
typedef int32_t st_manoeuvre_state;
enum {
    ST_MANOEUVRE_STATE_DECLINED,
    ST_MANOEUVRE_STATE_RUNNING,
    ST_MANOEUVRE_STATE_OUTSCORED,
    ST_MANOEUVRE_STATE_DONE,
    ST_MANOEUVRE_STATE_FAILED
};

#endif
