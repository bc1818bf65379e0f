"""Written by bindings/generator from the C headers. Change those, and run it again."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

__all__ = [
    "Result", "Stance", "WeaponState", "Usage", "FireType", "TriggerKind", "LineKind", "RouteStatus", "LinkKind",
    "LinkState", "CoverKind", "ZoneKind", "Control", "Alertness", "Specialty", "FireDiscipline", "Departure",
    "Confidence", "SquadState", "Role", "Action", "Callout", "BeliefSource", "FireOrder", "ActionEvent",
    "ManoeuvreState", "Vec2", "Vec3", "Box", "Physique", "Body", "Carried", "Setting", "CoverSlot", "CoverList",
    "Outline", "Border", "CoverDef", "SamplingDef", "RayQuery", "RouteQuery", "RouteLink", "Route", "FlightQuery",
    "Flight", "Budget", "ModeFacts", "Kit", "Zone", "TeamDef", "Rating", "SquadDef", "SquadChange", "BodyDef",
    "SoldierDef", "Sighting", "Sound", "Hazard", "Loot", "Senses", "Intent", "Belief", "Report", "MoveOrder",
    "Frontline", "SoldierStatus", "SquadStatus", "Transfer", "Status", "Queries", "CaptureDef", "Shot", "Option",
    "SelectorInput", "Scores", "Member", "SquadInput", "Traits", "Post", "Bid", "Lead", "ActionInput", "Verdict",
    "Controls"
]


class Result(IntEnum):
    """What a call has come to. `st_last_error` says more."""

    OK = 0
    BAD_ARGUMENT = 1
    STALE_ID = 2
    REFUSED = 3
    OUT_OF_MEMORY = 4


class Stance(IntEnum):
    """How a soldier stands."""

    STAND = 0
    CROUCH = 1


class WeaponState(IntEnum):
    """What the weapon in hand is doing."""

    INACTIVE = 0
    EQUIPPING = 1
    ACTIVE = 2
    FIRING = 3
    RELOADING = 4
    PUTTING_DOWN = 5


class Usage(IntEnum):
    """The job that a weapon is wanted for."""

    DIRECT = 0
    SPRAY = 1
    SUPPRESS = 2
    SNIPE = 3
    SCAN = 4
    LOB = 5


class FireType(IntEnum):
    """How a shot travels."""

    INSTANT = 0
    PROJECTILE = 1
    MELEE = 2
    BEAM = 3


class TriggerKind(IntEnum):
    """What one pull of the trigger does."""

    AUTO = 0
    SEMI = 1
    BURST = 2


class LineKind(IntEnum):
    """What a ray is tested for. Smoke stops sight and not a shot."""

    SIGHT = 0
    SHOT = 1


class RouteStatus(IntEnum):
    """A partial route ends as near as one can get. A pending one is asked for again."""

    COMPLETE = 0
    PARTIAL = 1
    PENDING = 2
    FAILED = 3


class LinkKind(IntEnum):
    """What a link is."""

    DOOR = 0
    LADDER = 1
    VAULT = 2
    DROP = 3


class LinkState(IntEnum):
    """How a link stands."""

    OPEN = 0
    CLOSED = 1
    LOCKED = 2
    GONE = 3


class CoverKind(IntEnum):
    """He crouches behind low cover, and steps out from behind high cover."""

    NONE = 0
    LOW = 1
    HIGH = 2


class ZoneKind(IntEnum):
    """What a zone is for."""

    DEFEND = 0
    HOME = 1
    FORTIFICATION = 2


class Control(IntEnum):
    """What leads a squad."""

    SQUAD = 0
    INDIVIDUAL = 1
    DUMMY = 2
    CAMPER = 3
    RUNNER = 4
    FLANKER = 5
    BRAWLER = 6
    CIVILIAN = 7


class Alertness(IntEnum):
    """How much a soldier has noticed."""

    UNAWARE = 0
    SUSPICIOUS = 1
    ALERT = 2


class Specialty(IntEnum):
    """How a soldier fights."""

    LINE = 0
    MARKSMAN = 1
    RUSHER = 2


class FireDiscipline(IntEnum):
    """When a squad may open fire."""

    FREE = 0
    RETURN = 1
    HOLD = 2
    AMBUSH = 3


class Departure(IntEnum):
    """How a soldier has left the fight."""

    KILLED = 0
    LEFT = 1


class Confidence(IntEnum):
    """How a soldier rates the odds."""

    PANICKED = 0
    WORRIED = 1
    NEUTRAL = 2
    CONFIDENT = 3
    HEROIC = 4


class SquadState(IntEnum):
    """The state of a squad."""

    ADVANCE = 0
    HOLD = 1
    SEARCH = 2
    REGROUP = 3
    PATROL = 4
    INVESTIGATE = 5
    FORM_UP = 6
    COMBAT = 7
    PRESS = 8
    RETREAT = 9
    LAST_STAND = 10


class Role(IntEnum):
    """The job that a squad has handed to a soldier."""

    IDLE = 0
    MARCHER = 1
    GUARD = 2
    LINE = 3
    COVERER = 4
    BOUNDER = 5
    WITHDRAWER = 6
    FORTIFIED = 7
    SOLO = 8
    FLANKER = 9
    MARKSMAN = 10
    RUSHER = 11
    PLAYER = 12
    CUSTOM = 13
    ASSAULTER = 14
    SENTRY = 15
    COMPANION = 16
    SWARMER = 17


class Action(IntEnum):
    """One word for all that a soldier is doing, for animation."""

    WATCH = 0
    MOVE = 1
    HIDE = 2
    AIM = 3
    FIRE = 4
    SUPPRESS = 5
    RELOAD = 6
    THROW = 7
    DODGE = 8
    PINNED = 9
    SCAN = 10
    FETCH = 11
    RECOVER = 12
    CUSTOM = 13
    OPEN = 14
    BREACH = 15
    CLIMB = 16
    VAULT = 17
    QUEUE = 18


class Callout(IntEnum):
    """What a soldier shouts."""

    NONE = 0
    CONTACT = 1
    RELOADING = 2
    FRAG_OUT = 3
    GRENADE = 4
    FLANKED = 5
    PINNED = 6
    MAN_DOWN = 7
    MOVING = 8
    COVERING = 9
    PUSH = 10
    FALL_BACK = 11
    LAST_STAND = 12
    SEARCH = 13
    FLANKING = 14
    ON_OUR_FLANK = 15
    WOUNDED = 16
    FORM_UP = 17
    JOINING = 18
    SUSPICIOUS = 19
    ALARM = 20
    ALL_CLEAR = 21
    STACK_UP = 22
    GOING_IN = 23
    ROOM_CLEAR = 24
    WATCH_THE_DOOR = 25
    SMOKE_OUT = 26
    TAKE_COVER = 27
    FLANK_SEEN = 28
    SPLIT_UP = 29
    NOBODY_HERE = 30
    OPEN_FIRE = 31
    WITH_YOU = 32
    HOLDING_HERE = 33
    GIVE_GROUND = 34
    SCATTER = 35
    RUN = 36


class BeliefSource(IntEnum):
    """How a soldier came to know of an enemy."""

    SEEN = 0
    HEARD = 1
    TOLD = 2


class FireOrder(IntEnum):
    """How a commander wants a soldier to fire."""

    AT_WILL = 0
    SUPPRESS = 1
    HOLD = 2


class ActionEvent(IntEnum):
    """What has happened to an action of the host's."""

    SUSPEND = 0
    RESUME = 1
    END = 2


