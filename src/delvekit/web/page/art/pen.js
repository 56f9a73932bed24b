// The pen: turns short lists of points into shapes.
//
// "0,0 8,-4! 9,6" is a curve through three points, with a corner at the one marked "!". A limb's points have a third
// number, its width there. A semicolon starts another shape of the same colour. Later shapes lie over earlier ones.

import { INK } from "./colours.js";

/**
 * @typedef {number[]} Point  x, y and, along a limb, its width
 * @typedef {"solid" | "backing" | "filling" | "flat" | "line" | "glow"} Finish
 * @typedef {{ finish: Finish, colour: string, points: Point[], width?: number }} Shape
 * @typedef {Shape | { length: number, [index: number]: Part }} Part  a shape, or a list of parts
 * @typedef {(colour?: string) => Part} Drawing  a figure, in a tint or else in its own colours
 */

/** The longest straight piece of a curve, in a box 64 wide. */
const STEP = 2;

/** @type {(part: Part) => Shape[]} */
export const shapesOf = (part) => /** @type {Shape[]} */ (/** @type {unknown[]} */ ([part]).flat(Infinity));

/** @param {string} text */
const knotsOf = (text) =>
  text
    .trim()
    .split(/\s+/)
    .map((word) => ({ at: word.replace("!", "").split(",").map(Number), sharp: word.endsWith("!") }));

/**
 * Points along a Catmull-Rom spline through the knots.
 * @type {(text: string, closed: boolean) => Point[]}
 */
function curve(text, closed) {
  const knots = knotsOf(text);
  const count = knots.length;
  /** @param {number} index */
  const knot = (index) => knots[closed ? (index + count) % count : Math.max(0, Math.min(count - 1, index))];
  const points = [];
  for (let index = 0; index < (closed ? count : count - 1); index++) {
    const [before, from, to, after] = [-1, 0, 1, 2].map((offset) => knot(index + offset));
    const steps = Math.max(3, Math.ceil(Math.hypot(to.at[0] - from.at[0], to.at[1] - from.at[1]) / STEP));
    for (let step = 0; step < steps; step++) {
      const t = step / steps;
      points.push(
        from.at.map((start, axis) => {
          const span = to.at[axis] - start;
          const leaving = from.sharp ? span : (to.at[axis] - before.at[axis]) / 2;
          const arriving = to.sharp ? span : (after.at[axis] - start) / 2;
          return start + span * t * t * (3 - 2 * t) + (leaving * (1 - t) - arriving * t) * t * (1 - t);
        }),
      );
    }
  }
  return closed ? points : [...points, knots[count - 1].at];
}

/**
 * The outline of a spine whose width varies, with round ends.
 * @type {(spine: Point[]) => Point[]}
 */
function flesh(spine) {
  const last = spine.length - 1;
  /** @type {(index: number, turn: number) => Point} */
  const edge = (index, turn) => {
    const [x, y, width] = spine[index];
    const [behind, ahead] = [spine[Math.max(0, index - 1)], spine[Math.min(last, index + 1)]];
    const angle = Math.atan2(ahead[1] - behind[1], ahead[0] - behind[0]) + turn * Math.PI;
    return [x + (Math.cos(angle) * width) / 2, y + (Math.sin(angle) * width) / 2];
  };
  const cap = [-3 / 8, -2 / 8, -1 / 8, 0, 1 / 8, 2 / 8, 3 / 8];
  return [
    ...spine.map((_, index) => edge(index, -0.5)),
    ...cap.map((turn) => edge(last, turn)),
    ...spine.map((_, index) => edge(last - index, 0.5)),
    ...cap.map((turn) => edge(0, 1 + turn)),
  ];
}

/** @type {(colour: string, points: Point[]) => Shape} */
const solid = (colour, points) => ({ finish: "solid", colour, points });

/** A rounded shape. @type {(colour: string, text: string) => Part} */
export const blob = (colour, text) => text.split(";").map((one) => solid(colour, curve(one, true)));

