// Written by bindings/generator from the C headers. Change those, and run it again.
using System.Collections.Generic;
using Sandtable.Native;

namespace Sandtable
{
    /// <summary>What a call has come to. `st_last_error` says more.</summary>
    public enum Result
    {
        Ok,
        BadArgument,
        StaleId,
        Refused,
        OutOfMemory,
    }

    /// <summary>How a soldier stands.</summary>
    public enum Stance
    {
        Stand,
        Crouch,
    }

    /// <summary>What the weapon in hand is doing.</summary>
    public enum WeaponState
    {
        Inactive,
        Equipping,
        Active,
        Firing,
        Reloading,
        PuttingDown,
    }

    /// <summary>The job that a weapon is wanted for.</summary>
    public enum Usage
    {
        Direct,
        Spray,
        Suppress,
        Snipe,
        Scan,
        Lob,
    }

    /// <summary>How a shot travels.</summary>
    public enum FireType
    {
        Instant,
        Projectile,
        Melee,
        Beam,
    }

    /// <summary>What one pull of the trigger does.</summary>
    public enum TriggerKind
    {
        Auto,
        Semi,
        Burst,
    }

    /// <summary>What a ray is tested for. Smoke stops sight and not a shot.</summary>
    public enum LineKind
    {
        Sight,
        Shot,
    }

    /// <summary>A partial route ends as near as one can get. A pending one is asked for again.</summary>
    public enum RouteStatus
    {
        Complete,
        Partial,
        Pending,
        Failed,
    }

    /// <summary>What a link is.</summary>
    public enum LinkKind
    {
        Door,
        Ladder,
        Vault,
        Drop,
    }

    /// <summary>How a link stands.</summary>
    public enum LinkState
    {
        Open,
        Closed,
        Locked,
        Gone,
    }

    /// <summary>He crouches behind low cover, and steps out from behind high cover.</summary>
    public enum CoverKind
    {
        None,
        Low,
        High,
    }

    /// <summary>What a zone is for.</summary>
    public enum ZoneKind
    {
        Defend,
        Home,
        Fortification,
    }

    /// <summary>What leads a squad.</summary>
    public enum Control
    {
        Squad,
        Individual,
        Dummy,
        Camper,
        Runner,
        Flanker,
        Brawler,
        Civilian,
    }

    /// <summary>How much a soldier has noticed.</summary>
    public enum Alertness
    {
        Unaware,
        Suspicious,
        Alert,
    }

    /// <summary>How a soldier fights.</summary>
    public enum Specialty
    {
        Line,
        Marksman,
        Rusher,
    }

    /// <summary>When a squad may open fire.</summary>
    public enum FireDiscipline
    {
        Free,
        Return,
        Hold,
        Ambush,
    }

    /// <summary>How a soldier has left the fight.</summary>
    public enum Departure
    {
        Killed,
        Left,
    }

    /// <summary>How a soldier rates the odds.</summary>
    public enum Confidence
    {
        Panicked,
        Worried,
        Neutral,
        Confident,
        Heroic,
    }

    /// <summary>The state of a squad.</summary>
    public enum SquadState
    {
        Advance,
        Hold,
        Search,
        Regroup,
        Patrol,
        Investigate,
        FormUp,
        Combat,
        Press,
        Retreat,
        LastStand,
    }

    /// <summary>The job that a squad has handed to a soldier.</summary>
    public enum Role
    {
        Idle,
        Marcher,
        Guard,
        Line,
        Coverer,
        Bounder,
        Withdrawer,
        Fortified,
        Solo,
        Flanker,
        Marksman,
        Rusher,
        Player,
        Custom,
        Assaulter,
        Sentry,
        Companion,
        Swarmer,
    }

    /// <summary>One word for all that a soldier is doing, for animation.</summary>
    public enum SoldierAction
    {
        Watch,
        Move,
        Hide,
        Aim,
        Fire,
        Suppress,
        Reload,
        Throw,
        Dodge,
        Pinned,
        Scan,
        Fetch,
        Recover,
        Custom,
        Open,
        Breach,
        Climb,
        Vault,
        Queue,
    }

    /// <summary>What a soldier shouts.</summary>
    public enum Callout
    {
        None,
        Contact,
        Reloading,
        FragOut,
        Grenade,
        Flanked,
        Pinned,
        ManDown,
        Moving,
        Covering,
        Push,
        FallBack,
        LastStand,
        Search,
        Flanking,
        OnOurFlank,
        Wounded,
        FormUp,
        Joining,
        Suspicious,
        Alarm,
        AllClear,
        StackUp,
        GoingIn,
        RoomClear,
        WatchTheDoor,
        SmokeOut,
        TakeCover,
        FlankSeen,
        SplitUp,
        NobodyHere,
        OpenFire,
        WithYou,
        HoldingHere,
        GiveGround,
        Scatter,
        Run,
    }

    /// <summary>How a soldier came to know of an enemy.</summary>
    public enum BeliefSource
    {
        Seen,
        Heard,
        Told,
    }

    /// <summary>How a commander wants a soldier to fire.</summary>
    public enum FireOrder
    {
        AtWill,
        Suppress,
        Hold,
    }

    /// <summary>What has happened to an action of the host's.</summary>
    public enum ActionEvent
    {
        Suspend,
        Resume,
        End,
    }

    /// <summary>How a manoeuvre stands.</summary>
    public enum ManoeuvreState
    {
        Declined,
        Running,
        Outscored,
        Done,
        Failed,
    }

    /// <summary>A point or direction on the ground plane.</summary>
    public unsafe partial struct Vec2
    {
        public float X;
        public float Y;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Vec2 Default => new Vec2 {  };

        internal st_vec2 ToNative(Arena arena)
        {
            var native = new st_vec2();
            native.@x = X;
            native.@y = Y;
            return native;
        }

        internal void Read(st_vec2 native)
        {
            X = native.@x;
            Y = native.@y;
        }

        internal static Vec2 From(st_vec2 native) { var value = new Vec2(); value.Read(native); return value; }
    }

    /// <summary>A point or direction with a height.</summary>
    public unsafe partial struct Vec3
    {
        public float X;
        public float Y;
        public float Z;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Vec3 Default => new Vec3 {  };

        internal st_vec3 ToNative(Arena arena)
        {
            var native = new st_vec3();
            native.@x = X;
            native.@y = Y;
            native.@z = Z;
            return native;
        }

        internal void Read(st_vec3 native)
        {
            X = native.@x;
            Y = native.@y;
            Z = native.@z;
        }

        internal static Vec3 From(st_vec3 native) { var value = new Vec3(); value.Read(native); return value; }
    }

    /// <summary>An axis-aligned rectangle on the ground plane.</summary>
    public unsafe partial struct Box
    {
        public Vec2 Min;
        public Vec2 Max;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Box Default => new Box { Min = Vec2.Default, Max = Vec2.Default };

        internal st_box ToNative(Arena arena)
        {
            var native = new st_box();
            native.@min = Min.ToNative(arena);
            native.@max = Max.ToNative(arena);
            return native;
        }

        internal void Read(st_box native)
        {
            Min = global::Sandtable.Vec2.From(native.@min);
            Max = global::Sandtable.Vec2.From(native.@max);
        }

        internal static Box From(st_box native) { var value = new Box(); value.Read(native); return value; }
    }

    /// <summary>The size of a soldier.</summary>
    public unsafe partial struct Physique
    {
        /// <summary>Default 0.27.</summary>
        public float Radius;
        /// <summary>Default 1.8.</summary>
        public float Standing;
        /// <summary>Default 0.95.</summary>
        public float Crouching;
        /// <summary>From the top of the head to the eye. Default 0.15.</summary>
        public float EyeDrop;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Physique Default => new Physique { Radius = 0.27f, Standing = 1.8f, Crouching = 0.95f, EyeDrop = 0.15f };

        internal st_physique ToNative(Arena arena)
        {
            var native = new st_physique();
            native.@radius = Radius;
            native.@standing = Standing;
            native.@crouching = Crouching;
            native.@eye_drop = EyeDrop;
            return native;
        }

        internal void Read(st_physique native)
        {
            Radius = native.@radius;
            Standing = native.@standing;
            Crouching = native.@crouching;
            EyeDrop = native.@eye_drop;
        }

        internal static Physique From(st_physique native) { var value = new Physique(); value.Read(native); return value; }
    }

    /// <summary>What anyone can tell by looking at a soldier.</summary>
    public unsafe partial struct Body
    {
        /// <summary>Of the feet.</summary>
        public Vec3 Position;
        public Vec2 Velocity;
        /// <summary>From +x toward +y. He holds his fire until this has followed his aim.</summary>
        public float Facing;
        public Stance Stance;
        /// <summary>Default 100.</summary>
        public float Health;
        public float Armour;
        /// <summary>From 0 to 1.</summary>
        public float Suppression;
        /// <summary>In hand.</summary>
        public uint Weapon;
        /// <summary>The share of his armour that his back lacks.</summary>
        public float ArmourGap;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Body Default => new Body { Position = Vec3.Default, Velocity = Vec2.Default, Health = 100f };

