// A learner's collision code for two rectangles, with axes from the angle and with mistakes on demand.
// It reads all its input first, and answers in JSON.
//
// Usage: mistaken.js rectangles [MISTAKE...]. It shares no code with satscope's catalogue.

const fs = require("node:fs");

const on = new Set(process.argv.slice(3));

/** @type {(numbers: number[]) => { corners: number[][], axes: number[][] }} */
function box([x, y, w, h, degrees]) {
  let t = on.has("degrees_as_radians") ? degrees : (degrees * Math.PI) / 180;
  if (on.has("radians_as_degrees")) t *= Math.PI / 180;
  if (on.has("angle_reversed")) t = -t;
  if (on.has("angle_ignored")) t = 0;
  const [c, s] = [Math.cos(t), Math.sin(t)];
  const k = on.has("size_doubled") ? 1 : on.has("size_halved") ? 0.25 : 0.5;
  if (on.has("position_is_corner")) [x, y] = [x + w * k, y + h * k];
  const corners = [0, 1, 2, 3].map((i) => {
    let u = (i & 1 ? k : -k) * w;
    let v = (i & 2 ? k : -k) * h;
    if (on.has("turns_about_origin")) [u, v] = [u + x, v + y];
    if (on.has("x_overwritten")) {
      u = u * c - v * s;
      v = u * s + v * c;
    } else {
      [u, v] = [u * c - v * s, u * s + v * c];
    }
    if (!on.has("turns_about_origin")) [u, v] = [u + x, v + y];
    if (on.has("position_twice")) [u, v] = [u + x, v + y];
    return on.has("truncated") ? [Math.floor(u), Math.floor(v)] : [u, v];
  });
  const axes = [
    [c, s],
    [-s, c],
  ];
  return { corners, axes };
}

/** @type {(corners: number[][], axis: number[]) => number[]} */
function project(corners, [ax, ay]) {
  const along = corners.map(([x, y]) => x * ax + y * ay);
  const start = on.has("interval_starts_at_zero")
    ? Number.MIN_VALUE
    : -Infinity;
  return [Math.min(...along), Math.max(start, ...along)];
}

/** @type {(numbers: number[]) => object} */
function collide(numbers) {
  const [a, b] = [box(numbers.slice(0, 5)), box(numbers.slice(5))];
  const axes = on.has("one_shapes_axes") ? b.axes : [...a.axes, ...b.axes];
  if (on.has("three_axes")) axes.pop();
  let best = { meet: true, depth: Infinity, mtv: [0, 0] };
  for (const axis of axes) {
    const [minA, maxA] = project(a.corners, axis);
    const [minB, maxB] = project(b.corners, axis);
    let apart = minA > maxB || (!on.has("interval_one_sided") && minB > maxA);
    if (on.has("interval_ends_only")) {
      apart = ![minA, maxA].some((end) => minB <= end && end <= maxB);
    }
    if (apart) return { meet: false };
    const depth = on.has("push_shared_length")
      ? Math.min(maxA, maxB) - Math.max(minA, minB)
      : Math.min(maxA - minB, maxB - minA);
    let sign = on.has("push_unoriented") || minB + maxB > minA + maxA ? 1 : -1;
    if (on.has("push_reversed")) sign = -sign;
    if (depth < best.depth || on.has("last_axis")) {
      best = { meet: true, depth, mtv: axis.map((v) => v * depth * sign) };
    }
  }
  return on.has("no_push") ? { meet: true } : best;
}

for (const line of fs.readFileSync(0, "utf8").split("\n").filter(Boolean)) {
  console.log(JSON.stringify(collide(line.split(" ").map(Number))));
}
