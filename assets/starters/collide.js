// Do two rotated rectangles collide?
//
// Test it: satscope test -- node collide.js

/** @typedef {{ x: number, y: number }} Vector */

/**
 * The centre, the full size, and degrees from +x towards +y.
 * @typedef {{ x: number, y: number, width: number, height: number, angle: number }} Box
 */

// solution {
/**
 * u and v, which are also the normals of the box's edges.
 * @type {(box: Box) => Vector[]}
 */
function axes(box) {
  const t = (box.angle * Math.PI) / 180;
  // step: normal
  const u = { x: Math.cos(t), y: Math.sin(t) };
  // step: normal
  return [u, { x: -u.y, y: u.x }];
}

/** @type {(box: Box) => Vector[]} */
function corners(box) {
  const [u, v] = axes(box);
  const [w, h] = [box.width / 2, box.height / 2];
  /** @type {(i: number, j: number) => Vector} */
  const at = (i, j) => ({
    x: box.x + i * u.x + j * v.x,
    y: box.y + i * u.y + j * v.y,
  });
  return [at(-w, -h), at(w, -h), at(w, h), at(-w, h)];
}

/** @type {(box: Box, n: Vector) => [number, number]} */
function shadow(box, n) {
  // step: project
  const dots = corners(box).map((p) => p.x * n.x + p.y * n.y);
  // step: shadow
  return [Math.min(...dots), Math.max(...dots)];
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
  // step: edge
  for (const n of [...axes(a), ...axes(b)]) {
    const [minA, maxA] = shadow(a, n);
    const [minB, maxB] = shadow(b, n);
    // step: gap
    if (maxA < minB || maxB < minA) {
      // step: gap
      return null; // One gap is enough.
    }
    // b can leave along n, or against it.
    // step: move
    for (const m of [maxA - minB, minA - maxB]) {
      // step: move
      if (Math.abs(m) < least) {
        // step: move
        least = Math.abs(m);
        // step: move
        push = { x: m * n.x, y: m * n.y };
      }
    }
  }
  // step: push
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