class ManoeuvreState(IntEnum):
    """How a manoeuvre stands."""

    DECLINED = 0
    RUNNING = 1
    OUTSCORED = 2
    DONE = 3
    FAILED = 4


class Vec2(NamedTuple):
    """A point or direction on the ground plane."""

    x: float = 0
    y: float = 0


class Vec3(NamedTuple):
    """A point or direction with a height."""

    x: float = 0
    y: float = 0
    z: float = 0


@dataclass(slots=True)
class Box:
    """An axis-aligned rectangle on the ground plane."""

    min: Vec2 = Vec2()
    max: Vec2 = Vec2()


@dataclass(slots=True)
class Physique:
    """The size of a soldier."""

    radius: float = 0.27
    standing: float = 1.8
    crouching: float = 0.95
    # From the top of the head to the eye.
    eye_drop: float = 0.15


@dataclass(slots=True)
class Body:
    """What anyone can tell by looking at a soldier."""

    # Of the feet.
    position: Vec3 = Vec3()
    velocity: Vec2 = Vec2()
    # From +x toward +y. He holds his fire until this has followed his aim.
    facing: float = 0
    stance: Stance = Stance.STAND
    health: float = 100
    armour: float = 0
    # From 0 to 1.
    suppression: float = 0
    # In hand.
    weapon: int = 0
    # The share of his armour that his back lacks.
    armour_gap: float = 0


