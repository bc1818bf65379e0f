using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using Sandtable.Native;
using static Sandtable.Errors;

namespace Sandtable
{
    /// <summary>What an AI starts with, besides its world and its rulebook.</summary>
    public sealed class Setup
    {
        public ulong Seed = 1;
        public Physique Physique = Physique.Default;
        public readonly List<Zone> Zones = new List<Zone>();
        public readonly List<TeamDef> Teams = new List<TeamDef>();
        /// <summary>Explain then lists the decisions of the last step.</summary>
        public bool KeepsDecisions;
    }

    /// <summary>The squads and soldiers of one fight: all that a Director and a Commander have in common.</summary>
    public abstract unsafe class Forces : IDisposable
    {
        private static readonly st_write_fn OnWrite = WriteCapture;

        internal readonly Arena Arguments = new Arena();
        /// <summary>A step has its own, since a callback may call in while the library reads it.</summary>
        internal readonly Arena Frame = new Arena();
        private GCHandle capture;

        /// <summary>For calling the C API directly.</summary>
        public Handle Handle { get; private set; }

        internal Forces(World world, Rulebook rules, Setup setup, bool commander)
        {
            var def = new st_ai_def
            {
                size = (uint)sizeof(st_ai_def),
                seed = setup.Seed,
                commander = (byte)(commander ? 1 : 0),
                keeps_decisions = (byte)(setup.KeepsDecisions ? 1 : 0),
                physique = setup.Physique.ToNative(null),
                zones = (st_zone*)Arguments.Take(setup.Zones.Count * sizeof(st_zone)),
                teams = (st_team_def*)Arguments.Take(setup.Teams.Count * sizeof(st_team_def)),
            };
            foreach (Zone zone in setup.Zones) def.zones[def.zone_count++] = zone.ToNative(Arguments);
            foreach (TeamDef team in setup.Teams) def.teams[def.team_count++] = team.ToNative(Arguments);
            Handle made;
            Check(Api.st_create_ai(world.Handle, rules.Handle, &def, &made));
            Handle = made;
        }

        /// <summary>Takes the tuning, weapons and factions of a rulebook that has the same weapons.</summary>
        public void Apply(Rulebook rules) => Check(Api.st_apply_rulebook(Handle, rules.Handle));

        public void AddSquad(SquadDef squad)
        {
            st_squad_def def = squad.ToNative(Arguments.Reset());
            Check(Api.st_add_squad(Handle, &def));
        }

        public void RemoveSquad(uint squad) => Check(Api.st_remove_squad(Handle, squad));

        public void AddSoldier(SoldierDef soldier)
        {
            st_soldier_def def = soldier.ToNative(Arguments.Reset());
            Check(Api.st_add_soldier(Handle, &def));
        }

        public void UpdateSoldier(SoldierDef soldier)
        {
            st_soldier_def def = soldier.ToNative(Arguments.Reset());
            Check(Api.st_update_soldier(Handle, &def));
        }

        /// <summary>He fights until this call, whatever his health.</summary>
        public void RemoveSoldier(uint soldier, Departure how = Departure.Killed) => Check(Api.st_remove_soldier(Handle, soldier, how));

        public void Displace(uint soldier, Vec3 place)
        {
            st_vec3 given = place.ToNative(null);
            Check(Api.st_displace(Handle, soldier, &given));
        }

        /// <summary>While a human drives a soldier, his squad goes on without him.</summary>
        public void SetDriven(uint soldier, bool driven) => Check(Api.st_set_driven(Handle, soldier, (byte)(driven ? 1 : 0)));

        /// <summary>Sends a squad to a place at once, even in contact.</summary>
        public void Order(uint squad, Vec3 goal)
        {
            st_vec3 given = goal.ToNative(null);
            Check(Api.st_order(Handle, squad, &given));
        }

        public void Hold(uint squad, uint zone) => Check(Api.st_hold(Handle, squad, zone));

        /// <summary>Has companions wait where they are, until Rejoin.</summary>
        public void Halt(uint squad) => Check(Api.st_halt(Handle, squad));

        public void Rejoin(uint squad) => Check(Api.st_rejoin(Handle, squad));

        public void ChangeSquad(uint squad, SquadChange change)
        {
            st_squad_change given = change.ToNative(Arguments.Reset());
            Check(Api.st_change_squad(Handle, squad, &given));
        }

        public void SetDeadline(uint squad, float? seconds)
        {
            float given = seconds.GetValueOrDefault();
            Check(Api.st_set_deadline(Handle, squad, seconds.HasValue ? &given : null));
        }

        public void GroundChanged(Box area)
        {
            st_box given = area.ToNative(null);
            Check(Api.st_ground_changed(Handle, &given));
        }

        public void SetBudget(Budget? budget)
        {
            st_budget given = budget.GetValueOrDefault().ToNative(null);
            Check(Api.st_set_budget(Handle, budget.HasValue ? &given : null));
        }

        /// <summary>Replaces the lists with what the last step wants to know, under a deferred budget.</summary>
        public void GetQueries(Queries queries)
        {
            var found = new st_queries { size = (uint)sizeof(st_queries) };
            Check(Api.st_get_queries(Handle, &found));
            queries.Read(found);
        }

        /// <summary>Takes queries of any earlier step, with their ClearFraction filled in.</summary>
        public void AnswerRays(List<RayQuery> answers)
        {
            var rays = (st_ray_query*)Arguments.Reset().Take(answers.Count * sizeof(st_ray_query));
            for (int i = 0; i < answers.Count; ++i) rays[i] = answers[i].ToNative(null);
            Check(Api.st_answer_rays(Handle, rays, (uint)answers.Count));
        }

