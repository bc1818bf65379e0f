// Written by bindings/generator from the C headers. Change those, and run it again.
using System;
using System.Runtime.InteropServices;

namespace Sandtable.Native
{
    public struct Handle { public ulong id; }

    public unsafe struct st_vec2
    {
        public float @x;
        public float @y;
    }

    public unsafe struct st_vec3
    {
        public float @x;
        public float @y;
        public float @z;
    }

    public unsafe struct st_box
    {
        public st_vec2 @min;
        public st_vec2 @max;
    }

    public unsafe struct st_physique
    {
        public float @radius;
        public float @standing;
        public float @crouching;
        public float @eye_drop;
    }

    public unsafe struct st_body
    {
        public st_vec3 @position;
        public st_vec2 @velocity;
        public float @facing;
        public Stance @stance;
        public float @health;
        public float @armour;
        public float @suppression;
        public uint @weapon;
        public float @armour_gap;
    }

    public unsafe struct st_carried
    {
        public uint @weapon;
        public int @rounds;
        public int @spare;
        public int @second_rounds;
        public int @second_spare;
    }

    public unsafe struct st_setting
    {
        public byte* @name;
        public float @value;
    }

    public unsafe struct st_cover_slot
    {
        public uint @id;
        public CoverKind @kind;
        public st_vec3 @hide;
        public st_vec3 @fire;
        public st_vec2 @facing;
    }

    public unsafe struct st_cover_list
    {
        public uint @size;
        public st_cover_slot* @slots;
        public uint @slot_count;
    }

    public unsafe struct st_outline
    {
        public uint @size;
        public st_vec2* @corners;
        public uint @corner_count;
        public float @height;
        public float @ground;
    }

    public unsafe struct st_border
    {
        public st_vec3 @a;
        public st_vec3 @b;
    }

    public unsafe struct st_cover_def
    {
        public uint @size;
        public st_outline* @outlines;
        public uint @outline_count;
        public st_border* @borders;
        public uint @border_count;
        public st_physique @physique;
    }

    public unsafe struct st_sampling_def
    {
        public uint @size;
        public st_vec3* @starts;
        public uint @start_count;
        public float @spacing;
        public float @highest_step;
        public st_physique @physique;
    }

    public unsafe struct st_ray_query
    {
        public uint @size;
        public st_vec3 @start;
        public st_vec3 @end;
        public LineKind @kind;
        public float @clear_fraction;
    }

    public unsafe struct st_route_query
    {
        public uint @size;
        public st_vec3 @start;
        public st_vec3 @end;
        public float @radius;
        public float @height;
    }

    public unsafe struct st_route_link
    {
        public uint @id;
        public LinkKind @kind;
        public uint @corner;
        public float @width;
    }

    public unsafe struct st_route
    {
        public uint @size;
        public RouteStatus @status;
        public st_vec3* @corners;
        public uint @corner_count;
        public st_route_link* @links;
        public uint @link_count;
    }

    public unsafe struct st_flight_query
    {
        public uint @size;
        public uint @weapon;
        public uint @mode;
        public st_vec3 @start;
        public st_vec3 @velocity;
    }

    public unsafe struct st_flight
    {
        public uint @size;
        public st_vec3 @first_contact;
        public st_vec3 @end;
    }

    public unsafe struct st_budget
    {
        public uint @size;
        public uint @rays;
        public uint @routes;
        public byte @deferred;
    }

    public unsafe struct st_mode_facts
    {
        public uint @size;
        public byte* @name;
        public uint @modes;
        public float @equip;
        public float @put_down;
        public FireType @type;
        public TriggerKind @trigger;
        public uint @feed;
        public int @magazine;
        public float @reload;
        public int @cost;
        public int @burst;
        public int @pellets;
        public float @reach;
        public float @refire;
        public float @wind_up;
        public float @damage;
        public float @armour_effect;
        public float @spread;
        public float @loudness;
        public float @speed;
        public float @gravity;
        public float @launch_pitch;
        public float @fuse;
        public float @bounce;
        public byte @thrown;
        public float @blast_radius;
        public float @smoke_radius;
        public float @smoke_time;
    }