@dataclass(slots=True)
class Carried:
    """A weapon with its ammunition. Only a twin weapon has a second feed."""

    weapon: int = 0
    rounds: int = 0
    spare: int = 0
    second_rounds: int = 0
    second_spare: int = 0


@dataclass(slots=True)
class Setting:
    """A tunable with its value, or a manoeuvre with its weight, or a term of a bid."""

    name: str | None = None
    value: float = 0


@dataclass(slots=True)
class CoverSlot:
    """A place to shelter and fire from."""

    id: int = 0
    kind: CoverKind = CoverKind.NONE
    hide: Vec3 = Vec3()
    fire: Vec3 = Vec3()
    # A unit vector toward the obstacle.
    facing: Vec2 = Vec2()


@dataclass(slots=True)
class CoverList:
    """The cover near a place."""

    slots: Sequence[CoverSlot] = ()


@dataclass(slots=True)
class Outline:
    """An obstacle, seen from above."""

    corners: Sequence[Vec2] = ()
    height: float = 3
    # The z that it stands on.
    ground: float = 0


@dataclass(slots=True)
class Border:
    """A stretch of the edge of walkable ground. Its direction turned from +x toward +y points off that ground."""

    a: Vec3 = Vec3()
    b: Vec3 = Vec3()


@dataclass(slots=True)
class CoverDef:
    """What to find cover from: outlines, or for a level that has none, borders."""

    outlines: Sequence[Outline] = ()
    borders: Sequence[Border] = ()
    physique: Physique = field(default_factory=Physique)


@dataclass(slots=True)
class SamplingDef:
    """Where and how finely to find the ground by rays, for a host that has no navigation mesh."""

    # A place to stand on each piece of ground.
    starts: Sequence[Vec3] = ()
    spacing: float = 0.5
    highest_step: float = 0.45
    physique: Physique = field(default_factory=Physique)


@dataclass(slots=True)
class RayQuery:
    """A ray, with room for its answer."""

    start: Vec3 = Vec3()
    end: Vec3 = Vec3()
    kind: LineKind = LineKind.SIGHT
    # How much of the line is free, from its start.
    clear_fraction: float = 1


@dataclass(slots=True)
class RouteQuery:
    """A question for a route."""

    start: Vec3 = Vec3()
    end: Vec3 = Vec3()
    # Of whoever is to walk it. It and the height are 0 for the usual physique.
    radius: float = 0
    height: float = 0


@dataclass(slots=True)
class RouteLink:
    """A door, ladder, vault or drop on a route, from the corner of this index to the next."""

    id: int = 0
    kind: LinkKind = LinkKind.DOOR
    corner: int = 0
    width: float = 0


@dataclass(slots=True)
class Route:
    """The answer to a question for a route."""

    status: RouteStatus = RouteStatus.COMPLETE
    # Both ends included.
    corners: Sequence[Vec3] = ()
    links: Sequence[RouteLink] = ()


@dataclass(slots=True)
class FlightQuery:
    """A projectile to fly."""

    weapon: int = 0
    mode: int = 0
    start: Vec3 = Vec3()
    velocity: Vec3 = Vec3()


@dataclass(slots=True)
class Flight:
    """Where a projectile goes."""

    first_contact: Vec3 = Vec3()
    end: Vec3 = Vec3()


@dataclass(slots=True)
class Budget:
    """The most that the library asks of the level on one step."""

    rays: int = 32
    routes: int = 2
    # The host takes the queries after each step, and answers them when it can.
    deferred: bool = False


