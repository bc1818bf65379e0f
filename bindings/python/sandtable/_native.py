"""Written by bindings/generator from the C headers. Change those, and run it again."""

import ctypes as c
from typing import Any


class Handle(c.Structure):
    _fields_ = [("id", c.c_uint64)]


class Vec2(c.Structure):
    _fields_ = [("x", c.c_float), ("y", c.c_float)]


class Vec3(c.Structure):
    _fields_ = [("x", c.c_float), ("y", c.c_float), ("z", c.c_float)]


class Box(c.Structure):
    _fields_ = [("min", Vec2), ("max", Vec2)]


class Physique(c.Structure):
    _fields_ = [("radius", c.c_float), ("standing", c.c_float), ("crouching", c.c_float), ("eye_drop", c.c_float)]


class Body(c.Structure):
    _fields_ = [("position", Vec3), ("velocity", Vec2), ("facing", c.c_float), ("stance", c.c_int32),
                ("health", c.c_float), ("armour", c.c_float), ("suppression", c.c_float), ("weapon", c.c_uint32),
                ("armour_gap", c.c_float)]


class Carried(c.Structure):
    _fields_ = [("weapon", c.c_uint32), ("rounds", c.c_int32), ("spare", c.c_int32), ("second_rounds", c.c_int32),
                ("second_spare", c.c_int32)]


class Setting(c.Structure):
    _fields_ = [("name", c.c_char_p), ("value", c.c_float)]


class CoverSlot(c.Structure):
    _fields_ = [("id", c.c_uint32), ("kind", c.c_int32), ("hide", Vec3), ("fire", Vec3), ("facing", Vec2)]


class CoverList(c.Structure):
    _fields_ = [("size", c.c_uint32), ("slots", c.POINTER(CoverSlot)), ("slot_count", c.c_uint32)]
    partners = {"slots": "slot_count"}


class Outline(c.Structure):
    _fields_ = [("size", c.c_uint32), ("corners", c.POINTER(Vec2)), ("corner_count", c.c_uint32),
                ("height", c.c_float), ("ground", c.c_float)]
    partners = {"corners": "corner_count"}


class Border(c.Structure):
    _fields_ = [("a", Vec3), ("b", Vec3)]


class CoverDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("outlines", c.POINTER(Outline)), ("outline_count", c.c_uint32),
                ("borders", c.POINTER(Border)), ("border_count", c.c_uint32), ("physique", Physique)]
    partners = {"outlines": "outline_count", "borders": "border_count"}


class SamplingDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("starts", c.POINTER(Vec3)), ("start_count", c.c_uint32),
                ("spacing", c.c_float), ("highest_step", c.c_float), ("physique", Physique)]
    partners = {"starts": "start_count"}


class RayQuery(c.Structure):
    _fields_ = [("size", c.c_uint32), ("start", Vec3), ("end", Vec3), ("kind", c.c_int32),
                ("clear_fraction", c.c_float)]


class RouteQuery(c.Structure):
    _fields_ = [("size", c.c_uint32), ("start", Vec3), ("end", Vec3), ("radius", c.c_float), ("height", c.c_float)]


class RouteLink(c.Structure):
    _fields_ = [("id", c.c_uint32), ("kind", c.c_int32), ("corner", c.c_uint32), ("width", c.c_float)]


class Route(c.Structure):
    _fields_ = [("size", c.c_uint32), ("status", c.c_int32), ("corners", c.POINTER(Vec3)),
                ("corner_count", c.c_uint32), ("links", c.POINTER(RouteLink)), ("link_count", c.c_uint32)]
    partners = {"corners": "corner_count", "links": "link_count"}


class FlightQuery(c.Structure):
    _fields_ = [("size", c.c_uint32), ("weapon", c.c_uint32), ("mode", c.c_uint32), ("start", Vec3),
                ("velocity", Vec3)]