    public unsafe struct st_kit
    {
        public uint @size;
        public float @skill;
        public float @health;
        public float @armour;
        public float @side_armour;
        public float @back_armour;
        public Specialty @specialty;
        public st_carried* @weapons;
        public uint @weapon_count;
        public st_setting* @tuning;
        public uint @tuning_count;
        public st_setting* @game_tuning;
        public uint @game_tuning_count;
    }

    public unsafe struct st_zone
    {
        public uint @size;
        public ZoneKind @kind;
        public st_vec2* @outline;
        public uint @outline_count;
        public st_vec2* @kill_zone;
        public uint @kill_zone_count;
        public float @binding;
        public byte @has_ground;
        public float @ground;
        public float @tolerance;
    }

    public unsafe struct st_team_def
    {
        public uint @size;
        public uint @id;
        public byte* @name;
        public uint* @allies;
        public uint @ally_count;
        public byte @neutral;
    }

    public unsafe struct st_rating
    {
        public uint @team;
        public float @strength;
    }

    public unsafe struct st_squad_def
    {
        public uint @size;
        public uint @id;
        public uint @team;
        public Control @control;
        public byte @has_goal;
        public st_vec3 @goal;
        public st_vec3* @waypoints;
        public uint @waypoint_count;
        public st_vec3* @patrol;
        public uint @patrol_count;
        public uint* @zones;
        public uint @zone_count;
        public byte @merges;
        public float @courage;
        public st_rating* @ratings;
        public uint @rating_count;
        public Alertness @alertness;
        public byte* @faction;
        public st_setting* @manoeuvres;
        public uint @manoeuvre_count;
        public st_setting* @tuning;
        public uint @tuning_count;
        public FireDiscipline @fire;
        public uint @follows_squad;
        public uint @follows_soldier;
    }

    public unsafe struct st_squad_change
    {
        public uint @size;
        public byte @has_fire;
        public FireDiscipline @fire;
        public byte* @faction;
        public byte @has_goal;
        public st_vec3 @goal;
        public byte @sets_zones;
        public uint* @zones;
        public uint @zone_count;
        public byte @sets_leader;
        public uint @follows_squad;
        public uint @follows_soldier;
    }

    public unsafe struct st_body_def
    {
        public st_physique @physique;
        public float @walk_speed;
        public float @sprint_speed;
        public float @turn_rate;
    }

    public unsafe struct st_soldier_def
    {
        public uint @size;
        public uint @id;
        public uint @squad;
        public float @skill;
        public Specialty @specialty;
        public byte* @selector;
        public byte* @role;
        public st_setting* @tuning;
        public uint @tuning_count;
        public byte @has_body;
        public st_body_def @body;
    }

    public unsafe struct st_sighting
    {
        public uint @size;
        public uint @id;
        public uint @team;
        public st_body @body;
        public float @visibility;
    }

    public unsafe struct st_sound
    {
        public uint @size;
        public uint @id;
        public uint @team;
        public st_vec3 @position;
        public float @uncertainty;
        public byte @gunfire;
    }

    public unsafe struct st_hazard
    {
        public uint @size;
        public st_vec3 @position;
        public float @radius;
    }

    public unsafe struct st_loot
    {
        public uint @size;
        public uint @id;
        public st_vec3 @position;
        public st_carried @weapon;
    }

    public unsafe struct st_senses
    {
        public uint @size;
        public uint @id;
        public st_body @body;
        public st_carried* @weapons;
        public uint @weapon_count;
        public uint @carry_limit;
        public uint @mode;
        public WeaponState @weapon_state;
        public float @recoil;
        public float @damage;
        public st_sighting* @sightings;
        public uint @sighting_count;
        public st_sound* @sounds;
        public uint @sound_count;
        public st_hazard* @hazards;
        public uint @hazard_count;
        public st_loot* @loot;
        public uint @loot_count;
        public uint @crossing;
    }

    public unsafe struct st_intent
    {
        public uint @size;
        public st_vec2 @move;
        public byte @sprint;
        public float @heading;
        public float @pitch;
        public Stance @stance;
        public byte @trigger;
        public float @power;
        public byte @reload;
        public uint @weapon;
        public uint @mode;
        public uint @drop;
        public uint @pick_up;
        public uint @use;
        public byte @lurk;
    }