        internal st_body ToNative(Arena arena)
        {
            var native = new st_body();
            native.@position = Position.ToNative(arena);
            native.@velocity = Velocity.ToNative(arena);
            native.@facing = Facing;
            native.@stance = Stance;
            native.@health = Health;
            native.@armour = Armour;
            native.@suppression = Suppression;
            native.@weapon = Weapon;
            native.@armour_gap = ArmourGap;
            return native;
        }

        internal void Read(st_body native)
        {
            Position = global::Sandtable.Vec3.From(native.@position);
            Velocity = global::Sandtable.Vec2.From(native.@velocity);
            Facing = native.@facing;
            Stance = native.@stance;
            Health = native.@health;
            Armour = native.@armour;
            Suppression = native.@suppression;
            Weapon = native.@weapon;
            ArmourGap = native.@armour_gap;
        }

        internal static Body From(st_body native) { var value = new Body(); value.Read(native); return value; }
    }

    /// <summary>A weapon with its ammunition. Only a twin weapon has a second feed.</summary>
    public unsafe partial struct Carried
    {
        public uint Weapon;
        public int Rounds;
        public int Spare;
        public int SecondRounds;
        public int SecondSpare;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Carried Default => new Carried {  };

        internal st_carried ToNative(Arena arena)
        {
            var native = new st_carried();
            native.@weapon = Weapon;
            native.@rounds = Rounds;
            native.@spare = Spare;
            native.@second_rounds = SecondRounds;
            native.@second_spare = SecondSpare;
            return native;
        }

        internal void Read(st_carried native)
        {
            Weapon = native.@weapon;
            Rounds = native.@rounds;
            Spare = native.@spare;
            SecondRounds = native.@second_rounds;
            SecondSpare = native.@second_spare;
        }

        internal static Carried From(st_carried native) { var value = new Carried(); value.Read(native); return value; }
    }

    /// <summary>A tunable with its value, or a manoeuvre with its weight, or a term of a bid.</summary>
    public unsafe partial struct Setting
    {
        public string Name;
        public float Value;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Setting Default => new Setting {  };

        internal st_setting ToNative(Arena arena)
        {
            var native = new st_setting();
            native.@name = arena.Text(Name);
            native.@value = Value;
            return native;
        }

        internal void Read(st_setting native)
        {
            Name = Arena.ReadText(native.@name);
            Value = native.@value;
        }

        internal static Setting From(st_setting native) { var value = new Setting(); value.Read(native); return value; }
    }

    /// <summary>A place to shelter and fire from.</summary>
    public unsafe partial struct CoverSlot
    {
        public uint Id;
        public CoverKind Kind;
        public Vec3 Hide;
        public Vec3 Fire;
        /// <summary>A unit vector toward the obstacle.</summary>
        public Vec2 Facing;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static CoverSlot Default => new CoverSlot { Hide = Vec3.Default, Fire = Vec3.Default, Facing = Vec2.Default };

        internal st_cover_slot ToNative(Arena arena)
        {
            var native = new st_cover_slot();
            native.@id = Id;
            native.@kind = Kind;
            native.@hide = Hide.ToNative(arena);
            native.@fire = Fire.ToNative(arena);
            native.@facing = Facing.ToNative(arena);
            return native;
        }

        internal void Read(st_cover_slot native)
        {
            Id = native.@id;
            Kind = native.@kind;
            Hide = global::Sandtable.Vec3.From(native.@hide);
            Fire = global::Sandtable.Vec3.From(native.@fire);
            Facing = global::Sandtable.Vec2.From(native.@facing);
        }

        internal static CoverSlot From(st_cover_slot native) { var value = new CoverSlot(); value.Read(native); return value; }
    }

    /// <summary>The cover near a place.</summary>
    public sealed unsafe class CoverList
    {
        public readonly List<CoverSlot> Slots = new List<CoverSlot>();

        internal st_cover_list ToNative(Arena arena)
        {
            var native = new st_cover_list();
            native.size = (uint)sizeof(st_cover_list);
            native.slot_count = (uint)Slots.Count;
            native.@slots = (st_cover_slot*)arena.Take(Slots.Count * sizeof(st_cover_slot));
            for (int i = 0; i < Slots.Count; ++i) native.@slots[i] = Slots[i].ToNative(arena);
            return native;
        }

        internal void Read(st_cover_list native)
        {
            Slots.Clear();
            for (int i = 0; i < native.slot_count; ++i) Slots.Add(global::Sandtable.CoverSlot.From(native.@slots[i]));
        }

        internal static CoverList From(st_cover_list native) { var value = new CoverList(); value.Read(native); return value; }
    }

    /// <summary>An obstacle, seen from above.</summary>
    public sealed unsafe class Outline
    {
        public readonly List<Vec2> Corners = new List<Vec2>();
        /// <summary>Default 3.</summary>
        public float Height = 3f;
        /// <summary>The z that it stands on.</summary>
        public float Ground;

        internal st_outline ToNative(Arena arena)
        {
            var native = new st_outline();
            native.size = (uint)sizeof(st_outline);
            native.corner_count = (uint)Corners.Count;
            native.@corners = (st_vec2*)arena.Take(Corners.Count * sizeof(st_vec2));
            for (int i = 0; i < Corners.Count; ++i) native.@corners[i] = Corners[i].ToNative(arena);
            native.@height = Height;
            native.@ground = Ground;
            return native;
        }

        internal void Read(st_outline native)
        {
            Corners.Clear();
            for (int i = 0; i < native.corner_count; ++i) Corners.Add(global::Sandtable.Vec2.From(native.@corners[i]));
            Height = native.@height;
            Ground = native.@ground;
        }

        internal static Outline From(st_outline native) { var value = new Outline(); value.Read(native); return value; }
    }

    /// <summary>A stretch of the edge of walkable ground. Its direction turned from +x toward +y points off that ground.</summary>
    public unsafe partial struct Border
    {
        public Vec3 A;
        public Vec3 B;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Border Default => new Border { A = Vec3.Default, B = Vec3.Default };

        internal st_border ToNative(Arena arena)
        {
            var native = new st_border();
            native.@a = A.ToNative(arena);
            native.@b = B.ToNative(arena);
            return native;
        }

        internal void Read(st_border native)
        {
            A = global::Sandtable.Vec3.From(native.@a);
            B = global::Sandtable.Vec3.From(native.@b);
        }

        internal static Border From(st_border native) { var value = new Border(); value.Read(native); return value; }
    }

    /// <summary>What to find cover from: outlines, or for a level that has none, borders.</summary>
    public sealed unsafe class CoverDef
    {
        public readonly List<Outline> Outlines = new List<Outline>();
        public readonly List<Border> Borders = new List<Border>();
        public Physique Physique = Physique.Default;

        internal st_cover_def ToNative(Arena arena)
        {
            var native = new st_cover_def();
            native.size = (uint)sizeof(st_cover_def);
            native.outline_count = (uint)Outlines.Count;
            native.@outlines = (st_outline*)arena.Take(Outlines.Count * sizeof(st_outline));
            for (int i = 0; i < Outlines.Count; ++i) native.@outlines[i] = Outlines[i].ToNative(arena);
            native.border_count = (uint)Borders.Count;
            native.@borders = (st_border*)arena.Take(Borders.Count * sizeof(st_border));
            for (int i = 0; i < Borders.Count; ++i) native.@borders[i] = Borders[i].ToNative(arena);
            native.@physique = Physique.ToNative(arena);
            return native;
        }

        internal void Read(st_cover_def native)
        {
            Outlines.Clear();
            for (int i = 0; i < native.outline_count; ++i) Outlines.Add(global::Sandtable.Outline.From(*(st_outline*)((byte*)native.@outlines + i * native.@outlines->size)));
            Borders.Clear();
            for (int i = 0; i < native.border_count; ++i) Borders.Add(global::Sandtable.Border.From(native.@borders[i]));
            Physique = global::Sandtable.Physique.From(native.@physique);
        }

        internal static CoverDef From(st_cover_def native) { var value = new CoverDef(); value.Read(native); return value; }
    }

    /// <summary>Where and how finely to find the ground by rays, for a host that has no navigation mesh.</summary>
    public sealed unsafe class SamplingDef
    {
        /// <summary>A place to stand on each piece of ground.</summary>
        public readonly List<Vec3> Starts = new List<Vec3>();
        /// <summary>Default 0.5.</summary>
        public float Spacing = 0.5f;
        /// <summary>Default 0.45.</summary>
        public float HighestStep = 0.45f;
        public Physique Physique = Physique.Default;

        internal st_sampling_def ToNative(Arena arena)
        {
            var native = new st_sampling_def();
            native.size = (uint)sizeof(st_sampling_def);
            native.start_count = (uint)Starts.Count;
            native.@starts = (st_vec3*)arena.Take(Starts.Count * sizeof(st_vec3));
            for (int i = 0; i < Starts.Count; ++i) native.@starts[i] = Starts[i].ToNative(arena);
            native.@spacing = Spacing;
            native.@highest_step = HighestStep;
            native.@physique = Physique.ToNative(arena);
            return native;
        }