class Flight(c.Structure):
    _fields_ = [("size", c.c_uint32), ("first_contact", Vec3), ("end", Vec3)]


class Budget(c.Structure):
    _fields_ = [("size", c.c_uint32), ("rays", c.c_uint32), ("routes", c.c_uint32), ("deferred", c.c_uint8)]


class ModeFacts(c.Structure):
    _fields_ = [("size", c.c_uint32), ("name", c.c_char_p), ("modes", c.c_uint32), ("equip", c.c_float),
                ("put_down", c.c_float), ("type", c.c_int32), ("trigger", c.c_int32), ("feed", c.c_uint32),
                ("magazine", c.c_int32), ("reload", c.c_float), ("cost", c.c_int32), ("burst", c.c_int32),
                ("pellets", c.c_int32), ("reach", c.c_float), ("refire", c.c_float), ("wind_up", c.c_float),
                ("damage", c.c_float), ("armour_effect", c.c_float), ("spread", c.c_float), ("loudness", c.c_float),
                ("speed", c.c_float), ("gravity", c.c_float), ("launch_pitch", c.c_float), ("fuse", c.c_float),
                ("bounce", c.c_float), ("thrown", c.c_uint8), ("blast_radius", c.c_float),
                ("smoke_radius", c.c_float), ("smoke_time", c.c_float)]


class Kit(c.Structure):
    _fields_ = [("size", c.c_uint32), ("skill", c.c_float), ("health", c.c_float), ("armour", c.c_float),
                ("side_armour", c.c_float), ("back_armour", c.c_float), ("specialty", c.c_int32),
                ("weapons", c.POINTER(Carried)), ("weapon_count", c.c_uint32), ("tuning", c.POINTER(Setting)),
                ("tuning_count", c.c_uint32), ("game_tuning", c.POINTER(Setting)), ("game_tuning_count", c.c_uint32)]
    partners = {"weapons": "weapon_count", "tuning": "tuning_count", "game_tuning": "game_tuning_count"}


class Zone(c.Structure):
    _fields_ = [("size", c.c_uint32), ("kind", c.c_int32), ("outline", c.POINTER(Vec2)),
                ("outline_count", c.c_uint32), ("kill_zone", c.POINTER(Vec2)), ("kill_zone_count", c.c_uint32),
                ("binding", c.c_float), ("has_ground", c.c_uint8), ("ground", c.c_float), ("tolerance", c.c_float)]
    partners = {"outline": "outline_count", "kill_zone": "kill_zone_count", "ground": "has_ground"}


class TeamDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("name", c.c_char_p), ("allies", c.POINTER(c.c_uint32)),
                ("ally_count", c.c_uint32), ("neutral", c.c_uint8)]
    partners = {"allies": "ally_count"}


class Rating(c.Structure):
    _fields_ = [("team", c.c_uint32), ("strength", c.c_float)]


class SquadDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("team", c.c_uint32), ("control", c.c_int32),
                ("has_goal", c.c_uint8), ("goal", Vec3), ("waypoints", c.POINTER(Vec3)),
                ("waypoint_count", c.c_uint32), ("patrol", c.POINTER(Vec3)), ("patrol_count", c.c_uint32),
                ("zones", c.POINTER(c.c_uint32)), ("zone_count", c.c_uint32), ("merges", c.c_uint8),
                ("courage", c.c_float), ("ratings", c.POINTER(Rating)), ("rating_count", c.c_uint32),
                ("alertness", c.c_int32), ("faction", c.c_char_p), ("manoeuvres", c.POINTER(Setting)),
                ("manoeuvre_count", c.c_uint32), ("tuning", c.POINTER(Setting)), ("tuning_count", c.c_uint32),
                ("fire", c.c_int32), ("follows_squad", c.c_uint32), ("follows_soldier", c.c_uint32)]
    partners = {"goal": "has_goal", "waypoints": "waypoint_count", "patrol": "patrol_count", "zones": "zone_count",
                "ratings": "rating_count", "manoeuvres": "manoeuvre_count", "tuning": "tuning_count"}


