"""Four soldiers storm a house that three hold, in Panda3D with Bullet. It needs `panda3d` and `sandtable`."""

import argparse
import os

import level
from direct.showbase.ShowBase import ShowBase
from glue import Brains
from panda3d.bullet import BulletDebugNode, BulletWorld
from panda3d.core import ClockObject, NodePath, Point3, Vec3
from soldier import Soldier

STEP = 1 / 60
LONGEST = 300
STARTS = [(1, (3, 12, 0)), (1, (3, 16, 0)), (1, (3, 20, 0)), (1, (3, 24, 0)),
          (2, (48, 13, 3)), (2, (48, 19, 3)), (2, (49, 19, 0))]


class Game:
    def __init__(self, scene: NodePath, seed: int) -> None:
        self.physics = BulletWorld()
        self.physics.set_gravity(Vec3(0, 0, -9.81))
        level.build(self.physics, scene)
        self.soldiers = [Soldier(self.physics, scene, i + 1, team, Point3(*feet)) for i, (team, feet) in enumerate(STARTS)]
        self.brains = Brains(self.physics, self.soldiers, Point3(48, 16, 3), seed)
        self.time = 0.0

    def teams_left(self) -> set[int]:
        return {man.team for man in self.soldiers if man.health > 0}

    def step(self) -> None:
        living = [man for man in self.soldiers if man.health > 0]
        self.brains.think(STEP, self.soldiers)
        for man in living:
            if man.health <= 0:
                self.physics.remove(man.body)
        self.physics.do_physics(STEP, 1, STEP)
        self.time += STEP


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--headless", action="store_true", help="open no window, and play as fast as possible")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--capture", default=os.devnull, help="a file for Sandtable to open or follow")
    options = parser.parse_args()

    scene = NodePath("scene")
    game = Game(scene, options.seed)
    window = None
    if not options.headless:
        window = ShowBase()
        window.clock.set_mode(ClockObject.M_limited)
        window.clock.set_frame_rate(1 / STEP)
        window.set_background_color(0.06, 0.07, 0.09)
        window.cam.set_pos(20, -42, 48)
        window.cam.look_at(30, 16, 0)
        outlines = window.render.attach_new_node(BulletDebugNode("outlines"))
        outlines.show()
        game.physics.set_debug_node(outlines.node())

    with game.brains.capture(options.capture):
        while len(game.teams_left()) == 2 and game.time < LONGEST:
            game.step()
            if window:
                window.task_mgr.step()
    winner = "blue" if game.teams_left() == {1} else "red" if game.teams_left() == {2} else "nobody"
    print(f"{winner} wins after {game.time:.0f} s, "
          f"with at most {game.brains.most_rays} rays and {game.brains.most_routes} routes a step")


if __name__ == "__main__":
    main()