        internal void Read(st_sampling_def native)
        {
            Starts.Clear();
            for (int i = 0; i < native.start_count; ++i) Starts.Add(global::Sandtable.Vec3.From(native.@starts[i]));
            Spacing = native.@spacing;
            HighestStep = native.@highest_step;
            Physique = global::Sandtable.Physique.From(native.@physique);
        }

        internal static SamplingDef From(st_sampling_def native) { var value = new SamplingDef(); value.Read(native); return value; }
    }

    /// <summary>A ray, with room for its answer.</summary>
    public unsafe partial struct RayQuery
    {
        public Vec3 Start;
        public Vec3 End;
        public LineKind Kind;
        /// <summary>How much of the line is free, from its start. Default 1.</summary>
        public float ClearFraction;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static RayQuery Default => new RayQuery { Start = Vec3.Default, End = Vec3.Default, ClearFraction = 1f };

        internal st_ray_query ToNative(Arena arena)
        {
            var native = new st_ray_query();
            native.size = (uint)sizeof(st_ray_query);
            native.@start = Start.ToNative(arena);
            native.@end = End.ToNative(arena);
            native.@kind = Kind;
            native.@clear_fraction = ClearFraction;
            return native;
        }

        internal void Read(st_ray_query native)
        {
            Start = global::Sandtable.Vec3.From(native.@start);
            End = global::Sandtable.Vec3.From(native.@end);
            Kind = native.@kind;
            ClearFraction = native.@clear_fraction;
        }

        internal static RayQuery From(st_ray_query native) { var value = new RayQuery(); value.Read(native); return value; }
    }

    /// <summary>A question for a route.</summary>
    public unsafe partial struct RouteQuery
    {
        public Vec3 Start;
        public Vec3 End;
        /// <summary>Of whoever is to walk it. It and the height are 0 for the usual physique.</summary>
        public float Radius;
        public float Height;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static RouteQuery Default => new RouteQuery { Start = Vec3.Default, End = Vec3.Default };

        internal st_route_query ToNative(Arena arena)
        {
            var native = new st_route_query();
            native.size = (uint)sizeof(st_route_query);
            native.@start = Start.ToNative(arena);
            native.@end = End.ToNative(arena);
            native.@radius = Radius;
            native.@height = Height;
            return native;
        }

        internal void Read(st_route_query native)
        {
            Start = global::Sandtable.Vec3.From(native.@start);
            End = global::Sandtable.Vec3.From(native.@end);
            Radius = native.@radius;
            Height = native.@height;
        }

        internal static RouteQuery From(st_route_query native) { var value = new RouteQuery(); value.Read(native); return value; }
    }

    /// <summary>A door, ladder, vault or drop on a route, from the corner of this index to the next.</summary>
    public unsafe partial struct RouteLink
    {
        public uint Id;
        public LinkKind Kind;
        public uint Corner;
        public float Width;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static RouteLink Default => new RouteLink {  };

        internal st_route_link ToNative(Arena arena)
        {
            var native = new st_route_link();
            native.@id = Id;
            native.@kind = Kind;
            native.@corner = Corner;
            native.@width = Width;
            return native;
        }

        internal void Read(st_route_link native)
        {
            Id = native.@id;
            Kind = native.@kind;
            Corner = native.@corner;
            Width = native.@width;
        }

        internal static RouteLink From(st_route_link native) { var value = new RouteLink(); value.Read(native); return value; }
    }

    /// <summary>The answer to a question for a route.</summary>
    public sealed unsafe class Route
    {
        public RouteStatus Status;
        /// <summary>Both ends included.</summary>
        public readonly List<Vec3> Corners = new List<Vec3>();
        public readonly List<RouteLink> Links = new List<RouteLink>();

        internal st_route ToNative(Arena arena)
        {
            var native = new st_route();
            native.size = (uint)sizeof(st_route);
            native.@status = Status;
            native.corner_count = (uint)Corners.Count;
            native.@corners = (st_vec3*)arena.Take(Corners.Count * sizeof(st_vec3));
            for (int i = 0; i < Corners.Count; ++i) native.@corners[i] = Corners[i].ToNative(arena);
            native.link_count = (uint)Links.Count;
            native.@links = (st_route_link*)arena.Take(Links.Count * sizeof(st_route_link));
            for (int i = 0; i < Links.Count; ++i) native.@links[i] = Links[i].ToNative(arena);
            return native;
        }

        internal void Read(st_route native)
        {
            Status = native.@status;
            Corners.Clear();
            for (int i = 0; i < native.corner_count; ++i) Corners.Add(global::Sandtable.Vec3.From(native.@corners[i]));
            Links.Clear();
            for (int i = 0; i < native.link_count; ++i) Links.Add(global::Sandtable.RouteLink.From(native.@links[i]));
        }

        internal static Route From(st_route native) { var value = new Route(); value.Read(native); return value; }
    }

    /// <summary>A projectile to fly.</summary>
    public unsafe partial struct FlightQuery
    {
        public uint Weapon;
        public uint Mode;
        public Vec3 Start;
        public Vec3 Velocity;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static FlightQuery Default => new FlightQuery { Start = Vec3.Default, Velocity = Vec3.Default };

        internal st_flight_query ToNative(Arena arena)
        {
            var native = new st_flight_query();
            native.size = (uint)sizeof(st_flight_query);
            native.@weapon = Weapon;
            native.@mode = Mode;
            native.@start = Start.ToNative(arena);
            native.@velocity = Velocity.ToNative(arena);
            return native;
        }

        internal void Read(st_flight_query native)
        {
            Weapon = native.@weapon;
            Mode = native.@mode;
            Start = global::Sandtable.Vec3.From(native.@start);
            Velocity = global::Sandtable.Vec3.From(native.@velocity);
        }

        internal static FlightQuery From(st_flight_query native) { var value = new FlightQuery(); value.Read(native); return value; }
    }

    /// <summary>Where a projectile goes.</summary>
    public unsafe partial struct Flight
    {
        public Vec3 FirstContact;
        public Vec3 End;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Flight Default => new Flight { FirstContact = Vec3.Default, End = Vec3.Default };

        internal st_flight ToNative(Arena arena)
        {
            var native = new st_flight();
            native.size = (uint)sizeof(st_flight);
            native.@first_contact = FirstContact.ToNative(arena);
            native.@end = End.ToNative(arena);
            return native;
        }

        internal void Read(st_flight native)
        {
            FirstContact = global::Sandtable.Vec3.From(native.@first_contact);
            End = global::Sandtable.Vec3.From(native.@end);
        }

        internal static Flight From(st_flight native) { var value = new Flight(); value.Read(native); return value; }
    }

    /// <summary>The most that the library asks of the level on one step.</summary>
    public unsafe partial struct Budget
    {
        /// <summary>Default 32.</summary>
        public uint Rays;
        /// <summary>Default 2.</summary>
        public uint Routes;
        /// <summary>The host takes the queries after each step, and answers them when it can.</summary>
        public bool Deferred;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Budget Default => new Budget { Rays = 32, Routes = 2 };

        internal st_budget ToNative(Arena arena)
        {
            var native = new st_budget();
            native.size = (uint)sizeof(st_budget);
            native.@rays = Rays;
            native.@routes = Routes;
            native.@deferred = (byte)(Deferred ? 1 : 0);
            return native;
        }

        internal void Read(st_budget native)
        {
            Rays = native.@rays;
            Routes = native.@routes;
            Deferred = native.@deferred != 0;
        }

        internal static Budget From(st_budget native) { var value = new Budget(); value.Read(native); return value; }
    }

    /// <summary>What a host needs to know to fire one mode of a weapon.</summary>
    public unsafe partial struct ModeFacts
    {
        public string Name;
        /// <summary>How many the weapon has.</summary>
        public uint Modes;
        /// <summary>Seconds.</summary>
        public float Equip;
        public float PutDown;
        public FireType Type;
        public TriggerKind Trigger;
        /// <summary>0, or 1 for the second half of a twin weapon.</summary>
        public uint Feed;
        public int Magazine;
        public float Reload;
        /// <summary>Rounds that a shot uses.</summary>
        public int Cost;
        public int Burst;
        public int Pellets;
        public float Reach;
        public float Refire;
        public float WindUp;
        public float Damage;
        public float ArmourEffect;
        public float Spread;
        public float Loudness;
        /// <summary>Of a projectile.</summary>
        public float Speed;
        public float Gravity;
        public float LaunchPitch;
        public float Fuse;
        public float Bounce;
        public bool Thrown;
        public float BlastRadius;
        public float SmokeRadius;
        public float SmokeTime;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static ModeFacts Default => new ModeFacts {  };