class SquadChange(c.Structure):
    _fields_ = [("size", c.c_uint32), ("has_fire", c.c_uint8), ("fire", c.c_int32), ("faction", c.c_char_p),
                ("has_goal", c.c_uint8), ("goal", Vec3), ("sets_zones", c.c_uint8), ("zones", c.POINTER(c.c_uint32)),
                ("zone_count", c.c_uint32), ("sets_leader", c.c_uint8), ("follows_squad", c.c_uint32),
                ("follows_soldier", c.c_uint32)]
    partners = {"fire": "has_fire", "goal": "has_goal", "zones": "zone_count"}


class BodyDef(c.Structure):
    _fields_ = [("physique", Physique), ("walk_speed", c.c_float), ("sprint_speed", c.c_float),
                ("turn_rate", c.c_float)]


class SoldierDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("squad", c.c_uint32), ("skill", c.c_float),
                ("specialty", c.c_int32), ("selector", c.c_char_p), ("role", c.c_char_p),
                ("tuning", c.POINTER(Setting)), ("tuning_count", c.c_uint32), ("has_body", c.c_uint8),
                ("body", BodyDef)]
    partners = {"tuning": "tuning_count", "body": "has_body"}


class Sighting(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("team", c.c_uint32), ("body", Body),
                ("visibility", c.c_float)]


class Sound(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("team", c.c_uint32), ("position", Vec3),
                ("uncertainty", c.c_float), ("gunfire", c.c_uint8)]


class Hazard(c.Structure):
    _fields_ = [("size", c.c_uint32), ("position", Vec3), ("radius", c.c_float)]


class Loot(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("position", Vec3), ("weapon", Carried)]


class Senses(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("body", Body), ("weapons", c.POINTER(Carried)),
                ("weapon_count", c.c_uint32), ("carry_limit", c.c_uint32), ("mode", c.c_uint32),
                ("weapon_state", c.c_int32), ("recoil", c.c_float), ("damage", c.c_float),
                ("sightings", c.POINTER(Sighting)), ("sighting_count", c.c_uint32), ("sounds", c.POINTER(Sound)),
                ("sound_count", c.c_uint32), ("hazards", c.POINTER(Hazard)), ("hazard_count", c.c_uint32),
                ("loot", c.POINTER(Loot)), ("loot_count", c.c_uint32), ("crossing", c.c_uint32)]
    partners = {"weapons": "weapon_count", "sightings": "sighting_count", "sounds": "sound_count",
                "hazards": "hazard_count", "loot": "loot_count"}


class Intent(c.Structure):
    _fields_ = [("size", c.c_uint32), ("move", Vec2), ("sprint", c.c_uint8), ("heading", c.c_float),
                ("pitch", c.c_float), ("stance", c.c_int32), ("trigger", c.c_uint8), ("power", c.c_float),
                ("reload", c.c_uint8), ("weapon", c.c_uint32), ("mode", c.c_uint32), ("drop", c.c_uint32),
                ("pick_up", c.c_uint32), ("use", c.c_uint32), ("lurk", c.c_uint8)]


class Belief(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("team", c.c_uint32), ("position", Vec3),
                ("uncertainty", c.c_float), ("age", c.c_float), ("source", c.c_int32), ("in_view", c.c_uint8),
                ("health", c.c_float), ("armour", c.c_float)]


class Report(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("body", Body), ("beliefs", c.POINTER(Belief)),
                ("belief_count", c.c_uint32), ("strength", c.c_float), ("range", c.c_float), ("has_shot", c.c_uint8)]
    partners = {"beliefs": "belief_count"}


