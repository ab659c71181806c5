"""Runs the programs beside this file through `satscope test`, and checks what it says of each.

Usage: verify.py SATSCOPE COMPILED_MISTAKEN_C
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
SATSCOPE, COMPILED = sys.argv[1:]
COMMANDS = {
    "py": [sys.executable, str(HERE / "mistaken.py")],
    "js": ["node", str(HERE / "mistaken.js")],
    "c": [COMPILED],
}

POSES = """degrees_as_radians radians_as_degrees angle_reversed angle_ignored size_doubled size_halved
    position_is_corner turns_about_origin position_twice x_overwritten"""
INTERVALS = "truncated interval_starts_at_zero interval_ends_only interval_one_sided"
PUSHES = "push_reversed push_unoriented push_shared_length"
SINGLES = {
    ("c", "rectangles"): f"{POSES} {INTERVALS} {PUSHES} one_shapes_axes bounding_box push_unnormalised",
    ("js", "rectangles"): f"{POSES} {INTERVALS} {PUSHES} one_shapes_axes",
    # With the normals of all four edges, a rectangle's intervals come in both orders anyway.
    ("py", "rectangles"): f"""{POSES} {PUSHES} truncated interval_ends_only one_shapes_axes vertex_inside
        vertex_projection bounding_box push_unnormalised""",
    ("py", "polygons"): f"""{INTERVALS} {PUSHES} one_shapes_axes edge_as_axis closing_edge_skipped vertex_inside
        bounding_box push_unnormalised""",
    ("py", "circles"): f"""{POSES} {PUSHES} truncated interval_ends_only corner_axis_missing bounding_box
        push_unnormalised""",
}
TWOS = [
    "degrees_as_radians size_doubled",
    "angle_reversed one_shapes_axes",
    "position_is_corner push_reversed",
    "one_shapes_axes push_unoriented",
    "x_overwritten interval_ends_only",
    "push_reversed push_shared_length",
]
OUTSIDE = [
    ("py", "rectangles", "slack"),
    ("py", "rectangles", "size_swapped"),
    ("py", "rectangles", "bounding_circles"),
    ("py", "rectangles", "push_halved"),
    ("py", "polygons", "slack"),
    ("js", "rectangles", "three_axes"),
    ("js", "rectangles", "last_axis"),
    ("c", "rectangles", "else_if"),
    ("c", "rectangles", "cos_for_sin"),
]


class Case(NamedTuple):
    language: str
    shapes: str
    words: list[str]
    named: list[str] | None  # None for a program that passes
    seed: int = 1


def cases() -> Iterator[Case]:
    for (language, shapes), keys in SINGLES.items():
        for seed, key in enumerate(keys.split()):
            yield Case(language, shapes, [key], [key], seed)
            if not key.startswith(("push", "vertex")):
                yield Case(language, shapes, [key, "no_push"], [key], seed)
        for seed in range(20):
            yield Case(language, shapes, ["touching_is_apart"] if seed % 2 else [], None, seed)
    for language in COMMANDS:
        for two in TWOS:
            yield Case(language, "rectangles", two.split(), two.split())
    yield Case("py", "circles", ["push_unnormalised", "bare_radius"], ["push_unnormalised"])
    for language, shapes, word in OUTSIDE:
        yield Case(language, shapes, [word], [])


def holds(case: Case) -> bool:
    options = ["--json", "--shapes", case.shapes, "--seed", str(case.seed)]
    command = [SATSCOPE, "test", *options, "--", *COMMANDS[case.language], case.shapes, *case.words]
    result = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    # Twice the position and half the size give the same verdicts, so both are named.
    is_named = (case.named or []) in [result["mistakes"], *result["lookalikes"]]
    if is_named and result["passed"] == (case.named is None) and result["breakdown"] is None:
        return True
    print(f"{case}: {result}", flush=True)
    return False


with ThreadPoolExecutor(os.cpu_count()) as pool:
    results = list(pool.map(holds, cases()))
print(f"{sum(results)} of {len(results)} programs were judged as they should be")
sys.exit(not all(results))