@dataclass(slots=True)
class ModeFacts:
    """What a host needs to know to fire one mode of a weapon."""

    name: str | None = None
    # How many the weapon has.
    modes: int = 0
    # Seconds.
    equip: float = 0
    put_down: float = 0
    type: FireType = FireType.INSTANT
    trigger: TriggerKind = TriggerKind.AUTO
    # 0, or 1 for the second half of a twin weapon.
    feed: int = 0
    magazine: int = 0
    reload: float = 0
    # Rounds that a shot uses.
    cost: int = 0
    burst: int = 0
    pellets: int = 0
    reach: float = 0
    refire: float = 0
    wind_up: float = 0
    damage: float = 0
    armour_effect: float = 0
    spread: float = 0
    loudness: float = 0
    # Of a projectile.
    speed: float = 0
    gravity: float = 0
    launch_pitch: float = 0
    fuse: float = 0
    bounce: float = 0
    thrown: bool = False
    blast_radius: float = 0
    smoke_radius: float = 0
    smoke_time: float = 0


@dataclass(slots=True)
class Kit:
    """What a kind of soldier is and carries."""

    skill: float = 0
    health: float = 0
    armour: float = 0
    side_armour: float = 0
    back_armour: float = 0
    specialty: Specialty = Specialty.LINE
    weapons: Sequence[Carried] = ()
    tuning: Sequence[Setting] = ()
    # Of bodies and senses, which is the host's to apply.
    game_tuning: Sequence[Setting] = ()


@dataclass(slots=True)
class Zone:
    """Ground that a squad defends, retreats to or mans."""

    kind: ZoneKind = ZoneKind.DEFEND
    outline: Sequence[Vec2] = ()
    kill_zone: Sequence[Vec2] = ()
    binding: float = 1
    ground: float | None = None
    tolerance: float = 1.5


@dataclass(slots=True)
class TeamDef:
    """How a team stands with the others, and what a capture calls it."""

    id: int = 0
    name: str | None = None
    allies: Sequence[int] = ()
    neutral: bool = False


@dataclass(slots=True)
class Rating:
    """How strong a squad takes the soldiers of a team to be, as a share of their true strength."""

    team: int = 0
    strength: float = 1


@dataclass(slots=True)
class SquadDef:
    """A squad."""

    id: int = 0
    team: int = 0
    control: Control = Control.SQUAD
    goal: Vec3 | None = None
    waypoints: Sequence[Vec3] = ()
    patrol: Sequence[Vec3] = ()
    zones: Sequence[int] = ()
    merges: bool = False
    courage: float = 1
    ratings: Sequence[Rating] = ()
    alertness: Alertness = Alertness.ALERT
    # The name of one in the rulebook.
    faction: str | None = None
    manoeuvres: Sequence[Setting] = ()
    tuning: Sequence[Setting] = ()
    fire: FireDiscipline = FireDiscipline.FREE
    follows_squad: int = 0
    follows_soldier: int = 0


@dataclass(slots=True)
class SquadChange:
    """New standing orders for a squad. Whatever is left out stays as it is."""

    fire: FireDiscipline | None = None
    faction: str | None = None
    goal: Vec3 | None = None
    sets_zones: bool = False
    zones: Sequence[int] = ()
    sets_leader: bool = False
    follows_squad: int = 0
    follows_soldier: int = 0


@dataclass(slots=True)
class BodyDef:
    """A body that differs from the usual one."""

    physique: Physique = field(default_factory=Physique)
    walk_speed: float = 3
    sprint_speed: float = 6
    # In degrees a second.
    turn_rate: float = 3600


@dataclass(slots=True)
class SoldierDef:
    """A soldier."""

    id: int = 0
    squad: int = 0
    # From 0 to 1.
    skill: float = 0.5
    specialty: Specialty = Specialty.LINE
    # The name of a vote table or a tree in the rulebook, or of a selector of the host's.
    selector: str | None = None
    # The name of a role of the host's.
    role: str | None = None
    tuning: Sequence[Setting] = ()
    body: BodyDef | None = None


@dataclass(slots=True)
class Sighting:
    """An enemy in view."""

    id: int = 0
    team: int = 0
    body: Body = field(default_factory=Body)
    # How much of him shows, from the head down.
    visibility: float = 1


@dataclass(slots=True)
class Sound:
    """An enemy who has given himself away by a noise or a shot."""

    id: int = 0
    team: int = 0
    position: Vec3 = Vec3()
    uncertainty: float = 0
    gunfire: bool = False


@dataclass(slots=True)
class Hazard:
    """A grenade, at the place where it will go off."""

    position: Vec3 = Vec3()
    radius: float = 0