        internal st_mode_facts ToNative(Arena arena)
        {
            var native = new st_mode_facts();
            native.size = (uint)sizeof(st_mode_facts);
            native.@name = arena.Text(Name);
            native.@modes = Modes;
            native.@equip = Equip;
            native.@put_down = PutDown;
            native.@type = Type;
            native.@trigger = Trigger;
            native.@feed = Feed;
            native.@magazine = Magazine;
            native.@reload = Reload;
            native.@cost = Cost;
            native.@burst = Burst;
            native.@pellets = Pellets;
            native.@reach = Reach;
            native.@refire = Refire;
            native.@wind_up = WindUp;
            native.@damage = Damage;
            native.@armour_effect = ArmourEffect;
            native.@spread = Spread;
            native.@loudness = Loudness;
            native.@speed = Speed;
            native.@gravity = Gravity;
            native.@launch_pitch = LaunchPitch;
            native.@fuse = Fuse;
            native.@bounce = Bounce;
            native.@thrown = (byte)(Thrown ? 1 : 0);
            native.@blast_radius = BlastRadius;
            native.@smoke_radius = SmokeRadius;
            native.@smoke_time = SmokeTime;
            return native;
        }

        internal void Read(st_mode_facts native)
        {
            Name = Arena.ReadText(native.@name);
            Modes = native.@modes;
            Equip = native.@equip;
            PutDown = native.@put_down;
            Type = native.@type;
            Trigger = native.@trigger;
            Feed = native.@feed;
            Magazine = native.@magazine;
            Reload = native.@reload;
            Cost = native.@cost;
            Burst = native.@burst;
            Pellets = native.@pellets;
            Reach = native.@reach;
            Refire = native.@refire;
            WindUp = native.@wind_up;
            Damage = native.@damage;
            ArmourEffect = native.@armour_effect;
            Spread = native.@spread;
            Loudness = native.@loudness;
            Speed = native.@speed;
            Gravity = native.@gravity;
            LaunchPitch = native.@launch_pitch;
            Fuse = native.@fuse;
            Bounce = native.@bounce;
            Thrown = native.@thrown != 0;
            BlastRadius = native.@blast_radius;
            SmokeRadius = native.@smoke_radius;
            SmokeTime = native.@smoke_time;
        }

        internal static ModeFacts From(st_mode_facts native) { var value = new ModeFacts(); value.Read(native); return value; }
    }

    /// <summary>What a kind of soldier is and carries.</summary>
    public sealed unsafe class Kit
    {
        public float Skill;
        public float Health;
        public float Armour;
        public float SideArmour;
        public float BackArmour;
        public Specialty Specialty;
        public readonly List<Carried> Weapons = new List<Carried>();
        public readonly List<Setting> Tuning = new List<Setting>();
        /// <summary>Of bodies and senses, which is the host's to apply.</summary>
        public readonly List<Setting> GameTuning = new List<Setting>();

        internal st_kit ToNative(Arena arena)
        {
            var native = new st_kit();
            native.size = (uint)sizeof(st_kit);
            native.@skill = Skill;
            native.@health = Health;
            native.@armour = Armour;
            native.@side_armour = SideArmour;
            native.@back_armour = BackArmour;
            native.@specialty = Specialty;
            native.weapon_count = (uint)Weapons.Count;
            native.@weapons = (st_carried*)arena.Take(Weapons.Count * sizeof(st_carried));
            for (int i = 0; i < Weapons.Count; ++i) native.@weapons[i] = Weapons[i].ToNative(arena);
            native.tuning_count = (uint)Tuning.Count;
            native.@tuning = (st_setting*)arena.Take(Tuning.Count * sizeof(st_setting));
            for (int i = 0; i < Tuning.Count; ++i) native.@tuning[i] = Tuning[i].ToNative(arena);
            native.game_tuning_count = (uint)GameTuning.Count;
            native.@game_tuning = (st_setting*)arena.Take(GameTuning.Count * sizeof(st_setting));
            for (int i = 0; i < GameTuning.Count; ++i) native.@game_tuning[i] = GameTuning[i].ToNative(arena);
            return native;
        }

        internal void Read(st_kit native)
        {
            Skill = native.@skill;
            Health = native.@health;
            Armour = native.@armour;
            SideArmour = native.@side_armour;
            BackArmour = native.@back_armour;
            Specialty = native.@specialty;
            Weapons.Clear();
            for (int i = 0; i < native.weapon_count; ++i) Weapons.Add(global::Sandtable.Carried.From(native.@weapons[i]));
            Tuning.Clear();
            for (int i = 0; i < native.tuning_count; ++i) Tuning.Add(global::Sandtable.Setting.From(native.@tuning[i]));
            GameTuning.Clear();
            for (int i = 0; i < native.game_tuning_count; ++i) GameTuning.Add(global::Sandtable.Setting.From(native.@game_tuning[i]));
        }

        internal static Kit From(st_kit native) { var value = new Kit(); value.Read(native); return value; }
    }

    /// <summary>Ground that a squad defends, retreats to or mans.</summary>
    public sealed unsafe class Zone
    {
        public ZoneKind Kind;
        public readonly List<Vec2> Outline = new List<Vec2>();
        public readonly List<Vec2> KillZone = new List<Vec2>();
        /// <summary>Default 1.</summary>
        public float Binding = 1f;
        public float? Ground;
        /// <summary>Default 1.5.</summary>
        public float Tolerance = 1.5f;

        internal st_zone ToNative(Arena arena)
        {
            var native = new st_zone();
            native.size = (uint)sizeof(st_zone);
            native.@kind = Kind;
            native.outline_count = (uint)Outline.Count;
            native.@outline = (st_vec2*)arena.Take(Outline.Count * sizeof(st_vec2));
            for (int i = 0; i < Outline.Count; ++i) native.@outline[i] = Outline[i].ToNative(arena);
            native.kill_zone_count = (uint)KillZone.Count;
            native.@kill_zone = (st_vec2*)arena.Take(KillZone.Count * sizeof(st_vec2));
            for (int i = 0; i < KillZone.Count; ++i) native.@kill_zone[i] = KillZone[i].ToNative(arena);
            native.@binding = Binding;
            native.has_ground = (byte)(Ground.HasValue ? 1 : 0);
            native.@ground = Ground.GetValueOrDefault();
            native.@tolerance = Tolerance;
            return native;
        }

        internal void Read(st_zone native)
        {
            Kind = native.@kind;
            Outline.Clear();
            for (int i = 0; i < native.outline_count; ++i) Outline.Add(global::Sandtable.Vec2.From(native.@outline[i]));
            KillZone.Clear();
            for (int i = 0; i < native.kill_zone_count; ++i) KillZone.Add(global::Sandtable.Vec2.From(native.@kill_zone[i]));
            Binding = native.@binding;
            Ground = native.has_ground != 0 ? native.@ground : (float?)null;
            Tolerance = native.@tolerance;
        }

        internal static Zone From(st_zone native) { var value = new Zone(); value.Read(native); return value; }
    }

    /// <summary>How a team stands with the others, and what a capture calls it.</summary>
    public sealed unsafe class TeamDef
    {
        public uint Id;
        public string Name;
        public readonly List<uint> Allies = new List<uint>();
        public bool Neutral;

        internal st_team_def ToNative(Arena arena)
        {
            var native = new st_team_def();
            native.size = (uint)sizeof(st_team_def);
            native.@id = Id;
            native.@name = arena.Text(Name);
            native.ally_count = (uint)Allies.Count;
            native.@allies = (uint*)arena.Take(Allies.Count * sizeof(uint));
            for (int i = 0; i < Allies.Count; ++i) native.@allies[i] = Allies[i];
            native.@neutral = (byte)(Neutral ? 1 : 0);
            return native;
        }

        internal void Read(st_team_def native)
        {
            Id = native.@id;
            Name = Arena.ReadText(native.@name);
            Allies.Clear();
            for (int i = 0; i < native.ally_count; ++i) Allies.Add(native.@allies[i]);
            Neutral = native.@neutral != 0;
        }

        internal static TeamDef From(st_team_def native) { var value = new TeamDef(); value.Read(native); return value; }
    }

    /// <summary>How strong a squad takes the soldiers of a team to be, as a share of their true strength.</summary>
    public unsafe partial struct Rating
    {
        public uint Team;
        /// <summary>Default 1.</summary>
        public float Strength;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Rating Default => new Rating { Strength = 1f };

        internal st_rating ToNative(Arena arena)
        {
            var native = new st_rating();
            native.@team = Team;
            native.@strength = Strength;
            return native;
        }

        internal void Read(st_rating native)
        {
            Team = native.@team;
            Strength = native.@strength;
        }

        internal static Rating From(st_rating native) { var value = new Rating(); value.Read(native); return value; }
    }

