"""All that joins the game to Sandtable."""

from contextlib import AbstractContextManager

import level
import soldier
from panda3d.bullet import BulletWorld
from panda3d.core import Point3
from soldier import Soldier

import sandtable as st


class Level(st.World):
    """The game has no navigation mesh, so the library finds ground, routes and cover from Bullet's rays."""

    def __init__(self, physics: BulletWorld, start: Point3) -> None:
        super().__init__(st.Box(st.Vec2(0, 0), st.Vec2(*level.SIZE)))
        self.physics = physics
        self.sample([st.Vec3(*start)])

    def ray(self, start: st.Vec3, end: st.Vec3, kind: st.LineKind) -> float:
        return float(self.physics.ray_test_closest(Point3(*start), Point3(*end), level.SCENERY).get_hit_fraction())


class Brains:
    def __init__(self, physics: BulletWorld, soldiers: list[Soldier], goal: Point3, seed: int) -> None:
        self.world, rules = Level(physics, soldiers[0].feet), st.Rulebook()
        self.rifle = rules.issue("rifle").weapon
        teams = [st.TeamDef(1, "blue"), st.TeamDef(2, "red")]
        self.ai = st.Director(self.world, rules, seed=seed, teams=teams, budget=st.Budget(32, 2, deferred=True))
        self.ai.add_squad(st.SquadDef(id=1, team=1, goal=st.Vec3(*goal)))
        self.ai.add_squad(st.SquadDef(id=2, team=2))
        build = st.BodyDef(st.Physique(soldier.RADIUS, soldier.HEIGHT), soldier.WALK, soldier.SPRINT, soldier.TURN_RATE)
        for man in soldiers:
            self.ai.add_soldier(st.SoldierDef(id=man.number, squad=man.team, body=build))
        self.most_rays = self.most_routes = 0
        self.noises: list[st.Sound] = []
        self.modes: dict[int, int] = {}  # The rifle fires alike in each, but he waits for the one that he asks for.

    def capture(self, path: str) -> AbstractContextManager[None]:
        outlines = [st.Outline([st.Vec2(x0, y0), st.Vec2(x1, y0), st.Vec2(x1, y1), st.Vec2(x0, y1)], z1 - z0, z0)
                    for (x0, y0, z0), (x1, y1, z1) in level.blocks() if z0 in (0, 3)]
        return self.ai.capture(path, "Panda3D house", outlines)

    def body(self, man: Soldier) -> st.Body:
        return st.Body(st.Vec3(*man.feet), st.Vec2(*man.velocity.xy), man.facing, st.Stance(man.crouching),
                       max(man.health, 0), weapon=self.rifle)

    def senses(self, man: Soldier, soldiers: list[Soldier]) -> st.Senses:
        seen = [st.Sighting(other.number, other.team, self.body(other))
                for other in soldiers if other.team != man.team and man.sees(other)]
        state = st.WeaponState.RELOADING if man.busy > soldier.REFIRE else st.WeaponState.ACTIVE
        hurt, man.hurt = man.hurt, 0
        return st.Senses(man.number, self.body(man), [st.Carried(self.rifle, man.rounds, 150)],
                         mode=self.modes.get(man.number, 1), weapon_state=state, damage=hurt, sightings=seen,
                         sounds=[noise for noise in self.noises if noise.team != man.team])

    def think(self, dt: float, soldiers: list[Soldier]) -> None:
        living = [man for man in soldiers if man.health > 0]
        intents = self.ai.step(dt, [self.senses(man, soldiers) for man in living])
        self.noises = []
        for man, intent in zip(living, intents):
            man.steer(dt, intent.move, intent.sprint, intent.heading)
            man.crouching = intent.stance == st.Stance.CROUCH
            if intent.mode:
                self.modes[man.number] = intent.mode
            if intent.reload:
                man.reload()
            if intent.trigger and (shot := man.fire(intent.pitch, [other for other in living if other.team != man.team])):
                end, victim = shot
                hit, damage = (victim.number, soldier.DAMAGE) if victim else (0, 0)
                self.ai.note_shot(st.Shot(man.number, st.Vec3(*end), hit, damage))
                self.noises.append(st.Sound(man.number, man.team, st.Vec3(*man.feet), 2, gunfire=True))
        for man in living:
            if man.health <= 0:
                self.ai.remove_soldier(man.number)
        self.answer(self.ai.queries())

    def answer(self, queries: st.Queries) -> None:
        """A game with a job system would hand these to it, and answer on a later frame."""
        for ray in queries.rays:
            ray.clear_fraction = self.world.ray(ray.start, ray.end, ray.kind)
        self.ai.answer_rays(queries.rays)
        for query in queries.routes:
            self.ai.answer_route(query, self.world.find_route(query))
        self.most_rays, self.most_routes = max(self.most_rays, len(queries.rays)), max(self.most_routes, len(queries.routes))