@dataclass(slots=True)
class Loot:
    """Something to pick up. With no weapon, it is ammunition for whatever he carries."""

    id: int = 0
    position: Vec3 = Vec3()
    weapon: Carried = field(default_factory=Carried)


@dataclass(slots=True)
class Senses:
    """All that one soldier senses on one step."""

    id: int = 0
    body: Body = field(default_factory=Body)
    weapons: Sequence[Carried] = ()
    carry_limit: int = 10
    # Of the weapon in hand.
    mode: int = 0
    weapon_state: WeaponState = WeaponState.ACTIVE
    recoil: float = 0
    # Health lost since the last step.
    damage: float = 0
    sightings: Sequence[Sighting] = ()
    sounds: Sequence[Sound] = ()
    hazards: Sequence[Hazard] = ()
    loot: Sequence[Loot] = ()
    # The link that the host is carrying him over.
    crossing: int = 0


@dataclass(slots=True)
class Intent:
    """The buttons that one soldier presses on one step."""

    # Its length is a share of his top speed.
    move: Vec2 = Vec2()
    sprint: bool = False
    heading: float = 0
    pitch: float = 0
    stance: Stance = Stance.STAND
    trigger: bool = False
    # Of a throw.
    power: float = 1
    reload: bool = False
    # To have in hand; 0 keeps the present one.
    weapon: int = 0
    mode: int = 0
    drop: int = 0
    pick_up: int = 0
    # A link to open or cross.
    use: int = 0
    lurk: bool = False


@dataclass(slots=True)
class Belief:
    """What a soldier believes about one enemy."""

    id: int = 0
    team: int = 0
    position: Vec3 = Vec3()
    uncertainty: float = 0
    age: float = 0
    source: BeliefSource = BeliefSource.SEEN
    in_view: bool = False
    health: float = 100
    armour: float = 0


@dataclass(slots=True)
class Report:
    """One of the host's own soldiers, as a commander is told of him."""

    id: int = 0
    body: Body = field(default_factory=Body)
    beliefs: Sequence[Belief] = ()
    # Of his weapon.
    strength: float = 1
    range: float = 50
    has_shot: bool = False


@dataclass(slots=True)
class MoveOrder:
    """What a commander wants of one soldier."""

    role: Role = Role.IDLE
    lane: int | None = None
    spot: CoverSlot | None = None
    run: bool = False
    watch: Vec2 = Vec2()
    target: int = 0
    fire: FireOrder = FireOrder.AT_WILL
    covering: int = 0
    confidence: Confidence = Confidence.PANICKED


@dataclass(slots=True)
class Frontline:
    """Where a squad stands relative to its enemy."""

    origin: Vec2 = Vec2()
    direction: Vec2 = Vec2()
    width: float = 0
    own_depth: float = 0
    neutral_depth: float = 0
    enemy_depth: float = 0
    lanes: int = 0


@dataclass(slots=True)
class SoldierStatus:
    """Enough of a soldier's mind for animation and barks."""

    id: int = 0
    squad: int = 0
    role: Role = Role.IDLE
    cover: int = 0
    lane: int | None = None
    in_contact: bool = False
    action: Action = Action.WATCH
    # His latest, however old.
    callout: Callout = Callout.NONE
    callout_age: float = 0


@dataclass(slots=True)
class SquadStatus:
    """How a squad stands."""

    id: int = 0
    team: int = 0
    state: SquadState | None = None
    frontline: Frontline | None = None
    unreachable: Vec3 | None = None
    fire: FireDiscipline = FireDiscipline.FREE
    holds_fire: bool = False


@dataclass(slots=True)
class Transfer:
    """Soldiers have gone from one squad to another."""

    # As opposed to a merge.
    split: bool = False
    left: int = 0
    joined: int = 0
    soldier: int = 0


@dataclass(slots=True)
class Status:
    """Every soldier and squad, in order of id, with the merges and splits of the last step."""

    soldiers: Sequence[SoldierStatus] = ()
    squads: Sequence[SquadStatus] = ()
    transfers: Sequence[Transfer] = ()
    # An id that is free.
    next_squad: int = 0


@dataclass(slots=True)
class Queries:
    """What the last step wants to know, under a deferred budget."""

    rays: Sequence[RayQuery] = ()
    routes: Sequence[RouteQuery] = ()