    /// <summary>A squad.</summary>
    public sealed unsafe class SquadDef
    {
        public uint Id;
        public uint Team;
        public Control Control;
        public Vec3? Goal;
        public readonly List<Vec3> Waypoints = new List<Vec3>();
        public readonly List<Vec3> Patrol = new List<Vec3>();
        public readonly List<uint> Zones = new List<uint>();
        public bool Merges;
        /// <summary>Default 1.</summary>
        public float Courage = 1f;
        public readonly List<Rating> Ratings = new List<Rating>();
        /// <summary>Default ST_ALERTNESS_ALERT.</summary>
        public Alertness Alertness = Alertness.Alert;
        /// <summary>The name of one in the rulebook.</summary>
        public string Faction;
        public readonly List<Setting> Manoeuvres = new List<Setting>();
        public readonly List<Setting> Tuning = new List<Setting>();
        public FireDiscipline Fire;
        public uint FollowsSquad;
        public uint FollowsSoldier;

        internal st_squad_def ToNative(Arena arena)
        {
            var native = new st_squad_def();
            native.size = (uint)sizeof(st_squad_def);
            native.@id = Id;
            native.@team = Team;
            native.@control = Control;
            native.has_goal = (byte)(Goal.HasValue ? 1 : 0);
            native.@goal = Goal.GetValueOrDefault().ToNative(arena);
            native.waypoint_count = (uint)Waypoints.Count;
            native.@waypoints = (st_vec3*)arena.Take(Waypoints.Count * sizeof(st_vec3));
            for (int i = 0; i < Waypoints.Count; ++i) native.@waypoints[i] = Waypoints[i].ToNative(arena);
            native.patrol_count = (uint)Patrol.Count;
            native.@patrol = (st_vec3*)arena.Take(Patrol.Count * sizeof(st_vec3));
            for (int i = 0; i < Patrol.Count; ++i) native.@patrol[i] = Patrol[i].ToNative(arena);
            native.zone_count = (uint)Zones.Count;
            native.@zones = (uint*)arena.Take(Zones.Count * sizeof(uint));
            for (int i = 0; i < Zones.Count; ++i) native.@zones[i] = Zones[i];
            native.@merges = (byte)(Merges ? 1 : 0);
            native.@courage = Courage;
            native.rating_count = (uint)Ratings.Count;
            native.@ratings = (st_rating*)arena.Take(Ratings.Count * sizeof(st_rating));
            for (int i = 0; i < Ratings.Count; ++i) native.@ratings[i] = Ratings[i].ToNative(arena);
            native.@alertness = Alertness;
            native.@faction = arena.Text(Faction);
            native.manoeuvre_count = (uint)Manoeuvres.Count;
            native.@manoeuvres = (st_setting*)arena.Take(Manoeuvres.Count * sizeof(st_setting));
            for (int i = 0; i < Manoeuvres.Count; ++i) native.@manoeuvres[i] = Manoeuvres[i].ToNative(arena);
            native.tuning_count = (uint)Tuning.Count;
            native.@tuning = (st_setting*)arena.Take(Tuning.Count * sizeof(st_setting));
            for (int i = 0; i < Tuning.Count; ++i) native.@tuning[i] = Tuning[i].ToNative(arena);
            native.@fire = Fire;
            native.@follows_squad = FollowsSquad;
            native.@follows_soldier = FollowsSoldier;
            return native;
        }

        internal void Read(st_squad_def native)
        {
            Id = native.@id;
            Team = native.@team;
            Control = native.@control;
            Goal = native.has_goal != 0 ? global::Sandtable.Vec3.From(native.@goal) : (Vec3?)null;
            Waypoints.Clear();
            for (int i = 0; i < native.waypoint_count; ++i) Waypoints.Add(global::Sandtable.Vec3.From(native.@waypoints[i]));
            Patrol.Clear();
            for (int i = 0; i < native.patrol_count; ++i) Patrol.Add(global::Sandtable.Vec3.From(native.@patrol[i]));
            Zones.Clear();
            for (int i = 0; i < native.zone_count; ++i) Zones.Add(native.@zones[i]);
            Merges = native.@merges != 0;
            Courage = native.@courage;
            Ratings.Clear();
            for (int i = 0; i < native.rating_count; ++i) Ratings.Add(global::Sandtable.Rating.From(native.@ratings[i]));
            Alertness = native.@alertness;
            Faction = Arena.ReadText(native.@faction);
            Manoeuvres.Clear();
            for (int i = 0; i < native.manoeuvre_count; ++i) Manoeuvres.Add(global::Sandtable.Setting.From(native.@manoeuvres[i]));
            Tuning.Clear();
            for (int i = 0; i < native.tuning_count; ++i) Tuning.Add(global::Sandtable.Setting.From(native.@tuning[i]));
            Fire = native.@fire;
            FollowsSquad = native.@follows_squad;
            FollowsSoldier = native.@follows_soldier;
        }

        internal static SquadDef From(st_squad_def native) { var value = new SquadDef(); value.Read(native); return value; }
    }

    /// <summary>New standing orders for a squad. Whatever is left out stays as it is.</summary>
    public sealed unsafe class SquadChange
    {
        public FireDiscipline? Fire;
        public string Faction;
        public Vec3? Goal;
        public bool SetsZones;
        public readonly List<uint> Zones = new List<uint>();
        public bool SetsLeader;
        public uint FollowsSquad;
        public uint FollowsSoldier;

        internal st_squad_change ToNative(Arena arena)
        {
            var native = new st_squad_change();
            native.size = (uint)sizeof(st_squad_change);
            native.has_fire = (byte)(Fire.HasValue ? 1 : 0);
            native.@fire = Fire.GetValueOrDefault();
            native.@faction = arena.Text(Faction);
            native.has_goal = (byte)(Goal.HasValue ? 1 : 0);
            native.@goal = Goal.GetValueOrDefault().ToNative(arena);
            native.@sets_zones = (byte)(SetsZones ? 1 : 0);
            native.zone_count = (uint)Zones.Count;
            native.@zones = (uint*)arena.Take(Zones.Count * sizeof(uint));
            for (int i = 0; i < Zones.Count; ++i) native.@zones[i] = Zones[i];
            native.@sets_leader = (byte)(SetsLeader ? 1 : 0);
            native.@follows_squad = FollowsSquad;
            native.@follows_soldier = FollowsSoldier;
            return native;
        }

        internal void Read(st_squad_change native)
        {
            Fire = native.has_fire != 0 ? native.@fire : (FireDiscipline?)null;
            Faction = Arena.ReadText(native.@faction);
            Goal = native.has_goal != 0 ? global::Sandtable.Vec3.From(native.@goal) : (Vec3?)null;
            SetsZones = native.@sets_zones != 0;
            Zones.Clear();
            for (int i = 0; i < native.zone_count; ++i) Zones.Add(native.@zones[i]);
            SetsLeader = native.@sets_leader != 0;
            FollowsSquad = native.@follows_squad;
            FollowsSoldier = native.@follows_soldier;
        }

        internal static SquadChange From(st_squad_change native) { var value = new SquadChange(); value.Read(native); return value; }
    }

    /// <summary>A body that differs from the usual one.</summary>
    public unsafe partial struct BodyDef
    {
        public Physique Physique;
        /// <summary>Default 3.</summary>
        public float WalkSpeed;
        /// <summary>Default 6.</summary>
        public float SprintSpeed;
        /// <summary>In degrees a second. Default 3600.</summary>
        public float TurnRate;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static BodyDef Default => new BodyDef { Physique = Physique.Default, WalkSpeed = 3f, SprintSpeed = 6f, TurnRate = 3600f };

        internal st_body_def ToNative(Arena arena)
        {
            var native = new st_body_def();
            native.@physique = Physique.ToNative(arena);
            native.@walk_speed = WalkSpeed;
            native.@sprint_speed = SprintSpeed;
            native.@turn_rate = TurnRate;
            return native;
        }

        internal void Read(st_body_def native)
        {
            Physique = global::Sandtable.Physique.From(native.@physique);
            WalkSpeed = native.@walk_speed;
            SprintSpeed = native.@sprint_speed;
            TurnRate = native.@turn_rate;
        }

        internal static BodyDef From(st_body_def native) { var value = new BodyDef(); value.Read(native); return value; }
    }

    /// <summary>A soldier.</summary>
    public sealed unsafe class SoldierDef
    {
        public uint Id;
        public uint Squad;
        /// <summary>From 0 to 1. Default 0.5.</summary>
        public float Skill = 0.5f;
        public Specialty Specialty;
        /// <summary>The name of a vote table or a tree in the rulebook, or of a selector of the host's.</summary>
        public string Selector;
        /// <summary>The name of a role of the host's.</summary>
        public string Role;
        public readonly List<Setting> Tuning = new List<Setting>();
        public BodyDef? Body;

        internal st_soldier_def ToNative(Arena arena)
        {
            var native = new st_soldier_def();
            native.size = (uint)sizeof(st_soldier_def);
            native.@id = Id;
            native.@squad = Squad;
            native.@skill = Skill;
            native.@specialty = Specialty;
            native.@selector = arena.Text(Selector);
            native.@role = arena.Text(Role);
            native.tuning_count = (uint)Tuning.Count;
            native.@tuning = (st_setting*)arena.Take(Tuning.Count * sizeof(st_setting));
            for (int i = 0; i < Tuning.Count; ++i) native.@tuning[i] = Tuning[i].ToNative(arena);
            native.has_body = (byte)(Body.HasValue ? 1 : 0);
            native.@body = Body.GetValueOrDefault().ToNative(arena);
            return native;
        }

