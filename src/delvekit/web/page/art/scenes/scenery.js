// What the title pictures are built from. A picture is 480 by 240, and its action lies between y = 45 and y = 195.

import { freshId, svg } from "../../dom.js";
import { figure } from "../figures.js";

/** @typedef {Record<string, string | number>} Attributes */

/** The gradients of one picture, under ids that no other has. */
export class Paints {
  defs = svg("defs");

  /**
   * Stops are written "offset colour opacity", with commas between them.
   * @type {(tag: string, geometry: Attributes, stops: string) => string}
   */
  #gradient = (tag, geometry, stops) => {
    const id = freshId();
    const nodes = stops.split(",").map((stop) => {
      const [offset, colour, opacity] = stop.trim().split(" ");
      return svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
    });
    this.defs.append(svg(tag, { id, gradientUnits: "userSpaceOnUse", ...geometry }, nodes));
    return `url(#${id})`;
  };

  /** @type {(top: number, bottom: number, stops: string) => string} */
  down = (top, bottom, stops) => this.#gradient("linearGradient", { x1: 0, x2: 0, y1: top, y2: bottom }, stops);

  /** @type {(cx: number, cy: number, r: number, stops: string) => string} */
  around = (cx, cy, r, stops) => this.#gradient("radialGradient", { cx, cy, r }, stops);

  /** @type {(x: number, y: number, radius: number, colour: string, strength?: number) => Element} */
  light = (x, y, radius, colour, strength = 0.6) =>
    disc(
      x,
      y,
      radius,
      this.around(x, y, radius, `0 ${colour} ${strength}, 0.4 ${colour} ${strength * 0.35}, 1 ${colour} 0`),
    );

  /** @type {(colour: string, strength: number) => Element} */
  vignette = (colour, strength) => wash(this.around(240, 120, 290, `0.5 ${colour} 0, 1 ${colour} ${strength}`));
}

/** @type {(d: string, fill: string, more?: Attributes) => Element} */
export const shape = (d, fill, more = {}) => svg("path", { d, fill, ...more });

/** @type {(d: string, colour: string, width: number, more?: Attributes) => Element} */
export const stroke = (d, colour, width, more = {}) =>
  shape(d, "none", { stroke: colour, "stroke-width": width, ...more });

/** @type {(cx: number, cy: number, r: number, fill: string, more?: Attributes) => Element} */
export const disc = (cx, cy, r, fill, more = {}) => svg("circle", { cx, cy, r, fill, ...more });

/** @param {string} fill */
export const wash = (fill) => shape("M0 0h480v240H0Z", fill);

/** @type {(x: number, y: number, radius: number, opacity?: number) => Element} */
export const shadow = (x, y, radius, opacity = 0.4) =>
  svg("ellipse", { cx: x, cy: y, rx: radius, ry: radius / 6, fill: "#000", opacity });

/** @type {<T>(length: number, make: (index: number) => T) => T[]} */
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** From 0 to 1, with no pattern to the eye, and always the same for the same seed. @param {number} seed */
export const scatter = (seed) => Math.abs(Math.sin(seed * 127.1 + 3.7) * 43758.5453) % 1;

/** Specks of dust, spores or sparks in a rectangle. @type {(count: number, colour: string, area: number[]) => Element[]} */
export const motes = (count, colour, [x, y, width, height]) =>
  times(count, (n) =>
    disc(x + scatter(n + x) * width, y + scatter(n * 3 + y) * height, 0.4 + scatter(n * 5) * 0.8, colour, {
      opacity: 0.35 + scatter(n * 7) * 0.6,
    }),
  );

/** Path data for the joints of a wall. @type {(x: number, y: number, columns: number, rows: number, size: number) => string} */
export const masonry = (x, y, columns, rows, size) =>
  times(rows, (row) => {
    const top = y + (row * size) / 2;
    const joints = times(columns, (column) => `M${x + (column + (row % 2 ? 0.25 : 0.75)) * size} ${top}v${size / 2}`);
    return `M${x} ${top}h${columns * size}${joints.join("")}`;
  }).join("");

/**
 * A figure with its feet at a point. `recolour` changes each of its colours, for haze, gloom or ink.
 * @param {string | SVGGElement} who a name, perhaps with a tint after a space, or a figure already printed
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @param {{ facingLeft?: boolean, lean?: number, recolour?: (colour: string) => string }} [how]
 */
export function actor(who, x, y, scale, { facingLeft = false, lean = 0, recolour } = {}) {
  const node = typeof who === "string" ? figure(who.split(" ")[0], who.split(" ")[1]) : who;
  node.querySelector(".rim")?.remove();
  for (const paint of recolour ? ["fill", "stroke"] : []) {
    for (const path of node.querySelectorAll(`[${paint}^="#"]`)) {
      path.setAttribute(paint, recolour?.(path.getAttribute(paint) ?? "") ?? "");
    }
  }
  node.setAttribute(
    "transform",
    `translate(${x} ${y}) rotate(${lean}) scale(${facingLeft ? -scale : scale} ${scale}) translate(0 -30)`,
  );
  return node;
}
