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
    """The unit vectors along the box's width and height."""
    radians = math.radians(box.angle)
    cos, sin = math.cos(radians), math.sin(radians)
    return [(cos, sin), (-sin, cos)]


def dot(u: Vector, v: Vector) -> float:
    return u[0] * v[0] + u[1] * v[1]


def project(box: Box, axis: Vector) -> tuple[float, float]:
    """The ends of the box's shadow on an axis."""
    across, up = axes(box)
    middle = dot((box.x, box.y), axis)
    reach = (box.width * abs(dot(across, axis)) + box.height * abs(dot(up, axis))) / 2
    return middle - reach, middle + reach


# } solution
def collide(a: Box, b: Box) -> Vector | None:
    """The shortest push that moves b out of a, or None if they are apart."""
    # unsolved: # Your code goes here. Get the verdict right first, and then the push.
    # unsolved: return None
    # solution {
    least, push = math.inf, (0.0, 0.0)
    for axis in axes(a) + axes(b):
        min_a, max_a = project(a, axis)
        min_b, max_b = project(b, axis)
        if max_a < min_b or max_b < min_a:
            return None  # One gap is enough.
        # b can leave along the axis, or against it.
        for move in (max_a - min_b, min_a - max_b):
            if abs(move) < least:
                least, push = abs(move), (axis[0] * move, axis[1] * move)
    return push
    # } solution


def main() -> None:
    for line in sys.stdin:
        numbers = [float(word) for word in line.split()]
        push = collide(Box(*numbers[:5]), Box(*numbers[5:]))
        print("0" if push is None else f"1 {push[0]} {push[1]}")


if __name__ == "__main__":
    main()