        internal void Read(st_soldier_def native)
        {
            Id = native.@id;
            Squad = native.@squad;
            Skill = native.@skill;
            Specialty = native.@specialty;
            Selector = Arena.ReadText(native.@selector);
            Role = Arena.ReadText(native.@role);
            Tuning.Clear();
            for (int i = 0; i < native.tuning_count; ++i) Tuning.Add(global::Sandtable.Setting.From(native.@tuning[i]));
            Body = native.has_body != 0 ? global::Sandtable.BodyDef.From(native.@body) : (BodyDef?)null;
        }

        internal static SoldierDef From(st_soldier_def native) { var value = new SoldierDef(); value.Read(native); return value; }
    }

    /// <summary>An enemy in view.</summary>
    public unsafe partial struct Sighting
    {
        public uint Id;
        public uint Team;
        public Body Body;
        /// <summary>How much of him shows, from the head down. Default 1.</summary>
        public float Visibility;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Sighting Default => new Sighting { Body = Body.Default, Visibility = 1f };

        internal st_sighting ToNative(Arena arena)
        {
            var native = new st_sighting();
            native.size = (uint)sizeof(st_sighting);
            native.@id = Id;
            native.@team = Team;
            native.@body = Body.ToNative(arena);
            native.@visibility = Visibility;
            return native;
        }

        internal void Read(st_sighting native)
        {
            Id = native.@id;
            Team = native.@team;
            Body = global::Sandtable.Body.From(native.@body);
            Visibility = native.@visibility;
        }

        internal static Sighting From(st_sighting native) { var value = new Sighting(); value.Read(native); return value; }
    }

    /// <summary>An enemy who has given himself away by a noise or a shot.</summary>
    public unsafe partial struct Sound
    {
        public uint Id;
        public uint Team;
        public Vec3 Position;
        public float Uncertainty;
        public bool Gunfire;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Sound Default => new Sound { Position = Vec3.Default };

        internal st_sound ToNative(Arena arena)
        {
            var native = new st_sound();
            native.size = (uint)sizeof(st_sound);
            native.@id = Id;
            native.@team = Team;
            native.@position = Position.ToNative(arena);
            native.@uncertainty = Uncertainty;
            native.@gunfire = (byte)(Gunfire ? 1 : 0);
            return native;
        }

        internal void Read(st_sound native)
        {
            Id = native.@id;
            Team = native.@team;
            Position = global::Sandtable.Vec3.From(native.@position);
            Uncertainty = native.@uncertainty;
            Gunfire = native.@gunfire != 0;
        }

        internal static Sound From(st_sound native) { var value = new Sound(); value.Read(native); return value; }
    }

    /// <summary>A grenade, at the place where it will go off.</summary>
    public unsafe partial struct Hazard
    {
        public Vec3 Position;
        public float Radius;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Hazard Default => new Hazard { Position = Vec3.Default };

        internal st_hazard ToNative(Arena arena)
        {
            var native = new st_hazard();
            native.size = (uint)sizeof(st_hazard);
            native.@position = Position.ToNative(arena);
            native.@radius = Radius;
            return native;
        }

        internal void Read(st_hazard native)
        {
            Position = global::Sandtable.Vec3.From(native.@position);
            Radius = native.@radius;
        }

        internal static Hazard From(st_hazard native) { var value = new Hazard(); value.Read(native); return value; }
    }

    /// <summary>Something to pick up. With no weapon, it is ammunition for whatever he carries.</summary>
    public unsafe partial struct Loot
    {
        public uint Id;
        public Vec3 Position;
        public Carried Weapon;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Loot Default => new Loot { Position = Vec3.Default, Weapon = Carried.Default };

        internal st_loot ToNative(Arena arena)
        {
            var native = new st_loot();
            native.size = (uint)sizeof(st_loot);
            native.@id = Id;
            native.@position = Position.ToNative(arena);
            native.@weapon = Weapon.ToNative(arena);
            return native;
        }

        internal void Read(st_loot native)
        {
            Id = native.@id;
            Position = global::Sandtable.Vec3.From(native.@position);
            Weapon = global::Sandtable.Carried.From(native.@weapon);
        }

        internal static Loot From(st_loot native) { var value = new Loot(); value.Read(native); return value; }
    }

    /// <summary>All that one soldier senses on one step.</summary>
    public sealed unsafe class Senses
    {
        public uint Id;
        public Body Body = Body.Default;
        public readonly List<Carried> Weapons = new List<Carried>();
        /// <summary>Default 10.</summary>
        public uint CarryLimit = 10;
        /// <summary>Of the weapon in hand.</summary>
        public uint Mode;
        /// <summary>Default ST_WEAPON_STATE_ACTIVE.</summary>
        public WeaponState WeaponState = WeaponState.Active;
        public float Recoil;
        /// <summary>Health lost since the last step.</summary>
        public float Damage;
        public readonly List<Sighting> Sightings = new List<Sighting>();
        public readonly List<Sound> Sounds = new List<Sound>();
        public readonly List<Hazard> Hazards = new List<Hazard>();
        public readonly List<Loot> Loot = new List<Loot>();
        /// <summary>The link that the host is carrying him over.</summary>
        public uint Crossing;

        internal st_senses ToNative(Arena arena)
        {
            var native = new st_senses();
            native.size = (uint)sizeof(st_senses);
            native.@id = Id;
            native.@body = Body.ToNative(arena);
            native.weapon_count = (uint)Weapons.Count;
            native.@weapons = (st_carried*)arena.Take(Weapons.Count * sizeof(st_carried));
            for (int i = 0; i < Weapons.Count; ++i) native.@weapons[i] = Weapons[i].ToNative(arena);
            native.@carry_limit = CarryLimit;
            native.@mode = Mode;
            native.@weapon_state = WeaponState;
            native.@recoil = Recoil;
            native.@damage = Damage;
            native.sighting_count = (uint)Sightings.Count;
            native.@sightings = (st_sighting*)arena.Take(Sightings.Count * sizeof(st_sighting));
            for (int i = 0; i < Sightings.Count; ++i) native.@sightings[i] = Sightings[i].ToNative(arena);
            native.sound_count = (uint)Sounds.Count;
            native.@sounds = (st_sound*)arena.Take(Sounds.Count * sizeof(st_sound));
            for (int i = 0; i < Sounds.Count; ++i) native.@sounds[i] = Sounds[i].ToNative(arena);
            native.hazard_count = (uint)Hazards.Count;
            native.@hazards = (st_hazard*)arena.Take(Hazards.Count * sizeof(st_hazard));
            for (int i = 0; i < Hazards.Count; ++i) native.@hazards[i] = Hazards[i].ToNative(arena);
            native.loot_count = (uint)Loot.Count;
            native.@loot = (st_loot*)arena.Take(Loot.Count * sizeof(st_loot));
            for (int i = 0; i < Loot.Count; ++i) native.@loot[i] = Loot[i].ToNative(arena);
            native.@crossing = Crossing;
            return native;
        }

        internal void Read(st_senses native)
        {
            Id = native.@id;
            Body = global::Sandtable.Body.From(native.@body);
            Weapons.Clear();
            for (int i = 0; i < native.weapon_count; ++i) Weapons.Add(global::Sandtable.Carried.From(native.@weapons[i]));
            CarryLimit = native.@carry_limit;
            Mode = native.@mode;
            WeaponState = native.@weapon_state;
            Recoil = native.@recoil;
            Damage = native.@damage;
            Sightings.Clear();
            for (int i = 0; i < native.sighting_count; ++i) Sightings.Add(global::Sandtable.Sighting.From(*(st_sighting*)((byte*)native.@sightings + i * native.@sightings->size)));
            Sounds.Clear();
            for (int i = 0; i < native.sound_count; ++i) Sounds.Add(global::Sandtable.Sound.From(*(st_sound*)((byte*)native.@sounds + i * native.@sounds->size)));
            Hazards.Clear();
            for (int i = 0; i < native.hazard_count; ++i) Hazards.Add(global::Sandtable.Hazard.From(*(st_hazard*)((byte*)native.@hazards + i * native.@hazards->size)));
            Loot.Clear();
            for (int i = 0; i < native.loot_count; ++i) Loot.Add(global::Sandtable.Loot.From(*(st_loot*)((byte*)native.@loot + i * native.@loot->size)));
            Crossing = native.@crossing;
        }

        internal static Senses From(st_senses native) { var value = new Senses(); value.Read(native); return value; }
    }

