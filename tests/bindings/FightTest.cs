// Fights through the C# binding. It exits with 1, and says why, if anything is amiss.
using System;
using System.Collections.Generic;
using System.IO;
using Sandtable;

sealed class Plain : World, INavigation, ICover
{
    public bool Throws;

    public Plain() : base(new Box(new Vec2(0, 0), new Vec2(60, 20))) { }

    public override float Ray(Vec3 start, Vec3 end, LineKind kind) => Throws ? throw new FormatException("no rays today") : 1;

    public bool Walkable(Vec3 start, Vec3 end) => false;

    public bool NearestGround(Vec3 point, float radius, out Vec3 ground)
    {
        ground = new Vec3(point.X, point.Y, 0);
        return true;
    }

    public void Route(RouteQuery query, Route route)
    {
        route.Corners.Add(query.Start);
        route.Corners.Add(query.End);
    }

    public void CoverNear(Vec3 point, float radius, List<CoverSlot> slots) { }
}

static class FightTest
{
    static readonly List<Senses> men = new List<Senses>();
    static readonly List<Intent> intents = new List<Intent>(4);
    static readonly Status status = new Status();
    static int shots;

    static void Require(bool holds, string what)
    {
        if (holds) return;
        Console.WriteLine("failed: " + what);
        Environment.Exit(1);
    }

    static T Thrown<T>(Action act) where T : Exception
    {
        try { act(); }
        catch (T exception) { return exception; }
        return null;
    }

    static void Run(Director director, int frames, float damage)
    {
        for (; frames > 0 && men.Count > 1; --frames)
        {
            foreach (Senses man in men) Look(man);
            director.Step(1 / 60f, men, intents);
            director.GetStatus(status);
            for (int i = 0; i < men.Count; ++i) Act(men[i], intents[i], damage);
            for (int i = men.Count - 1; i >= 0; --i)
            {
                if (men[i].Body.Health > 0) continue;
                director.RemoveSoldier(men[i].Id);
                men.RemoveAt(i);
            }
        }
    }

    static void Look(Senses man)
    {
        man.Sightings.Clear();
        foreach (Senses other in men)
        {
            if (other.Id % 2 == man.Id % 2 || Math.Abs(other.Body.Position.X - man.Body.Position.X) > 30) continue;
            man.Sightings.Add(new Sighting { Id = other.Id, Team = 2 - other.Id % 2, Body = other.Body, Visibility = 1 });
        }
    }

    static void Act(Senses man, Intent intent, float damage)
    {
        man.Body.Position.X += intent.Move.X / 20;
        man.Body.Position.Y += intent.Move.Y / 20;
        man.Body.Facing = intent.Heading;
        man.Body.Stance = intent.Stance;
        man.Mode = Math.Max(intent.Mode, 1);
        if (!intent.Trigger || man.Sightings.Count == 0) return;
        ++shots;
        foreach (Senses other in men) other.Body.Health -= other.Id == man.Sightings[0].Id ? damage : 0;
    }

    static void Enlist(Director director, Carried rifle)
    {
        for (uint id = 1; id <= 4; ++id)
        {
            uint team = 2 - id % 2;
            if (id <= 2) director.AddSquad(new SquadDef { Id = team, Team = team, Goal = new Vec3(team == 1 ? 55 : 5, 10, 0) });
            director.AddSoldier(new SoldierDef { Id = id, Squad = team });
            var man = new Senses { Id = id, Weapons = { rifle } };
            man.Body.Position = new Vec3(team == 1 ? 5 : 55, 4 + 2 * id, 0);
            man.Body.Weapon = rifle.Weapon;
            men.Add(man);
        }
    }

    static void Main(string[] arguments)
    {
        using (var world = new Plain())
        using (var rules = new Rulebook())
        using (var director = new Director(world, rules))
        using (var file = File.Create(arguments[0]))
        {
            Enlist(director, rules.Issue("rifle"));
            Run(director, 600, 0);
            GC.Collect();

            int shotsBefore = shots;
            long before = GC.GetAllocatedBytesForCurrentThread();
            Run(director, 600, 0);
            long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
            Require(allocated == 0 && shots > shotsBefore, $"ten seconds of a firefight allocated {allocated} bytes");
            GC.KeepAlive(new byte[100]);
            Require(GC.GetAllocatedBytesForCurrentThread() > before, "this runtime counts allocations");

            byte[] saved = director.Save();
            director.Load(saved);
            Require(Convert.ToBase64String(director.Save()) == Convert.ToBase64String(saved), "a save loads as it was");
            Require(director.Explain().Contains("\"squads\""), "it explains itself");
            Require(Thrown<SandtableException>(() => director.Order(9, new Vec3(1, 1, 0)))?.Result == Result.Refused, "there is no squad 9");

            world.Throws = true;
            Require(Thrown<FormatException>(() => Run(director, 600, 0))?.Message == "no rays today", "an exception crosses a callback");
            world.Throws = false;

            director.StartCapture(file, new CaptureDef { Title = "From C♯" });
            Run(director, 3600, 2);
            director.StopCapture();
            Require(men.TrueForAll(man => man.Id % 2 == men[0].Id % 2), "one side is left");
        }
    }
}