    public unsafe struct st_belief
    {
        public uint @size;
        public uint @id;
        public uint @team;
        public st_vec3 @position;
        public float @uncertainty;
        public float @age;
        public BeliefSource @source;
        public byte @in_view;
        public float @health;
        public float @armour;
    }

    public unsafe struct st_report
    {
        public uint @size;
        public uint @id;
        public st_body @body;
        public st_belief* @beliefs;
        public uint @belief_count;
        public float @strength;
        public float @range;
        public byte @has_shot;
    }

    public unsafe struct st_move_order
    {
        public uint @size;
        public Role @role;
        public byte @has_lane;
        public int @lane;
        public byte @has_spot;
        public st_cover_slot @spot;
        public byte @run;
        public st_vec2 @watch;
        public uint @target;
        public FireOrder @fire;
        public uint @covering;
        public Confidence @confidence;
    }

    public unsafe struct st_frontline
    {
        public st_vec2 @origin;
        public st_vec2 @direction;
        public float @width;
        public float @own_depth;
        public float @neutral_depth;
        public float @enemy_depth;
        public int @lanes;
    }

    public unsafe struct st_soldier_status
    {
        public uint @size;
        public uint @id;
        public uint @squad;
        public Role @role;
        public uint @cover;
        public byte @has_lane;
        public int @lane;
        public byte @in_contact;
        public SoldierAction @action;
        public Callout @callout;
        public float @callout_age;
    }

    public unsafe struct st_squad_status
    {
        public uint @size;
        public uint @id;
        public uint @team;
        public byte @has_state;
        public SquadState @state;
        public byte @has_frontline;
        public st_frontline @frontline;
        public byte @has_unreachable;
        public st_vec3 @unreachable;
        public FireDiscipline @fire;
        public byte @holds_fire;
    }

    public unsafe struct st_transfer
    {
        public uint @size;
        public byte @split;
        public uint @left;
        public uint @joined;
        public uint @soldier;
    }

    public unsafe struct st_status
    {
        public uint @size;
        public st_soldier_status* @soldiers;
        public uint @soldier_count;
        public st_squad_status* @squads;
        public uint @squad_count;
        public st_transfer* @transfers;
        public uint @transfer_count;
        public uint @next_squad;
    }

    public unsafe struct st_queries
    {
        public uint @size;
        public st_ray_query* @rays;
        public uint @ray_count;
        public st_route_query* @routes;
        public uint @route_count;
    }

    public unsafe struct st_capture_def
    {
        public uint @size;
        public byte* @title;
        public st_outline* @obstacles;
        public uint @obstacle_count;
    }

    public unsafe struct st_shot
    {
        public uint @size;
        public uint @by;
        public st_vec3 @end;
        public uint @hit;
        public float @damage;
    }

    public unsafe struct st_option
    {
        public uint @size;
        public uint @weapon;
        public uint @mode;
        public float @fitness;
        public byte @vetoed;
    }

    public unsafe struct st_selector_input
    {
        public uint @size;
        public uint @soldier;
        public st_body @body;
        public Confidence @confidence;
        public uint @target;
        public Usage @usage;
        public float @distance;
        public byte @visible;
        public byte @urgent;
        public byte @stealth;
        public st_carried* @weapons;
        public uint @weapon_count;
        public st_belief* @beliefs;
        public uint @belief_count;
        public st_option* @options;
        public uint @option_count;
    }

    public unsafe struct st_scores
    {
        public uint @size;
        public float* @scores;
        public uint @score_count;
    }

    public unsafe struct st_member
    {
        public uint @size;
        public uint @id;
        public st_body @body;
        public Role @role;
        public byte @available;
        public byte @ours;
        public byte @at_post;
    }

    public unsafe struct st_squad_input
    {
        public uint @size;
        public double @time;
        public uint @soldier;
        public st_body @body;
        public byte @at_post;
        public uint @squad;
        public double* @memory;
        public Confidence @confidence;
        public byte @has_state;
        public SquadState @state;
        public byte @has_frontline;
        public st_frontline @frontline;
        public st_member* @members;
        public uint @member_count;
        public st_belief* @beliefs;
        public uint @belief_count;
    }

