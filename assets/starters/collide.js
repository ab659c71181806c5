// Do two rotated rectangles collide?
//
// Test it: satscope test -- node collide.js

/** @typedef {{ x: number, y: number }} Vector */

/**
 * The centre, the full size, and degrees from +x towards +y.
 * @typedef {{ x: number, y: number, width: number, height: number, angle: number }} Box
 */

// solution {
/** @type {(u: Vector, v: Vector) => number} */
const dot = (u, v) => u.x * v.x + u.y * v.y;

/**
 * The unit vectors along the box's width and height.
 * @param {Box} box
 * @returns {Vector[]}
 */
function axes(box) {
  const radians = (box.angle * Math.PI) / 180;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return [
    { x: cos, y: sin },
    { x: -sin, y: cos },
  ];
}

/**
 * The ends of the box's shadow on an axis.
 * @param {Box} box
 * @param {Vector} axis
 * @returns {[number, number]}
 */
function project(box, axis) {
  const [across, up] = axes(box);
  const middle = dot(box, axis);
  const reach =
    (box.width / 2) * Math.abs(dot(across, axis)) +
    (box.height / 2) * Math.abs(dot(up, axis));
  return [middle - reach, middle + reach];
}

// } solution
/**
 * The shortest push that moves b out of a, or null if they are apart.
 * @param {Box} a
 * @param {Box} b
 * @returns {Vector | null}
 */
function collide(a, b) {
  // unsolved: // Your code goes here. Get the verdict right first, and then the push.
  // unsolved: return null;
  // solution {
  let least = Infinity;
  let push = { x: 0, y: 0 };
  for (const axis of [...axes(a), ...axes(b)]) {
    const [minA, maxA] = project(a, axis);
    const [minB, maxB] = project(b, axis);
    if (maxA < minB || maxB < minA) {
      return null; // One gap is enough.
    }
    // b can leave along the axis, or against it.
    for (const move of [maxA - minB, minA - maxB]) {
      if (Math.abs(move) < least) {
        least = Math.abs(move);
        push = { x: axis.x * move, y: axis.y * move };
      }
    }
  }
  return push;
  // } solution
}

/** @type {(numbers: number[]) => Box} */
const box = ([x, y, width, height, angle]) => ({ x, y, width, height, angle });

async function main() {
  const { createInterface } = await import("node:readline");
  for await (const line of createInterface({ input: process.stdin })) {
    const numbers = line.trim().split(/\s+/).map(Number);
    const push = collide(box(numbers.slice(0, 5)), box(numbers.slice(5)));
    console.log(push ? `1 ${push.x} ${push.y}` : "0");
  }
}

main();