@dataclass(slots=True)
class CaptureDef:
    """What the debugger needs of the host, and the AI does not."""

    title: str | None = None
    obstacles: Sequence[Outline] = ()


@dataclass(slots=True)
class Shot:
    """A shot of the host's, for the debugger to draw."""

    by: int = 0
    end: Vec3 = Vec3()
    hit: int = 0
    damage: float = 0


@dataclass(slots=True)
class Option:
    """One mode of a carried weapon."""

    weapon: int = 0
    mode: int = 0
    fitness: float = 0
    vetoed: bool = False


@dataclass(slots=True)
class SelectorInput:
    """What a selector may know."""

    soldier: int = 0
    body: Body = field(default_factory=Body)
    confidence: Confidence = Confidence.PANICKED
    target: int = 0
    usage: Usage = Usage.DIRECT
    distance: float = 0
    visible: bool = False
    urgent: bool = False
    stealth: bool = False
    weapons: Sequence[Carried] = ()
    beliefs: Sequence[Belief] = ()
    options: Sequence[Option] = ()


@dataclass(slots=True)
class Scores:
    """A selector's answer. With no scores, he chooses by fitness."""

    # One for each option.
    scores: Sequence[float] = ()


@dataclass(slots=True)
class Member:
    """A member of a squad. The last three fields are only for a manoeuvre."""

    id: int = 0
    body: Body = field(default_factory=Body)
    role: Role = Role.IDLE
    available: bool = False
    ours: bool = False
    at_post: bool = False


@dataclass(slots=True)
class SquadInput:
    """What a role or a manoeuvre may know. Only a role has a soldier, and only a manoeuvre a squad and a memory."""

    time: float = 0
    soldier: int = 0
    body: Body = field(default_factory=Body)
    at_post: bool = False
    squad: int = 0
    # Eight numbers, which are saved with the AI's state.
    memory: MutableSequence[float] = field(default_factory=list)
    confidence: Confidence = Confidence.PANICKED
    state: SquadState | None = None
    frontline: Frontline | None = None
    members: Sequence[Member] = ()
    beliefs: Sequence[Belief] = ()


@dataclass(slots=True)
class Traits:
    """How a soldier carries out a posting."""

    caution: float = 1
    fire_weight: float = 1
    suppresses: bool = False
    keeps_running: bool = False
    patient: bool = False


@dataclass(slots=True)
class Post:
    """Where a role or a manoeuvre sends a soldier. Only a manoeuvre gives the soldier and the traits here."""

    place: Vec3 | None = None
    # How far from the place he may look for cover.
    reach: float = 0
    run: bool = True
    target: int = 0
    soldier: int = 0
    traits: Traits = field(default_factory=Traits)


@dataclass(slots=True)
class Bid:
    """How much a manoeuvre is worth now. With no terms it declines."""

    terms: Sequence[Setting] = ()
    why: str | None = None


@dataclass(slots=True)
class Lead:
    """How a manoeuvre has got on, and whom it claims until the next thought."""

    state: ManoeuvreState = ManoeuvreState.RUNNING
    why: str | None = None
    posts: Sequence[Post] = ()


@dataclass(slots=True)
class ActionInput:
    """What an action may know."""

    time: float = 0
    soldier: int = 0
    body: Body = field(default_factory=Body)
    # Eight numbers, which are saved with the AI's state.
    memory: MutableSequence[float] = field(default_factory=list)
    confidence: Confidence = Confidence.PANICKED
    role: Role = Role.IDLE
    target: int = 0
    begun: bool = False
    since_hit: float = 0
    since_under_fire: float = 0
    beliefs: Sequence[Belief] = ()
    # Only for `notify`.
    event: ActionEvent = ActionEvent.SUSPEND


@dataclass(slots=True)
class Verdict:
    """Whether an action wants the soldier, and why."""

    wanted: bool = False
    why: str | None = None


@dataclass(slots=True)
class Controls:
    """What an action has a soldier do on one step."""

    go_to: Vec3 | None = None
    sprint: bool = False
    stance: Stance = Stance.STAND
    look_at: Vec3 | None = None
    weapon: int = 0
    mode: int = 0
    trigger: bool = False
    reload: bool = False
