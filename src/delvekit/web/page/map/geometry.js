// Where a cell lies in the picture.

import { svg } from "../dom.js";

export const SIZE = 64;
export const HALF = SIZE / 2;
const HEX = HALF / Math.cos(Math.PI / 6);

/**
 * @param {string} grid
 * @param {number} x
 * @param {number} y
 * @returns {[number, number]}
 */
export const centre = (grid, x, y) => (grid === "hexes" ? [(x + y / 2) * SIZE, y * HEX * 1.5] : [x * SIZE, y * SIZE]);

/**
 * @param {string} grid
 * @param {{ x: number, y: number }} cell
 * @param {...unknown} children
 * @returns {SVGElement}
 */
export const at = (grid, { x, y }, ...children) =>
  svg("g", { transform: `translate(${centre(grid, x, y)})` }, children);

/**
 * @param {string} grid
 * @param {string} kind
 * @returns {SVGElement}
 */
export function outline(grid, kind) {
  if (grid !== "hexes") return svg("rect", { class: kind, x: -HALF, y: -HALF, width: SIZE, height: SIZE });
  const corners = [0, 1, 2, 3, 4, 5].map((n) => [HEX * Math.sin((n * Math.PI) / 3), HEX * Math.cos((n * Math.PI) / 3)]);
  return svg("polygon", { class: kind, points: corners.join(" ") });
}

/**
 * A number from 0 to 1 that is always the same for a cell, for variety.
 * @param {{ x: number, y: number }} cell
 */
export const whim = ({ x, y }, salt = 0) =>
  Math.abs(Math.sin(x * 12.9898 + y * 78.233 + salt * 37.719) * 43758.5453) % 1;

/**
 * @param {string} kind
 * @param {string} d
 * @returns {SVGElement}
 */
export const shape = (kind, d, more = {}) => svg("path", { class: kind, d, ...more });