        public void AnswerRoute(RouteQuery query, Route route)
        {
            st_route_query asked = query.ToNative(null);
            st_route answer = route.ToNative(Arguments.Reset());
            Check(Api.st_answer_route(Handle, &asked, &answer));
        }

        /// <summary>Replaces the lists with enough of each mind for animation and barks.</summary>
        public void GetStatus(Status status)
        {
            var found = new st_status { size = (uint)sizeof(st_status) };
            Check(Api.st_get_status(Handle, &found));
            status.Read(found);
        }

        /// <summary>All that they think, as JSON.</summary>
        public string Explain()
        {
            byte* json;
            Check(Api.st_explain(Handle, &json));
            return Arena.ReadText(json);
        }

        public byte[] Save()
        {
            void* start;
            ulong count;
            Check(Api.st_save(Handle, &start, &count));
            var bytes = new byte[count];
            Marshal.Copy((IntPtr)start, bytes, 0, bytes.Length);
            return bytes;
        }

        /// <summary>The soldiers name the selectors of those who were saved with one, and are not here now.</summary>
        public void Load(byte[] save, params SoldierDef[] soldiers)
        {
            var defs = (st_soldier_def*)Arguments.Reset().Take(soldiers.Length * sizeof(st_soldier_def));
            for (int i = 0; i < soldiers.Length; ++i) defs[i] = soldiers[i].ToNative(Arguments);
            fixed (byte* start = save) Check(Api.st_load(Handle, start, (ulong)save.Length, defs, (uint)soldiers.Length));
        }

        /// <summary>From now on, writes the fight to a stream, as a file that Sandtable opens or follows.</summary>
        public void StartCapture(Stream stream, CaptureDef def)
        {
            StopCapture();
            st_capture_def given = def.ToNative(Arguments.Reset());
            capture = GCHandle.Alloc(stream);
            Check(Api.st_start_capture(Handle, &given, Marshal.GetFunctionPointerForDelegate(OnWrite), (void*)GCHandle.ToIntPtr(capture)));
        }

        public void NoteShot(Shot shot)
        {
            st_shot given = shot.ToNative(null);
            Check(Api.st_note_shot(Handle, &given));
        }

        /// <summary>Writes the rest. The stream stays open.</summary>
        public void StopCapture()
        {
            Check(Api.st_stop_capture(Handle));
            if (capture.IsAllocated) capture.Free();
        }

        public void Dispose()
        {
            if (Handle.id != 0) Check(Api.st_destroy_ai(Handle));
            Handle = new Handle();
            if (capture.IsAllocated) capture.Free();
            Arguments.Dispose();
            Frame.Dispose();
        }

        [MonoPInvokeCallback(typeof(st_write_fn))]
        private static byte WriteCapture(void* user, void* bytes, ulong count)
        {
            try
            {
                var stream = (Stream)GCHandle.FromIntPtr((IntPtr)user).Target;
                using (var source = new UnmanagedMemoryStream((byte*)bytes, (long)count)) source.CopyTo(stream, 4096);
                stream.Flush();
                return 1;
            }
            catch (Exception exception) { return Keep(exception); }
        }
    }

    /// <summary>The whole AI of one fight: senses in, buttons out.</summary>
    public sealed unsafe class Director : Forces
    {
        public Director(World world, Rulebook rules, Setup setup = null) : base(world, rules, setup ?? new Setup(), false) { }

        /// <summary>Advances by so many seconds, and replaces the intents with one for each of the senses.
        /// It does that even if it then throws, for a soldier whose senses are unsound.</summary>
        public void Step(float dt, List<Senses> senses, List<Intent> intents)
        {
            var given = (st_senses*)Frame.Reset().Take(senses.Count * sizeof(st_senses));
            var results = (st_intent*)Frame.Take(senses.Count * sizeof(st_intent));
            for (int i = 0; i < senses.Count; ++i)
            {
                given[i] = senses[i].ToNative(Frame);
                results[i] = Intent.Default.ToNative(null);
            }
            Result result = Api.st_step(Handle, dt, given, results, (uint)senses.Count);
            intents.Clear();
            for (int i = 0; i < senses.Count; ++i) intents.Add(Intent.From(results[i]));
            Check(result);
        }
    }

    /// <summary>The squad layer alone, for a game that has its own perception, movement and guns.</summary>
    public sealed unsafe class Commander : Forces
    {
        public Commander(World world, Rulebook rules, Setup setup = null) : base(world, rules, setup ?? new Setup(), true) { }

        /// <summary>As a director's step, with an order for each report.</summary>
        public void Step(float dt, List<Report> reports, List<MoveOrder> orders)
        {
            var given = (st_report*)Frame.Reset().Take(reports.Count * sizeof(st_report));
            var results = (st_move_order*)Frame.Take(reports.Count * sizeof(st_move_order));
            for (int i = 0; i < reports.Count; ++i)
            {
                given[i] = reports[i].ToNative(Frame);
                results[i] = MoveOrder.Default.ToNative(null);
            }
            Result result = Api.st_command(Handle, dt, given, results, (uint)reports.Count);
            orders.Clear();
            for (int i = 0; i < reports.Count; ++i) orders.Add(MoveOrder.From(results[i]));
            Check(result);
        }
    }
}
