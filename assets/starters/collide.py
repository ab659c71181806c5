"""Do two rotated rectangles collide?

Test it: satscope test -- python3 collide.py
"""

from __future__ import annotations

# solution {
import math
# } solution
import sys
from typing import NamedTuple

Vector = tuple[float, float]


class Box(NamedTuple):
    x: float  # of the centre
    y: float
    width: float  # the full size
    height: float
    angle: float  # in degrees, from +x towards +y


# solution {
def axes(box: Box) -> list[Vector]:
    """u and v, which are also the normals of the box's edges."""
    t = math.radians(box.angle)
    cos, sin = math.cos(t), math.sin(t)
    # step: normal
    return [(cos, sin), (-sin, cos)]


def corners(box: Box) -> list[Vector]:
    (ux, uy), (vx, vy) = axes(box)
    w, h = box.width / 2, box.height / 2
    offsets = [(-w, -h), (w, -h), (w, h), (-w, h)]
    return [(box.x + i * ux + j * vx, box.y + i * uy + j * vy) for i, j in offsets]


def shadow(box: Box, n: Vector) -> tuple[float, float]:
    # step: project
    dots = [x * n[0] + y * n[1] for x, y in corners(box)]
    # step: shadow
    return min(dots), max(dots)


# } solution
def collide(a: Box, b: Box) -> Vector | None:
    """The shortest push that moves b out of a, or None if they are apart."""
    # unsolved: # Your code goes here. Get the verdict right first, and then the push.
    # unsolved: return None
    # solution {
    least, push = math.inf, (0.0, 0.0)
    # step: edge
    for n in axes(a) + axes(b):
        min_a, max_a = shadow(a, n)
        min_b, max_b = shadow(b, n)
        # step: gap
        if max_a < min_b or max_b < min_a:
            # step: gap
            return None  # One gap is enough.
        # b can leave along n, or against it.
        # step: move
        for m in (max_a - min_b, min_a - max_b):
            # step: move
            if abs(m) < least:
                # step: move
                least, push = abs(m), (m * n[0], m * n[1])
    # step: push
    return push
    # } solution


def main() -> None:
    for line in sys.stdin:
        numbers = [float(word) for word in line.split()]
        push = collide(Box(*numbers[:5]), Box(*numbers[5:]))
        print("0" if push is None else f"1 {push[0]} {push[1]}")


if __name__ == "__main__":
    main()
