// The press: fits a drawing to its box, inks it, lights it, and makes SVG of it. This is what keeps all in one style.

import { svg } from "../dom.js";
import { dark, INK, pale } from "./colours.js";
import { at, shapesOf } from "./pen.js";

/** @import { Part, Point, Shape } from "./pen.js" */

/** How far each edging stands out from a shape: its own outline, the whole figure's, and a pale rim for dark pages. */
const OUTLINE = 0.85;
const SILHOUETTE = 1.4;
const RIM = 2;
const PALE = "#f7ecd2";

/** The drawing's share of the box from -32 to 32, which leaves room for the edgings and puts the feet at y = 30. */
const REACH = 32 - RIM;
const GROUND = 30 - SILHOUETTE;

/** Towards the light, which is above and ahead so that it falls on faces. */
const LIGHT = [0.6, -0.8];

/** @type {(points: Point[], axis: number) => number[]} */
function extent(points, axis) {
  const values = points.map((point) => point[axis]);
  return [Math.min(...values), Math.max(...values)];
}

/** Stands a drawing on the ground, shrinking and shifting it only as far as the box demands. @param {Part} part */
function fitted(part) {
  const points = shapesOf(part).flatMap((shape) => shape.points);
  const [[left, right], [top, bottom]] = [extent(points, 0), extent(points, 1)];
  const scale = Math.min(1, (2 * REACH) / (right - left), (REACH + GROUND) / (bottom - top));
  const shift = Math.max(0, -REACH - left * scale) + Math.min(0, REACH - right * scale);
  return shapesOf(at(shift, GROUND - bottom * scale, part, scale));
}

/** Positive for points that run clockwise. @param {Point[]} points */
const areaOf = (points) =>
  points.reduce((sum, [x, y], index) => {
    const [u, v] = points[(index + 1) % points.length];
    return sum + (x * v - u * y) / 2;
  }, 0);

/**
 * How far a ray from a point of a clockwise outline runs inside it: nothing, if the ray starts outwards.
 * @type {(outline: Point[], from: Point, direction: Point) => number}
 */
function thickness(outline, [x, y], [dx, dy]) {
  let nearest = Infinity;
  let inside = false;
  let from = outline[outline.length - 1];
  let fromSide = (from[0] - x) * dy - (from[1] - y) * dx;
  for (const to of outline) {
    const toSide = (to[0] - x) * dy - (to[1] - y) * dx;
    if (fromSide > 0 !== toSide > 0) {
      const along = fromSide / (fromSide - toSide);
      const distance = (from[0] + (to[0] - from[0]) * along - x) * dx + (from[1] + (to[1] - from[1]) * along - y) * dy;
      if (distance > 0.01 && distance < nearest) {
        nearest = distance;
        inside = fromSide > 0;
      }
    }
    from = to;
    fromSide = toSide;
  }
  return inside ? nearest : 0;
}

/**
 * The slivers along those edges of a clockwise outline that have their backs to a direction. Each is `depth` deep, or
 * a `share` of the shape's thickness where that is less, so it stays within the shape with no need of a clip path.
 * @type {(outline: Point[], direction: Point, depth: number, share: number) => Point[][]}
 */
function crescents(outline, [dx, dy], depth, share) {
  const count = outline.length;
  const turnedAway = outline.map(([x, y], index) => {
    const [u, v] = outline[(index + 1) % count];
    return dx * (v - y) - dy * (u - x) < 0;
  });
  const slivers = [];
  for (let start = 0; start < count; start++) {
    if (!turnedAway[start] || turnedAway.at(start - 1)) continue;
    const edge = [outline[start]];
    for (let index = start; turnedAway[index % count]; index++) edge.push(outline[(index + 1) % count]);
    const inner = edge.map(([x, y]) => {
      const reach = Math.min(depth, share * thickness(outline, [x, y], [dx, dy]));
      return [x + dx * reach, y + dy * reach];
    });
    slivers.push([...edge, ...inner.reverse()]);
  }
  return slivers;
}

/** Path data is in whole tenths, as offsets: short to write, and quick to parse each time that a figure is copied. */
const GRAIN = 10;

/** @param {Point[]} points */
function trace(points) {
  let [data, x, y] = ["", 0, 0];
  for (const point of points) {
    const u = Math.round(point[0] * GRAIN);
    const v = Math.round(point[1] * GRAIN);
    data += data ? ` ${u - x} ${v - y}` : `M${u} ${v}l`;
    x = u;
    y = v;
  }
  return data;
}

/** @param {Point[][]} outlines */
const closed = (outlines) => outlines.map((points) => `${trace(points)}Z`).join("");

/** @type {(data: string, colour: string, width: number) => SVGPathElement} */
const stroked = (data, colour, width) =>
  svg("path", { d: data, fill: "none", stroke: colour, "stroke-width": Math.round(width * GRAIN) });

/** One shade and one highlight, for a shape large enough to show them. @param {Shape} shape */
function lighting({ points, colour }) {
  const area = areaOf(points);
  const size = Math.sqrt(Math.abs(area));
  if (size < 4.5) return [];
  const outline = area > 0 ? points : points.toReversed();
  const shade = crescents(outline, LIGHT, Math.min(5, size * 0.19), 0.36);
  const highlight = crescents(outline, [-LIGHT[0], -LIGHT[1]], Math.min(1.6, size * 0.09), 0.2);
  return [
    svg("path", { d: closed(shade), fill: dark(colour, 0.26) }),
    svg("path", { d: closed(highlight), fill: pale(colour, 0.36) }),
  ];
}

/** @param {Shape} shape */
function printed(shape) {
  const { finish, colour, points, width = 0 } = shape;
  if (finish === "line") return stroked(trace(points), colour, width);
  const outlined = finish === "solid" || finish === "backing";
  const lit = finish === "solid" || finish === "filling";
  return [
    svg("path", {
      d: closed([points]),
      fill: colour,
      stroke: outlined && INK,
      "fill-opacity": finish === "glow" && 0.2,
    }),
    lit && lighting(shape),
  ];
}

/** @type {(part: Part) => SVGGElement} */
export function print(part) {
  const shapes = fitted(part);
  /** @param {string[]} finishes */
  const those = (...finishes) => shapes.filter((shape) => finishes.includes(shape.finish));
  const silhouette = closed(those("solid", "backing").map((shape) => shape.points));
  const strokes = those("line")
    .filter((shape) => shape.colour === INK)
    .map((shape) => trace(shape.points));
  const pen = {
    transform: `scale(${1 / GRAIN})`,
    stroke: "none",
    "stroke-width": 2 * OUTLINE * GRAIN,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
    "paint-order": "stroke",
  };
  const layers = [
    those("glow").map(printed),
    svg(
      "g",
      { class: "rim", "stroke-opacity": 0.55 },
      stroked(silhouette, PALE, 2 * RIM),
      strokes.length > 0 && stroked(strokes.join(""), PALE, 2 * OUTLINE),
    ),
    stroked(silhouette, INK, 2 * SILHOUETTE),
    shapes.filter((shape) => shape.finish !== "glow").map(printed),
  ];
  // The outer group is left bare for the caller's own transform.
  return svg("g", {}, svg("g", pen, layers));
}