class MoveOrder(c.Structure):
    _fields_ = [("size", c.c_uint32), ("role", c.c_int32), ("has_lane", c.c_uint8), ("lane", c.c_int32),
                ("has_spot", c.c_uint8), ("spot", CoverSlot), ("run", c.c_uint8), ("watch", Vec2),
                ("target", c.c_uint32), ("fire", c.c_int32), ("covering", c.c_uint32), ("confidence", c.c_int32)]
    partners = {"lane": "has_lane", "spot": "has_spot"}


class Frontline(c.Structure):
    _fields_ = [("origin", Vec2), ("direction", Vec2), ("width", c.c_float), ("own_depth", c.c_float),
                ("neutral_depth", c.c_float), ("enemy_depth", c.c_float), ("lanes", c.c_int32)]


class SoldierStatus(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("squad", c.c_uint32), ("role", c.c_int32),
                ("cover", c.c_uint32), ("has_lane", c.c_uint8), ("lane", c.c_int32), ("in_contact", c.c_uint8),
                ("action", c.c_int32), ("callout", c.c_int32), ("callout_age", c.c_float)]
    partners = {"lane": "has_lane"}


class SquadStatus(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("team", c.c_uint32), ("has_state", c.c_uint8),
                ("state", c.c_int32), ("has_frontline", c.c_uint8), ("frontline", Frontline),
                ("has_unreachable", c.c_uint8), ("unreachable", Vec3), ("fire", c.c_int32), ("holds_fire", c.c_uint8)]
    partners = {"state": "has_state", "frontline": "has_frontline", "unreachable": "has_unreachable"}


class Transfer(c.Structure):
    _fields_ = [("size", c.c_uint32), ("split", c.c_uint8), ("left", c.c_uint32), ("joined", c.c_uint32),
                ("soldier", c.c_uint32)]


class Status(c.Structure):
    _fields_ = [("size", c.c_uint32), ("soldiers", c.POINTER(SoldierStatus)), ("soldier_count", c.c_uint32),
                ("squads", c.POINTER(SquadStatus)), ("squad_count", c.c_uint32), ("transfers", c.POINTER(Transfer)),
                ("transfer_count", c.c_uint32), ("next_squad", c.c_uint32)]
    partners = {"soldiers": "soldier_count", "squads": "squad_count", "transfers": "transfer_count"}


class Queries(c.Structure):
    _fields_ = [("size", c.c_uint32), ("rays", c.POINTER(RayQuery)), ("ray_count", c.c_uint32),
                ("routes", c.POINTER(RouteQuery)), ("route_count", c.c_uint32)]
    partners = {"rays": "ray_count", "routes": "route_count"}


class CaptureDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("title", c.c_char_p), ("obstacles", c.POINTER(Outline)),
                ("obstacle_count", c.c_uint32)]
    partners = {"obstacles": "obstacle_count"}


class Shot(c.Structure):
    _fields_ = [("size", c.c_uint32), ("by", c.c_uint32), ("end", Vec3), ("hit", c.c_uint32), ("damage", c.c_float)]


class Option(c.Structure):
    _fields_ = [("size", c.c_uint32), ("weapon", c.c_uint32), ("mode", c.c_uint32), ("fitness", c.c_float),
                ("vetoed", c.c_uint8)]


class SelectorInput(c.Structure):
    _fields_ = [("size", c.c_uint32), ("soldier", c.c_uint32), ("body", Body), ("confidence", c.c_int32),
                ("target", c.c_uint32), ("usage", c.c_int32), ("distance", c.c_float), ("visible", c.c_uint8),
                ("urgent", c.c_uint8), ("stealth", c.c_uint8), ("weapons", c.POINTER(Carried)),
                ("weapon_count", c.c_uint32), ("beliefs", c.POINTER(Belief)), ("belief_count", c.c_uint32),
                ("options", c.POINTER(Option)), ("option_count", c.c_uint32)]
    partners = {"weapons": "weapon_count", "beliefs": "belief_count", "options": "option_count"}


class Scores(c.Structure):
    _fields_ = [("size", c.c_uint32), ("scores", c.POINTER(c.c_float)), ("score_count", c.c_uint32)]
    partners = {"scores": "score_count"}


