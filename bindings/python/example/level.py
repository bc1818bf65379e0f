"""A yard and a house of two storeys, as boxes in a Bullet world."""

from panda3d.bullet import BulletBoxShape, BulletRigidBodyNode, BulletWorld
from panda3d.core import BitMask32, NodePath, Point3, Vec3

Corner = tuple[float, float, float]
Block = tuple[Corner, Corner]  # Its lowest corner and its highest, in metres.

SIZE = (60.0, 36.0)
SCENERY = BitMask32.bit(0)
PEOPLE = BitMask32.bit(1)


def wall(axis: int, at: float, span: tuple[float, float], floor: float, gaps: list[tuple[float, float]]) -> list[Block]:
    """A wall along x (axis 0) or y. Each gap is where it starts and the height of its sill, which is 0 for a door."""
    pieces, start = [], span[0]
    for gap, sill in gaps:
        pieces += [(start, gap, 0.0, 2.8), (gap, gap + 2, 2.3, 2.8)] + ([(gap, gap + 2, 0.0, sill)] if sill else [])
        start = gap + 2
    pieces.append((start, span[1], 0, 2.8))
    if axis == 0:
        return [((a, at - 0.15, floor + low), (b, at + 0.15, floor + high)) for a, b, low, high in pieces]
    return [((at - 0.15, a, floor + low), (at + 0.15, b, floor + high)) for a, b, low, high in pieces]


def blocks() -> list[Block]:
    """All but the ground."""
    made: list[Block] = [((x, y, 0), (x + 0.6, y + 4, 1.1)) for x, y in [(12, 8), (14, 22), (22, 15), (26, 5), (27, 26)]]
    for floor, door in ((0, 0.0), (3, 1.0)):
        made += wall(1, 36, (10, 26), floor, [(12, 1.0), (17, door), (22, 1.0)]) + wall(1, 52, (10, 26), floor, [])
        made += wall(0, 10, (36, 52), floor, [(39, 1.0), (47, door)]) + wall(0, 26, (36, 52), floor, [])
        made += wall(1, 44, (10, 23), floor, [(14, 0.0)])
    made += [((41 + step / 2, 23.5, 0), (41.5 + step / 2, 26, (step + 1) / 5)) for step in range(15)]
    upper_floor = [(36, 10, 52, 23.5), (48.5, 23.5, 52, 26), (36, 23.5, 41, 26)]  # It leaves a well for the stairs.
    return made + [((x0, y0, 2.8), (x1, y1, 3)) for x0, y0, x1, y1 in upper_floor]


def build(physics: BulletWorld, scene: NodePath) -> None:
    for low, high in [((-5, -5, -1), (SIZE[0] + 5, SIZE[1] + 5, 0)), *blocks()]:
        body = BulletRigidBodyNode("block")
        body.add_shape(BulletBoxShape((Vec3(*high) - Vec3(*low)) / 2))
        body.set_into_collide_mask(SCENERY | PEOPLE)  # Bodies collide if their masks share a bit.
        scene.attach_new_node(body).set_pos((Point3(*low) + Vec3(*high)) / 2)
        physics.attach(body)