    public unsafe struct st_traits
    {
        public float @caution;
        public float @fire_weight;
        public byte @suppresses;
        public byte @keeps_running;
        public byte @patient;
    }

    public unsafe struct st_post
    {
        public uint @size;
        public byte @has_place;
        public st_vec3 @place;
        public float @reach;
        public byte @run;
        public uint @target;
        public uint @soldier;
        public st_traits @traits;
    }

    public unsafe struct st_bid
    {
        public uint @size;
        public st_setting* @terms;
        public uint @term_count;
        public byte* @why;
    }

    public unsafe struct st_lead
    {
        public uint @size;
        public ManoeuvreState @state;
        public byte* @why;
        public st_post* @posts;
        public uint @post_count;
    }

    public unsafe struct st_action_input
    {
        public uint @size;
        public double @time;
        public uint @soldier;
        public st_body @body;
        public double* @memory;
        public Confidence @confidence;
        public Role @role;
        public uint @target;
        public byte @begun;
        public float @since_hit;
        public float @since_under_fire;
        public st_belief* @beliefs;
        public uint @belief_count;
        public ActionEvent @event;
    }

    public unsafe struct st_verdict
    {
        public uint @size;
        public byte @wanted;
        public byte* @why;
    }

    public unsafe struct st_controls
    {
        public uint @size;
        public byte @has_go_to;
        public st_vec3 @go_to;
        public byte @sprint;
        public Stance @stance;
        public byte @has_look_at;
        public st_vec3 @look_at;
        public uint @weapon;
        public uint @mode;
        public byte @trigger;
        public byte @reload;
    }

    public unsafe struct st_world_def
    {
        public uint @size;
        public void* @user;
        public st_box @bounds;
        public IntPtr @ray;
        public IntPtr @walkable;
        public IntPtr @nearest_ground;
        public IntPtr @route;
        public IntPtr @cover_near;
        public IntPtr @link_state;
        public IntPtr @in_water;
        public IntPtr @flight;
    }

    public unsafe struct st_selector_def
    {
        public uint @size;
        public void* @user;
        public byte* @name;
        public IntPtr @score;
        public float @min_interval;
        public byte @hold_while_firing;
    }

    public unsafe struct st_role_def
    {
        public uint @size;
        public void* @user;
        public byte* @name;
        public IntPtr @post;
        public st_traits @traits;
    }

    public unsafe struct st_action_def
    {
        public uint @size;
        public void* @user;
        public byte* @name;
        public byte* @before;
        public byte @legs;
        public byte @eyes;
        public byte @weapon;
        public IntPtr @decide;
        public IntPtr @step;
        public IntPtr @notify;
    }

    public unsafe struct st_manoeuvre_def
    {
        public uint @size;
        public void* @user;
        public byte* @name;
        public IntPtr @bid;
        public IntPtr @lead;
    }

    public unsafe struct st_ai_def
    {
        public uint @size;
        public ulong @seed;
        public byte @commander;
        public byte @keeps_decisions;
        public st_physique @physique;
        public st_zone* @zones;
        public uint @zone_count;
        public st_team_def* @teams;
        public uint @team_count;
        public st_selector_def* @selectors;
        public uint @selector_count;
        public st_role_def* @roles;
        public uint @role_count;
        public st_action_def* @actions;
        public uint @action_count;
        public st_manoeuvre_def* @manoeuvres;
        public uint @manoeuvre_count;
        public IntPtr @run_jobs;
        public void* @jobs_user;
        public uint @threads;
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate float st_ray_fn(void* @user, st_vec3* @start, st_vec3* @end, LineKind @kind);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate byte st_walkable_fn(void* @user, st_vec3* @start, st_vec3* @end);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate byte st_ground_fn(void* @user, st_vec3* @point, float @radius, st_vec3* @ground);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_route_fn(void* @user, st_route_query* @query, st_route* @route);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_cover_fn(void* @user, st_vec3* @point, float @radius, st_cover_list* @cover);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate LinkState st_link_fn(void* @user, uint @link);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate byte st_water_fn(void* @user, st_vec3* @feet);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_flight_fn(void* @user, st_flight_query* @query, st_flight* @flight);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate byte st_write_fn(void* @user, void* @bytes, ulong @count);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_piece_fn(void* @job, uint @piece);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_jobs_fn(void* @user, IntPtr @run, void* @job, uint @pieces);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_score_fn(void* @user, st_selector_input* @input, st_scores* @scores);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_post_fn(void* @user, st_squad_input* @input, st_post* @post);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_bid_fn(void* @user, st_squad_input* @input, st_bid* @bid);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_lead_fn(void* @user, st_squad_input* @input, st_lead* @lead);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_decide_fn(void* @user, st_action_input* @input, st_verdict* @verdict);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_act_fn(void* @user, st_action_input* @input, st_controls* @controls);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void st_notify_fn(void* @user, st_action_input* @input);