class Member(c.Structure):
    _fields_ = [("size", c.c_uint32), ("id", c.c_uint32), ("body", Body), ("role", c.c_int32),
                ("available", c.c_uint8), ("ours", c.c_uint8), ("at_post", c.c_uint8)]


class SquadInput(c.Structure):
    _fields_ = [("size", c.c_uint32), ("time", c.c_double), ("soldier", c.c_uint32), ("body", Body),
                ("at_post", c.c_uint8), ("squad", c.c_uint32), ("memory", c.POINTER(c.c_double)),
                ("confidence", c.c_int32), ("has_state", c.c_uint8), ("state", c.c_int32),
                ("has_frontline", c.c_uint8), ("frontline", Frontline), ("members", c.POINTER(Member)),
                ("member_count", c.c_uint32), ("beliefs", c.POINTER(Belief)), ("belief_count", c.c_uint32)]
    partners = {"state": "has_state", "frontline": "has_frontline", "members": "member_count",
                "beliefs": "belief_count"}


class Traits(c.Structure):
    _fields_ = [("caution", c.c_float), ("fire_weight", c.c_float), ("suppresses", c.c_uint8),
                ("keeps_running", c.c_uint8), ("patient", c.c_uint8)]


class Post(c.Structure):
    _fields_ = [("size", c.c_uint32), ("has_place", c.c_uint8), ("place", Vec3), ("reach", c.c_float),
                ("run", c.c_uint8), ("target", c.c_uint32), ("soldier", c.c_uint32), ("traits", Traits)]
    partners = {"place": "has_place"}


class Bid(c.Structure):
    _fields_ = [("size", c.c_uint32), ("terms", c.POINTER(Setting)), ("term_count", c.c_uint32), ("why", c.c_char_p)]
    partners = {"terms": "term_count"}


class Lead(c.Structure):
    _fields_ = [("size", c.c_uint32), ("state", c.c_int32), ("why", c.c_char_p), ("posts", c.POINTER(Post)),
                ("post_count", c.c_uint32)]
    partners = {"posts": "post_count"}


class ActionInput(c.Structure):
    _fields_ = [("size", c.c_uint32), ("time", c.c_double), ("soldier", c.c_uint32), ("body", Body),
                ("memory", c.POINTER(c.c_double)), ("confidence", c.c_int32), ("role", c.c_int32),
                ("target", c.c_uint32), ("begun", c.c_uint8), ("since_hit", c.c_float),
                ("since_under_fire", c.c_float), ("beliefs", c.POINTER(Belief)), ("belief_count", c.c_uint32),
                ("event", c.c_int32)]
    partners = {"beliefs": "belief_count"}


class Verdict(c.Structure):
    _fields_ = [("size", c.c_uint32), ("wanted", c.c_uint8), ("why", c.c_char_p)]


class Controls(c.Structure):
    _fields_ = [("size", c.c_uint32), ("has_go_to", c.c_uint8), ("go_to", Vec3), ("sprint", c.c_uint8),
                ("stance", c.c_int32), ("has_look_at", c.c_uint8), ("look_at", Vec3), ("weapon", c.c_uint32),
                ("mode", c.c_uint32), ("trigger", c.c_uint8), ("reload", c.c_uint8)]
    partners = {"go_to": "has_go_to", "look_at": "has_look_at"}


