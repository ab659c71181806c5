"""A learner's collision code in f64, with the normals of all edges and with mistakes on demand.

Usage: mistaken.py SHAPES [MISTAKE...]. It shares no code with satscope's catalogue.
"""

import math
import sys

Point = tuple[float, float]
SHAPES, *WORDS = sys.argv[1:]
ON = set(WORDS)


def box(x: float, y: float, w: float, h: float, angle: float) -> list[Point]:
    if "truncated" in ON:
        x, y, w, h = int(x), int(y), int(w), int(h)
    if "angle_ignored" in ON:
        angle = 0
    if "degrees_as_radians" not in ON:
        angle = math.radians(angle)
    if "radians_as_degrees" in ON:
        angle = math.radians(angle)
    c, s = math.cos(angle), math.sin(angle)
    if "angle_reversed" in ON:
        s = -s
    if "size_swapped" in ON:
        w, h = h, w
    if "size_doubled" not in ON:
        w, h = w / 2, h / 2
    if "size_halved" in ON:
        w, h = w / 2, h / 2
    corners = []
    for u, v in [(w, h), (-w, h), (-w, -h), (w, -h)]:
        if "position_is_corner" in ON:
            u, v = u + w, v + h
        if ON & {"turns_about_origin", "position_twice"}:
            u, v = u + x, v + y
        turned = u * c - v * s
        v = (turned if "x_overwritten" in ON else u) * s + v * c
        corners.append((turned, v) if "turns_about_origin" in ON else (turned + x, v + y))
    return corners


def polygon(numbers: list[float]) -> list[Point]:
    if "truncated" in ON:
        numbers = [int(number) for number in numbers]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def normals(shape: list[Point]) -> list[Point]:
    found = []
    for i in range(len(shape) - ("closing_edge_skipped" in ON)):
        (x1, y1), (x2, y2) = shape[i], shape[(i + 1) % len(shape)]
        found.append((x2 - x1, y2 - y1) if "edge_as_axis" in ON else (y1 - y2, x2 - x1))
    return found


def project(shape: list[Point], radius: float, axis: Point) -> Point:
    low, high = math.inf, 0 if "interval_starts_at_zero" in ON else -math.inf
    reach = radius if "bare_radius" in ON else radius * math.hypot(*axis)
    for x, y in shape:
        along = x * axis[0] + y * axis[1]
        low, high = min(low, along - reach), max(high, along + reach)
    return low, high


def holds(shape: list[Point], point: Point) -> bool:
    return all(
        (q[0] - p[0]) * (point[1] - p[1]) >= (q[1] - p[1]) * (point[0] - p[0])
        for p, q in zip(shape, shape[1:] + shape[:1], strict=True)
    )


def lands(own: list[Point], other: list[Point]) -> bool:
    ox, oy = own[0]
    for ex, ey in [(own[1][0] - ox, own[1][1] - oy), (own[3][0] - ox, own[3][1] - oy)]:
        if not any(0 < (x - ox) * ex + (y - oy) * ey <= ex * ex + ey * ey for x, y in other):
            return False
    return True


def axes_of(a: list[Point], b: list[Point], radius: float) -> list[Point]:
    if "bounding_box" in ON:
        return [(1, 0), (0, 1)]
    if "one_shapes_axes" in ON or "corner_axis_missing" in ON:
        return normals(a)
    if radius:
        nearest = min(a, key=lambda corner: math.dist(corner, b[0]))
        return [*normals(a), (b[0][0] - nearest[0], b[0][1] - nearest[1])]
    return normals(a) + normals(b)


def collide(a: list[Point], b: list[Point], radius: float) -> str:
    if "vertex_inside" in ON:
        return str(any(holds(a, p) for p in b) or any(holds(b, p) for p in a))
    if "vertex_projection" in ON:
        return str(lands(a, b) and lands(b, a))
    if "bounding_circles" in ON:
        centres = [(sum(x for x, _ in s) / len(s), sum(y for _, y in s) / len(s)) for s in (a, b)]
        return str(math.dist(*centres) <= math.dist(a[0], centres[0]) + math.dist(b[0], centres[1]) + radius)
    least, push = math.inf, (0.0, 0.0)
    for x, y in axes_of(a, b, radius):
        length = 1 if "push_unnormalised" in ON else math.hypot(x, y)
        if length == 0:
            continue
        x, y = x / length, y / length
        (min_a, max_a), (min_b, max_b) = project(a, 0, (x, y)), project(b, radius, (x, y))
        if "interval_ends_only" in ON:
            apart = not (min_a <= min_b <= max_a or min_a <= max_b <= max_a)
        elif "interval_one_sided" in ON:
            apart = max_a < min_b
        elif "touching_is_apart" in ON:
            apart = max_a <= min_b or max_b <= min_a
        else:
            slack = 0.01 if "slack" in ON else 0
            apart = max_a + slack < min_b or max_b + slack < min_a
        if apart:
            return "False"
        depth = min(max_a - min_b, max_b - min_a)
        if "push_shared_length" in ON:
            depth = min(max_a, max_b) - max(min_a, min_b)
        if depth < least:
            least = depth
            if "push_unoriented" not in ON and max_a - min_b > max_b - min_a:
                depth = -depth
            if "push_reversed" in ON:
                depth = -depth
            if "push_halved" in ON:
                depth /= 2
            push = (x * depth, y * depth)
    return "True" if "no_push" in ON else f"True {push[0]} {push[1]}"


for line in sys.stdin:
    n = [float(word) for word in line.split()]
    if SHAPES == "polygons":
        end = 1 + 2 * int(n[0])
        print(collide(polygon(n[1:end]), polygon(n[end + 1 :]), 0))
    elif SHAPES == "circles":
        print(collide(box(*n[:5]), polygon(n[5:7]), int(n[7]) if "truncated" in ON else n[7]))
    else:
        print(collide(box(*n[:5]), box(*n[5:]), 0))
