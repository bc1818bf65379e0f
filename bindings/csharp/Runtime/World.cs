using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Sandtable.Native;
using static Sandtable.Errors;

namespace Sandtable
{
    /// <summary>For a world that has a navigation mesh of its own.</summary>
    public interface INavigation
    {
        /// <summary>Whether a soldier can walk there in a straight line.</summary>
        bool Walkable(Vec3 start, Vec3 end);

        /// <summary>The nearest place to stand, within a radius over the ground.</summary>
        bool NearestGround(Vec3 point, float radius, out Vec3 ground);

        /// <summary>Fills a route, which arrives empty and complete.</summary>
        void Route(RouteQuery query, Route route);
    }

    /// <summary>For a world that has cover points of its own.</summary>
    public interface ICover
    {
        /// <summary>Fills a list, which arrives empty.</summary>
        void CoverNear(Vec3 point, float radius, List<CoverSlot> slots);
    }

    /// <summary>The geometry of a level. Either implement INavigation too, or call Sample as the level loads.</summary>
    public abstract unsafe class World : IDisposable
    {
        // The callbacks are static, and find their world by its handle, as ahead-of-time compiling requires.
        private static readonly st_ray_fn OnRay = AnswerRay;
        private static readonly st_walkable_fn OnWalkable = AnswerWalkable;
        private static readonly st_ground_fn OnGround = AnswerGround;
        private static readonly st_route_fn OnRoute = AnswerRoute;
        private static readonly st_cover_fn OnCover = AnswerCover;
        private static readonly st_link_fn OnLink = AnswerLink;
        private static readonly st_water_fn OnWater = AnswerWater;

        private readonly Arena arguments = new Arena();
        private readonly Arena answers = new Arena();
        private readonly Route route = new Route();
        private readonly CoverList cover = new CoverList();
        private GCHandle self;

        /// <summary>For calling the C API directly.</summary>
        public Handle Handle { get; private set; }

        protected World(Box bounds)
        {
            self = GCHandle.Alloc(this);
            var def = new st_world_def
            {
                size = (uint)sizeof(st_world_def),
                user = (void*)GCHandle.ToIntPtr(self),
                bounds = bounds.ToNative(null),
                ray = Marshal.GetFunctionPointerForDelegate(OnRay),
                link_state = Marshal.GetFunctionPointerForDelegate(OnLink),
                in_water = Marshal.GetFunctionPointerForDelegate(OnWater),
                cover_near = this is ICover ? Marshal.GetFunctionPointerForDelegate(OnCover) : IntPtr.Zero,
            };
            if (this is INavigation)
            {
                def.walkable = Marshal.GetFunctionPointerForDelegate(OnWalkable);
                def.nearest_ground = Marshal.GetFunctionPointerForDelegate(OnGround);
                def.route = Marshal.GetFunctionPointerForDelegate(OnRoute);
            }
            Handle made;
            Check(Api.st_create_world(&def, &made));
            Handle = made;
        }

        /// <summary>How much of the line is free, from 0 to 1. Soldiers do not block it, and floors do.</summary>
        public abstract float Ray(Vec3 start, Vec3 end, LineKind kind);

        public virtual LinkState StateOf(uint link) => LinkState.Open;

        public virtual bool InWater(Vec3 feet) => false;

        /// <summary>Finds ground, routes and cover by rays alone.</summary>
        public void Sample(SamplingDef sampling)
        {
            st_sampling_def def = sampling.ToNative(arguments.Reset());
            Check(Api.st_sample_world(Handle, &def));
        }

        /// <summary>Finds cover round some obstacles, or along the borders of a navigation mesh.</summary>
        public void GenerateCover(CoverDef source)
        {
            st_cover_def def = source.ToNative(arguments.Reset());
            Check(Api.st_generate_cover(Handle, &def));
        }

        /// <summary>Replaces a route, by INavigation or else over the sampled points.</summary>
        public void FindRoute(RouteQuery query, Route found)
        {
            st_route_query asked = query.ToNative(null);
            var answer = new st_route { size = (uint)sizeof(st_route) };
            Check(Api.st_find_route(Handle, &asked, &answer));
            found.Read(answer);
        }

        /// <summary>Dispose of every AI that uses it first.</summary>
        public void Dispose()
        {
            if (Handle.id == 0) return;
            Check(Api.st_destroy_world(Handle));
            Handle = new Handle();
            self.Free();
            arguments.Dispose();
            answers.Dispose();
        }

        private static World Of(void* user) => (World)GCHandle.FromIntPtr((IntPtr)user).Target;

        [MonoPInvokeCallback(typeof(st_ray_fn))]
        private static float AnswerRay(void* user, st_vec3* start, st_vec3* end, LineKind kind)
        {
            try { return Pending ? 0 : Of(user).Ray(Vec3.From(*start), Vec3.From(*end), kind); }
            catch (Exception exception) { return Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(st_walkable_fn))]
        private static byte AnswerWalkable(void* user, st_vec3* start, st_vec3* end)
        {
            try { return (byte)(((INavigation)Of(user)).Walkable(Vec3.From(*start), Vec3.From(*end)) ? 1 : 0); }
            catch (Exception exception) { return Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(st_ground_fn))]
        private static byte AnswerGround(void* user, st_vec3* point, float radius, st_vec3* ground)
        {
            try
            {
                Vec3 found;
                bool any = ((INavigation)Of(user)).NearestGround(Vec3.From(*point), radius, out found);
                *ground = found.ToNative(null);
                return (byte)(any ? 1 : 0);
            }
            catch (Exception exception) { return Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(st_route_fn))]
        private static void AnswerRoute(void* user, st_route_query* query, st_route* answer)
        {
            try
            {
                World world = Of(user);
                world.route.Read(new st_route());
                ((INavigation)world).Route(RouteQuery.From(*query), world.route);
                *answer = world.route.ToNative(world.answers.Reset());
            }
            catch (Exception exception) { Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(st_cover_fn))]
        private static void AnswerCover(void* user, st_vec3* point, float radius, st_cover_list* answer)
        {
            try
            {
                World world = Of(user);
                world.cover.Slots.Clear();
                ((ICover)world).CoverNear(Vec3.From(*point), radius, world.cover.Slots);
                *answer = world.cover.ToNative(world.answers.Reset());
            }
            catch (Exception exception) { Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(st_link_fn))]
        private static LinkState AnswerLink(void* user, uint link)
        {
            try { return Of(user).StateOf(link); }
            catch (Exception exception) { return (LinkState)Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(st_water_fn))]
        private static byte AnswerWater(void* user, st_vec3* feet)
        {
            try { return (byte)(Of(user).InWater(Vec3.From(*feet)) ? 1 : 0); }
            catch (Exception exception) { return Keep(exception); }
        }
    }
}