RayFn: Any = c.CFUNCTYPE(c.c_float, c.c_void_p, c.POINTER(Vec3), c.POINTER(Vec3), c.c_int32)
WalkableFn: Any = c.CFUNCTYPE(c.c_uint8, c.c_void_p, c.POINTER(Vec3), c.POINTER(Vec3))
GroundFn: Any = c.CFUNCTYPE(c.c_uint8, c.c_void_p, c.POINTER(Vec3), c.c_float, c.POINTER(Vec3))
RouteFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(RouteQuery), c.POINTER(Route))
CoverFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(Vec3), c.c_float, c.POINTER(CoverList))
LinkFn: Any = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_uint32)
WaterFn: Any = c.CFUNCTYPE(c.c_uint8, c.c_void_p, c.POINTER(Vec3))
FlightFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(FlightQuery), c.POINTER(Flight))
WriteFn: Any = c.CFUNCTYPE(c.c_uint8, c.c_void_p, c.c_void_p, c.c_uint64)
PieceFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.c_uint32)
JobsFn: Any = c.CFUNCTYPE(None, c.c_void_p, PieceFn, c.c_void_p, c.c_uint32)
ScoreFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(SelectorInput), c.POINTER(Scores))
PostFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(SquadInput), c.POINTER(Post))
BidFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(SquadInput), c.POINTER(Bid))
LeadFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(SquadInput), c.POINTER(Lead))
DecideFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(ActionInput), c.POINTER(Verdict))
ActFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(ActionInput), c.POINTER(Controls))
NotifyFn: Any = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(ActionInput))


class WorldDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("user", c.c_void_p), ("bounds", Box), ("ray", RayFn), ("walkable", WalkableFn),
                ("nearest_ground", GroundFn), ("route", RouteFn), ("cover_near", CoverFn), ("link_state", LinkFn),
                ("in_water", WaterFn), ("flight", FlightFn)]


class SelectorDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("user", c.c_void_p), ("name", c.c_char_p), ("score", ScoreFn),
                ("min_interval", c.c_float), ("hold_while_firing", c.c_uint8)]


class RoleDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("user", c.c_void_p), ("name", c.c_char_p), ("post", PostFn),
                ("traits", Traits)]


class ActionDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("user", c.c_void_p), ("name", c.c_char_p), ("before", c.c_char_p),
                ("legs", c.c_uint8), ("eyes", c.c_uint8), ("weapon", c.c_uint8), ("decide", DecideFn),
                ("step", ActFn), ("notify", NotifyFn)]


class ManoeuvreDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("user", c.c_void_p), ("name", c.c_char_p), ("bid", BidFn), ("lead", LeadFn)]


class AiDef(c.Structure):
    _fields_ = [("size", c.c_uint32), ("seed", c.c_uint64), ("commander", c.c_uint8), ("keeps_decisions", c.c_uint8),
                ("physique", Physique), ("zones", c.POINTER(Zone)), ("zone_count", c.c_uint32),
                ("teams", c.POINTER(TeamDef)), ("team_count", c.c_uint32), ("selectors", c.POINTER(SelectorDef)),
                ("selector_count", c.c_uint32), ("roles", c.POINTER(RoleDef)), ("role_count", c.c_uint32),
                ("actions", c.POINTER(ActionDef)), ("action_count", c.c_uint32),
                ("manoeuvres", c.POINTER(ManoeuvreDef)), ("manoeuvre_count", c.c_uint32), ("run_jobs", JobsFn),
                ("jobs_user", c.c_void_p), ("threads", c.c_uint32)]
    partners = {"zones": "zone_count", "teams": "team_count", "selectors": "selector_count", "roles": "role_count",
                "actions": "action_count", "manoeuvres": "manoeuvre_count"}