/** A shape whose every point is a corner. @type {(colour: string, text: string) => Part} */
export const poly = (colour, text) => blob(colour, text.replace(/\d(?=\s|;|$)/g, "$&!"));

/** An arm, a tail, a horn or a haft. @type {(colour: string, text: string) => Part} */
export const limb = (colour, text) => text.split(";").map((one) => solid(colour, flesh(curve(one, false))));

/** @type {(colour: string, x: number, y: number, width: number, height: number) => Part} */
export const box = (colour, x, y, width, height) =>
  poly(colour, `${x},${y} ${x + width},${y} ${x + width},${y + height} ${x},${y + height}`);

/** @type {(colour: string, x: number, y: number, rx: number, ry?: number) => Part} */
export function oval(colour, x, y, rx, ry = rx) {
  const length = Math.ceil(12 + 1.6 * Math.max(rx, ry));
  const angles = Array.from({ length }, (_, index) => (2 * Math.PI * index) / length);
  return solid(
    colour,
    angles.map((angle) => [x + rx * Math.cos(angle), y + ry * Math.sin(angle)]),
  );
}

/** A star, a burr or a ruff. @type {(colour: string, x: number, y: number, inner: number, outer: number, rays: number) => Part} */
export function star(colour, x, y, inner, outer, rays) {
  const corners = Array.from({ length: 2 * rays }, (_, index) => {
    const [reach, angle] = [index % 2 ? inner : outer, (Math.PI * index) / rays];
    return `${x + reach * Math.sin(angle)},${y - reach * Math.cos(angle)}`;
  });
  return poly(colour, corners.join(" "));
}

/** A stroke of the pen. @type {(text: string, width?: number, colour?: string) => Part} */
export const line = (text, width = 0.9, colour = INK) =>
  text.split(";").map((one) => ({ finish: "line", colour, width, points: curve(one, false) }));

/** @type {(finish: Finish, part: Part) => Part} */
const finished = (finish, part) => shapesOf(part).map((shape) => ({ ...shape, finish }));

/** Markings, with no outline or shade. @type {(...parts: Part[]) => Part} */
export const flat = (...parts) => finished("flat", parts);

/** Shapes that share one outline. @type {(...parts: Part[]) => Part} */
export const join = (...parts) => [finished("backing", parts), finished("filling", parts)];

/** Flat spots, each "x,y,radius". @type {(colour: string, text: string) => Part} */
export const dots = (colour, text) => flat(knotsOf(text).map(({ at: [x, y, radius] }) => oval(colour, x, y, radius)));

/** A halo. @type {(colour: string, x: number, y: number, radius: number) => Part} */
export const glow = (colour, x, y, radius) =>
  finished(
    "glow",
    [1, 0.75].map((share) => oval(colour, x, y, radius * share)),
  );

/** @type {(part: Part, move: (point: Point) => Point, scale?: number) => Part} */
const moved = (part, move, scale = 1) =>
  shapesOf(part).map((shape) => ({
    ...shape,
    points: shape.points.map(move),
    width: shape.width && shape.width * scale,
  }));

/**
 * A part drawn about its own origin, put in its place. Its outline keeps its weight at any scale.
 * @type {(x: number, y: number, part: Part, scale?: number, degrees?: number) => Part}
 */
export function at(x, y, part, scale = 1, degrees = 0) {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => scale * ratio((degrees * Math.PI) / 180));
  return moved(
    part,
    (point) => [x + point[0] * cos - point[1] * sin, y + point[0] * sin + point[1] * cos],
    Math.sqrt(scale),
  );
}

/** @type {(part: Part) => Part} */
export const mirror = (part) => moved(part, ([x, y]) => [-x, y]);

/** The parts, and their reflection across x = 0. @type {(...parts: Part[]) => Part} */
export const pair = (...parts) => [mirror(parts), parts];