    /// <summary>The buttons that one soldier presses on one step.</summary>
    public unsafe partial struct Intent
    {
        /// <summary>Its length is a share of his top speed.</summary>
        public Vec2 Move;
        public bool Sprint;
        public float Heading;
        public float Pitch;
        public Stance Stance;
        public bool Trigger;
        /// <summary>Of a throw. Default 1.</summary>
        public float Power;
        public bool Reload;
        /// <summary>To have in hand; 0 keeps the present one.</summary>
        public uint Weapon;
        public uint Mode;
        public uint Drop;
        public uint PickUp;
        /// <summary>A link to open or cross.</summary>
        public uint Use;
        public bool Lurk;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Intent Default => new Intent { Move = Vec2.Default, Power = 1f };

        internal st_intent ToNative(Arena arena)
        {
            var native = new st_intent();
            native.size = (uint)sizeof(st_intent);
            native.@move = Move.ToNative(arena);
            native.@sprint = (byte)(Sprint ? 1 : 0);
            native.@heading = Heading;
            native.@pitch = Pitch;
            native.@stance = Stance;
            native.@trigger = (byte)(Trigger ? 1 : 0);
            native.@power = Power;
            native.@reload = (byte)(Reload ? 1 : 0);
            native.@weapon = Weapon;
            native.@mode = Mode;
            native.@drop = Drop;
            native.@pick_up = PickUp;
            native.@use = Use;
            native.@lurk = (byte)(Lurk ? 1 : 0);
            return native;
        }

        internal void Read(st_intent native)
        {
            Move = global::Sandtable.Vec2.From(native.@move);
            Sprint = native.@sprint != 0;
            Heading = native.@heading;
            Pitch = native.@pitch;
            Stance = native.@stance;
            Trigger = native.@trigger != 0;
            Power = native.@power;
            Reload = native.@reload != 0;
            Weapon = native.@weapon;
            Mode = native.@mode;
            Drop = native.@drop;
            PickUp = native.@pick_up;
            Use = native.@use;
            Lurk = native.@lurk != 0;
        }

        internal static Intent From(st_intent native) { var value = new Intent(); value.Read(native); return value; }
    }

    /// <summary>What a soldier believes about one enemy.</summary>
    public unsafe partial struct Belief
    {
        public uint Id;
        public uint Team;
        public Vec3 Position;
        public float Uncertainty;
        public float Age;
        public BeliefSource Source;
        public bool InView;
        /// <summary>Default 100.</summary>
        public float Health;
        public float Armour;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Belief Default => new Belief { Position = Vec3.Default, Health = 100f };

        internal st_belief ToNative(Arena arena)
        {
            var native = new st_belief();
            native.size = (uint)sizeof(st_belief);
            native.@id = Id;
            native.@team = Team;
            native.@position = Position.ToNative(arena);
            native.@uncertainty = Uncertainty;
            native.@age = Age;
            native.@source = Source;
            native.@in_view = (byte)(InView ? 1 : 0);
            native.@health = Health;
            native.@armour = Armour;
            return native;
        }

        internal void Read(st_belief native)
        {
            Id = native.@id;
            Team = native.@team;
            Position = global::Sandtable.Vec3.From(native.@position);
            Uncertainty = native.@uncertainty;
            Age = native.@age;
            Source = native.@source;
            InView = native.@in_view != 0;
            Health = native.@health;
            Armour = native.@armour;
        }

        internal static Belief From(st_belief native) { var value = new Belief(); value.Read(native); return value; }
    }

    /// <summary>One of the host's own soldiers, as a commander is told of him.</summary>
    public sealed unsafe class Report
    {
        public uint Id;
        public Body Body = Body.Default;
        public readonly List<Belief> Beliefs = new List<Belief>();
        /// <summary>Of his weapon. Default 1.</summary>
        public float Strength = 1f;
        /// <summary>Default 50.</summary>
        public float Range = 50f;
        public bool HasShot;

        internal st_report ToNative(Arena arena)
        {
            var native = new st_report();
            native.size = (uint)sizeof(st_report);
            native.@id = Id;
            native.@body = Body.ToNative(arena);
            native.belief_count = (uint)Beliefs.Count;
            native.@beliefs = (st_belief*)arena.Take(Beliefs.Count * sizeof(st_belief));
            for (int i = 0; i < Beliefs.Count; ++i) native.@beliefs[i] = Beliefs[i].ToNative(arena);
            native.@strength = Strength;
            native.@range = Range;
            native.@has_shot = (byte)(HasShot ? 1 : 0);
            return native;
        }

        internal void Read(st_report native)
        {
            Id = native.@id;
            Body = global::Sandtable.Body.From(native.@body);
            Beliefs.Clear();
            for (int i = 0; i < native.belief_count; ++i) Beliefs.Add(global::Sandtable.Belief.From(*(st_belief*)((byte*)native.@beliefs + i * native.@beliefs->size)));
            Strength = native.@strength;
            Range = native.@range;
            HasShot = native.@has_shot != 0;
        }

        internal static Report From(st_report native) { var value = new Report(); value.Read(native); return value; }
    }

    /// <summary>What a commander wants of one soldier.</summary>
    public unsafe partial struct MoveOrder
    {
        public Role Role;
        public int? Lane;
        public CoverSlot? Spot;
        public bool Run;
        public Vec2 Watch;
        public uint Target;
        public FireOrder Fire;
        public uint Covering;
        public Confidence Confidence;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static MoveOrder Default => new MoveOrder { Watch = Vec2.Default };

        internal st_move_order ToNative(Arena arena)
        {
            var native = new st_move_order();
            native.size = (uint)sizeof(st_move_order);
            native.@role = Role;
            native.has_lane = (byte)(Lane.HasValue ? 1 : 0);
            native.@lane = Lane.GetValueOrDefault();
            native.has_spot = (byte)(Spot.HasValue ? 1 : 0);
            native.@spot = Spot.GetValueOrDefault().ToNative(arena);
            native.@run = (byte)(Run ? 1 : 0);
            native.@watch = Watch.ToNative(arena);
            native.@target = Target;
            native.@fire = Fire;
            native.@covering = Covering;
            native.@confidence = Confidence;
            return native;
        }

        internal void Read(st_move_order native)
        {
            Role = native.@role;
            Lane = native.has_lane != 0 ? native.@lane : (int?)null;
            Spot = native.has_spot != 0 ? global::Sandtable.CoverSlot.From(native.@spot) : (CoverSlot?)null;
            Run = native.@run != 0;
            Watch = global::Sandtable.Vec2.From(native.@watch);
            Target = native.@target;
            Fire = native.@fire;
            Covering = native.@covering;
            Confidence = native.@confidence;
        }

        internal static MoveOrder From(st_move_order native) { var value = new MoveOrder(); value.Read(native); return value; }
    }

    /// <summary>Where a squad stands relative to its enemy.</summary>
    public unsafe partial struct Frontline
    {
        public Vec2 Origin;
        public Vec2 Direction;
        public float Width;
        public float OwnDepth;
        public float NeutralDepth;
        public float EnemyDepth;
        public int Lanes;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Frontline Default => new Frontline { Origin = Vec2.Default, Direction = Vec2.Default };

        internal st_frontline ToNative(Arena arena)
        {
            var native = new st_frontline();
            native.@origin = Origin.ToNative(arena);
            native.@direction = Direction.ToNative(arena);
            native.@width = Width;
            native.@own_depth = OwnDepth;
            native.@neutral_depth = NeutralDepth;
            native.@enemy_depth = EnemyDepth;
            native.@lanes = Lanes;
            return native;
        }

        internal void Read(st_frontline native)
        {
            Origin = global::Sandtable.Vec2.From(native.@origin);
            Direction = global::Sandtable.Vec2.From(native.@direction);
            Width = native.@width;
            OwnDepth = native.@own_depth;
            NeutralDepth = native.@neutral_depth;
            EnemyDepth = native.@enemy_depth;
            Lanes = native.@lanes;
        }

        internal static Frontline From(st_frontline native) { var value = new Frontline(); value.Read(native); return value; }
    }

    /// <summary>Enough of a soldier's mind for animation and barks.</summary>
    public unsafe partial struct SoldierStatus
    {
        public uint Id;
        public uint Squad;
        public Role Role;
        public uint Cover;
        public int? Lane;
        public bool InContact;
        public SoldierAction Action;
        /// <summary>His latest, however old.</summary>
        public Callout Callout;
        public float CalloutAge;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static SoldierStatus Default => new SoldierStatus {  };

        internal st_soldier_status ToNative(Arena arena)
        {
            var native = new st_soldier_status();
            native.size = (uint)sizeof(st_soldier_status);
            native.@id = Id;
            native.@squad = Squad;
            native.@role = Role;
            native.@cover = Cover;
            native.has_lane = (byte)(Lane.HasValue ? 1 : 0);
            native.@lane = Lane.GetValueOrDefault();
            native.@in_contact = (byte)(InContact ? 1 : 0);
            native.@action = Action;
            native.@callout = Callout;
            native.@callout_age = CalloutAge;
            return native;
        }