    public static unsafe class Api
    {
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* st_version();
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* st_last_error();
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_create_rulebook(byte* @text, Handle* @rulebook);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_destroy_rulebook(Handle @rulebook);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_write_rulebook(Handle @rulebook, byte** @text);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_get_tunable(Handle @rulebook, byte* @key, float* @value);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_set_tunable(Handle @rulebook, byte* @key, float @value);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_issue_weapon(Handle @rulebook, byte* @name, st_carried* @weapon);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_get_mode(Handle @rulebook, uint @weapon, uint @mode, st_mode_facts* @facts);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_get_kit(Handle @rulebook, byte* @name, st_kit* @kit);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_get_callout(Handle @rulebook, byte* @faction, Callout @callout, byte** @words);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_create_world(st_world_def* @def, Handle* @world);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_destroy_world(Handle @world);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_sample_world(Handle @world, st_sampling_def* @def);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_generate_cover(Handle @world, st_cover_def* @def);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_find_route(Handle @world, st_route_query* @query, st_route* @route);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_create_ai(Handle @world, Handle @rulebook, st_ai_def* @def, Handle* @ai);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_destroy_ai(Handle @ai);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_apply_rulebook(Handle @ai, Handle @rulebook);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_add_squad(Handle @ai, st_squad_def* @squad);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_remove_squad(Handle @ai, uint @squad);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_add_soldier(Handle @ai, st_soldier_def* @soldier);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_update_soldier(Handle @ai, st_soldier_def* @soldier);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_remove_soldier(Handle @ai, uint @soldier, Departure @how);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_displace(Handle @ai, uint @soldier, st_vec3* @place);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_set_driven(Handle @ai, uint @soldier, byte @driven);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_step(Handle @ai, float @dt, st_senses* @senses, st_intent* @intents, uint @count);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_command(Handle @ai, float @dt, st_report* @reports, st_move_order* @orders, uint @count);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_order(Handle @ai, uint @squad, st_vec3* @goal);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_hold(Handle @ai, uint @squad, uint @zone);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_halt(Handle @ai, uint @squad);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_rejoin(Handle @ai, uint @squad);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_change_squad(Handle @ai, uint @squad, st_squad_change* @change);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_set_deadline(Handle @ai, uint @squad, float* @seconds);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_ground_changed(Handle @ai, st_box* @area);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_set_budget(Handle @ai, st_budget* @budget);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_get_queries(Handle @ai, st_queries* @queries);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_answer_rays(Handle @ai, st_ray_query* @answers, uint @count);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_answer_route(Handle @ai, st_route_query* @query, st_route* @route);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_get_status(Handle @ai, st_status* @status);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_explain(Handle @ai, byte** @json);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_save(Handle @ai, void** @bytes, ulong* @count);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_load(Handle @ai, void* @bytes, ulong @count, st_soldier_def* @soldiers, uint @soldier_count);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_start_capture(Handle @ai, st_capture_def* @def, IntPtr @write, void* @user);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_note_shot(Handle @ai, st_shot* @shot);
        [DllImport("sandtable", CallingConvention = CallingConvention.Cdecl)]
        public static extern Result st_stop_capture(Handle @ai);
    }
}