# The result of each function, and then its parameters.
SIGNATURES: dict[str, list[Any]] = {
    "st_version": [c.c_char_p],
    "st_last_error": [c.c_char_p],
    "st_create_rulebook": [c.c_int32, c.c_char_p, c.POINTER(Handle)],
    "st_destroy_rulebook": [c.c_int32, Handle],
    "st_write_rulebook": [c.c_int32, Handle, c.POINTER(c.c_char_p)],
    "st_get_tunable": [c.c_int32, Handle, c.c_char_p, c.POINTER(c.c_float)],
    "st_set_tunable": [c.c_int32, Handle, c.c_char_p, c.c_float],
    "st_issue_weapon": [c.c_int32, Handle, c.c_char_p, c.POINTER(Carried)],
    "st_get_mode": [c.c_int32, Handle, c.c_uint32, c.c_uint32, c.POINTER(ModeFacts)],
    "st_get_kit": [c.c_int32, Handle, c.c_char_p, c.POINTER(Kit)],
    "st_get_callout": [c.c_int32, Handle, c.c_char_p, c.c_int32, c.POINTER(c.c_char_p)],
    "st_create_world": [c.c_int32, c.POINTER(WorldDef), c.POINTER(Handle)],
    "st_destroy_world": [c.c_int32, Handle],
    "st_sample_world": [c.c_int32, Handle, c.POINTER(SamplingDef)],
    "st_generate_cover": [c.c_int32, Handle, c.POINTER(CoverDef)],
    "st_find_route": [c.c_int32, Handle, c.POINTER(RouteQuery), c.POINTER(Route)],
    "st_create_ai": [c.c_int32, Handle, Handle, c.POINTER(AiDef), c.POINTER(Handle)],
    "st_destroy_ai": [c.c_int32, Handle],
    "st_apply_rulebook": [c.c_int32, Handle, Handle],
    "st_add_squad": [c.c_int32, Handle, c.POINTER(SquadDef)],
    "st_remove_squad": [c.c_int32, Handle, c.c_uint32],
    "st_add_soldier": [c.c_int32, Handle, c.POINTER(SoldierDef)],
    "st_update_soldier": [c.c_int32, Handle, c.POINTER(SoldierDef)],
    "st_remove_soldier": [c.c_int32, Handle, c.c_uint32, c.c_int32],
    "st_displace": [c.c_int32, Handle, c.c_uint32, c.POINTER(Vec3)],
    "st_set_driven": [c.c_int32, Handle, c.c_uint32, c.c_uint8],
    "st_step": [c.c_int32, Handle, c.c_float, c.POINTER(Senses), c.POINTER(Intent), c.c_uint32],
    "st_command": [c.c_int32, Handle, c.c_float, c.POINTER(Report), c.POINTER(MoveOrder), c.c_uint32],
    "st_order": [c.c_int32, Handle, c.c_uint32, c.POINTER(Vec3)],
    "st_hold": [c.c_int32, Handle, c.c_uint32, c.c_uint32],
    "st_halt": [c.c_int32, Handle, c.c_uint32],
    "st_rejoin": [c.c_int32, Handle, c.c_uint32],
    "st_change_squad": [c.c_int32, Handle, c.c_uint32, c.POINTER(SquadChange)],
    "st_set_deadline": [c.c_int32, Handle, c.c_uint32, c.POINTER(c.c_float)],
    "st_ground_changed": [c.c_int32, Handle, c.POINTER(Box)],
    "st_set_budget": [c.c_int32, Handle, c.POINTER(Budget)],
    "st_get_queries": [c.c_int32, Handle, c.POINTER(Queries)],
    "st_answer_rays": [c.c_int32, Handle, c.POINTER(RayQuery), c.c_uint32],
    "st_answer_route": [c.c_int32, Handle, c.POINTER(RouteQuery), c.POINTER(Route)],
    "st_get_status": [c.c_int32, Handle, c.POINTER(Status)],
    "st_explain": [c.c_int32, Handle, c.POINTER(c.c_char_p)],
    "st_save": [c.c_int32, Handle, c.POINTER(c.c_void_p), c.POINTER(c.c_uint64)],
    "st_load": [c.c_int32, Handle, c.c_void_p, c.c_uint64, c.POINTER(SoldierDef), c.c_uint32],
    "st_start_capture": [c.c_int32, Handle, c.POINTER(CaptureDef), WriteFn, c.c_void_p],
    "st_note_shot": [c.c_int32, Handle, c.POINTER(Shot)],
    "st_stop_capture": [c.c_int32, Handle],
}
