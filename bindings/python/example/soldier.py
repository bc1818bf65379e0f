"""The game's own soldier: a body that Bullet moves, and a rifle. Nothing here knows of Sandtable."""

from __future__ import annotations

import math

from level import PEOPLE, SCENERY
from panda3d.bullet import BulletCapsuleShape, BulletCharacterControllerNode, BulletWorld, ZUp
from panda3d.core import NodePath, Point3, Vec3

RADIUS, HEIGHT = 0.27, 1.8
WALK, SPRINT, TURN_RATE = 3.0, 5.5, 540.0
MAGAZINE, REFIRE, RELOAD, DAMAGE = 30, 0.15, 2.0, 20.0


class Soldier:
    def __init__(self, physics: BulletWorld, scene: NodePath, number: int, team: int, feet: Point3) -> None:
        self.physics, self.number, self.team = physics, number, team
        self.health, self.hurt, self.rounds, self.busy = 100.0, 0.0, MAGAZINE, 0.0
        self.facing, self.crouching, self.velocity = 180.0 * (team - 1), False, Vec3()
        self.body = BulletCharacterControllerNode(BulletCapsuleShape(RADIUS, HEIGHT - 2 * RADIUS, ZUp), 0.4, "soldier")
        self.body.set_into_collide_mask(PEOPLE)
        self.node = scene.attach_new_node(self.body)
        self.node.set_pos(feet + Vec3(0, 0, HEIGHT / 2))
        physics.attach(self.body)

    @property
    def feet(self) -> Point3:
        return self.node.get_pos() - Vec3(0, 0, HEIGHT / 2)

    @property
    def eye(self) -> Point3:
        return self.feet + Vec3(0, 0, 0.8 if self.crouching else 1.65)

    def sees(self, other: Soldier) -> bool:
        return not self.physics.ray_test_closest(self.eye, other.eye, SCENERY).has_hit()

    def steer(self, dt: float, move: tuple[float, float], sprint: bool, heading: float) -> None:
        self.velocity = Vec3(*move, 0) * (SPRINT if sprint else WALK)
        self.body.set_linear_movement(self.velocity, False)
        self.facing += max(-TURN_RATE * dt, min(TURN_RATE * dt, math.remainder(heading - self.facing, 360)))
        self.busy -= dt

    def reload(self) -> None:
        if self.rounds < MAGAZINE:
            self.rounds, self.busy = MAGAZINE, RELOAD

    def fire(self, pitch: float, enemies: list[Soldier]) -> tuple[Point3, Soldier | None] | None:
        """Where the round ends and whom it hits, or None if the rifle is not ready."""
        if self.busy > 0 or self.rounds == 0:
            return None
        self.rounds, self.busy = self.rounds - 1, REFIRE
        turn, rise = math.radians(self.facing), math.radians(pitch)
        way = Vec3(math.cos(turn) * math.cos(rise), math.sin(turn) * math.cos(rise), math.sin(rise)) * 80
        hit = self.physics.ray_test_closest(self.eye, self.eye + way, SCENERY | PEOPLE)  # It passes out of his own body.
        end = hit.get_hit_pos() if hit.has_hit() else self.eye + way
        victim = next((each for each in enemies if hit.has_hit() and hit.get_node() == each.body), None)
        if victim:
            victim.health, victim.hurt = victim.health - DAMAGE, victim.hurt + DAMAGE
        return end, victim