        internal void Read(st_soldier_status native)
        {
            Id = native.@id;
            Squad = native.@squad;
            Role = native.@role;
            Cover = native.@cover;
            Lane = native.has_lane != 0 ? native.@lane : (int?)null;
            InContact = native.@in_contact != 0;
            Action = native.@action;
            Callout = native.@callout;
            CalloutAge = native.@callout_age;
        }

        internal static SoldierStatus From(st_soldier_status native) { var value = new SoldierStatus(); value.Read(native); return value; }
    }

    /// <summary>How a squad stands.</summary>
    public unsafe partial struct SquadStatus
    {
        public uint Id;
        public uint Team;
        public SquadState? State;
        public Frontline? Frontline;
        public Vec3? Unreachable;
        public FireDiscipline Fire;
        public bool HoldsFire;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static SquadStatus Default => new SquadStatus {  };

        internal st_squad_status ToNative(Arena arena)
        {
            var native = new st_squad_status();
            native.size = (uint)sizeof(st_squad_status);
            native.@id = Id;
            native.@team = Team;
            native.has_state = (byte)(State.HasValue ? 1 : 0);
            native.@state = State.GetValueOrDefault();
            native.has_frontline = (byte)(Frontline.HasValue ? 1 : 0);
            native.@frontline = Frontline.GetValueOrDefault().ToNative(arena);
            native.has_unreachable = (byte)(Unreachable.HasValue ? 1 : 0);
            native.@unreachable = Unreachable.GetValueOrDefault().ToNative(arena);
            native.@fire = Fire;
            native.@holds_fire = (byte)(HoldsFire ? 1 : 0);
            return native;
        }

        internal void Read(st_squad_status native)
        {
            Id = native.@id;
            Team = native.@team;
            State = native.has_state != 0 ? native.@state : (SquadState?)null;
            Frontline = native.has_frontline != 0 ? global::Sandtable.Frontline.From(native.@frontline) : (Frontline?)null;
            Unreachable = native.has_unreachable != 0 ? global::Sandtable.Vec3.From(native.@unreachable) : (Vec3?)null;
            Fire = native.@fire;
            HoldsFire = native.@holds_fire != 0;
        }

        internal static SquadStatus From(st_squad_status native) { var value = new SquadStatus(); value.Read(native); return value; }
    }

    /// <summary>Soldiers have gone from one squad to another.</summary>
    public unsafe partial struct Transfer
    {
        /// <summary>As opposed to a merge.</summary>
        public bool Split;
        public uint Left;
        public uint Joined;
        public uint Soldier;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Transfer Default => new Transfer {  };

        internal st_transfer ToNative(Arena arena)
        {
            var native = new st_transfer();
            native.size = (uint)sizeof(st_transfer);
            native.@split = (byte)(Split ? 1 : 0);
            native.@left = Left;
            native.@joined = Joined;
            native.@soldier = Soldier;
            return native;
        }

        internal void Read(st_transfer native)
        {
            Split = native.@split != 0;
            Left = native.@left;
            Joined = native.@joined;
            Soldier = native.@soldier;
        }

        internal static Transfer From(st_transfer native) { var value = new Transfer(); value.Read(native); return value; }
    }

    /// <summary>Every soldier and squad, in order of id, with the merges and splits of the last step.</summary>
    public sealed unsafe class Status
    {
        public readonly List<SoldierStatus> Soldiers = new List<SoldierStatus>();
        public readonly List<SquadStatus> Squads = new List<SquadStatus>();
        public readonly List<Transfer> Transfers = new List<Transfer>();
        /// <summary>An id that is free.</summary>
        public uint NextSquad;

        internal st_status ToNative(Arena arena)
        {
            var native = new st_status();
            native.size = (uint)sizeof(st_status);
            native.soldier_count = (uint)Soldiers.Count;
            native.@soldiers = (st_soldier_status*)arena.Take(Soldiers.Count * sizeof(st_soldier_status));
            for (int i = 0; i < Soldiers.Count; ++i) native.@soldiers[i] = Soldiers[i].ToNative(arena);
            native.squad_count = (uint)Squads.Count;
            native.@squads = (st_squad_status*)arena.Take(Squads.Count * sizeof(st_squad_status));
            for (int i = 0; i < Squads.Count; ++i) native.@squads[i] = Squads[i].ToNative(arena);
            native.transfer_count = (uint)Transfers.Count;
            native.@transfers = (st_transfer*)arena.Take(Transfers.Count * sizeof(st_transfer));
            for (int i = 0; i < Transfers.Count; ++i) native.@transfers[i] = Transfers[i].ToNative(arena);
            native.@next_squad = NextSquad;
            return native;
        }

        internal void Read(st_status native)
        {
            Soldiers.Clear();
            for (int i = 0; i < native.soldier_count; ++i) Soldiers.Add(global::Sandtable.SoldierStatus.From(*(st_soldier_status*)((byte*)native.@soldiers + i * native.@soldiers->size)));
            Squads.Clear();
            for (int i = 0; i < native.squad_count; ++i) Squads.Add(global::Sandtable.SquadStatus.From(*(st_squad_status*)((byte*)native.@squads + i * native.@squads->size)));
            Transfers.Clear();
            for (int i = 0; i < native.transfer_count; ++i) Transfers.Add(global::Sandtable.Transfer.From(*(st_transfer*)((byte*)native.@transfers + i * native.@transfers->size)));
            NextSquad = native.@next_squad;
        }

        internal static Status From(st_status native) { var value = new Status(); value.Read(native); return value; }
    }

    /// <summary>What the last step wants to know, under a deferred budget.</summary>
    public sealed unsafe class Queries
    {
        public readonly List<RayQuery> Rays = new List<RayQuery>();
        public readonly List<RouteQuery> Routes = new List<RouteQuery>();

        internal st_queries ToNative(Arena arena)
        {
            var native = new st_queries();
            native.size = (uint)sizeof(st_queries);
            native.ray_count = (uint)Rays.Count;
            native.@rays = (st_ray_query*)arena.Take(Rays.Count * sizeof(st_ray_query));
            for (int i = 0; i < Rays.Count; ++i) native.@rays[i] = Rays[i].ToNative(arena);
            native.route_count = (uint)Routes.Count;
            native.@routes = (st_route_query*)arena.Take(Routes.Count * sizeof(st_route_query));
            for (int i = 0; i < Routes.Count; ++i) native.@routes[i] = Routes[i].ToNative(arena);
            return native;
        }

        internal void Read(st_queries native)
        {
            Rays.Clear();
            for (int i = 0; i < native.ray_count; ++i) Rays.Add(global::Sandtable.RayQuery.From(*(st_ray_query*)((byte*)native.@rays + i * native.@rays->size)));
            Routes.Clear();
            for (int i = 0; i < native.route_count; ++i) Routes.Add(global::Sandtable.RouteQuery.From(*(st_route_query*)((byte*)native.@routes + i * native.@routes->size)));
        }

        internal static Queries From(st_queries native) { var value = new Queries(); value.Read(native); return value; }
    }

    /// <summary>What the debugger needs of the host, and the AI does not.</summary>
    public sealed unsafe class CaptureDef
    {
        public string Title;
        public readonly List<Outline> Obstacles = new List<Outline>();

        internal st_capture_def ToNative(Arena arena)
        {
            var native = new st_capture_def();
            native.size = (uint)sizeof(st_capture_def);
            native.@title = arena.Text(Title);
            native.obstacle_count = (uint)Obstacles.Count;
            native.@obstacles = (st_outline*)arena.Take(Obstacles.Count * sizeof(st_outline));
            for (int i = 0; i < Obstacles.Count; ++i) native.@obstacles[i] = Obstacles[i].ToNative(arena);
            return native;
        }

        internal void Read(st_capture_def native)
        {
            Title = Arena.ReadText(native.@title);
            Obstacles.Clear();
            for (int i = 0; i < native.obstacle_count; ++i) Obstacles.Add(global::Sandtable.Outline.From(*(st_outline*)((byte*)native.@obstacles + i * native.@obstacles->size)));
        }

        internal static CaptureDef From(st_capture_def native) { var value = new CaptureDef(); value.Read(native); return value; }
    }

    /// <summary>A shot of the host's, for the debugger to draw.</summary>
    public unsafe partial struct Shot
    {
        public uint By;
        public Vec3 End;
        public uint Hit;
        public float Damage;

        /// <summary>Start from this, since a new one is all zeros.</summary>
        public static Shot Default => new Shot { End = Vec3.Default };

        internal st_shot ToNative(Arena arena)
        {
            var native = new st_shot();
            native.size = (uint)sizeof(st_shot);
            native.@by = By;
            native.@end = End.ToNative(arena);
            native.@hit = Hit;
            native.@damage = Damage;
            return native;
        }

        internal void Read(st_shot native)
        {
            By = native.@by;
            End = global::Sandtable.Vec3.From(native.@end);
            Hit = native.@hit;
            Damage = native.@damage;
        }

        internal static Shot From(st_shot native) { var value = new Shot(); value.Read(native); return value; }
    }
}
