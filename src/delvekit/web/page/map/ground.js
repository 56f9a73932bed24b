// A scene's ground: rooms that stand apart, a plan with walls, a cave from the side, or hexes.

import { svg } from "../dom.js";
import { at, centre, HALF, outline, SIZE, shape, whim } from "./geometry.js";
import { drawn } from "./pieces.js";
import { texture } from "./textures.js";

/** @import { Cell, MapSymbol, Scene } from "../messages.js" */
/** @typedef {(cell: Cell) => MapSymbol} SymbolOf */

/**
 * @param {Pick<Scene, "grid" | "cells">} scene
 * @param {SymbolOf} symbolOf
 */
export function ground({ grid, cells }, symbolOf) {
  /** @type {(kind: string, draw: (cell: Cell, symbol: MapSymbol) => unknown) => SVGElement} */
  const layer = (kind, draw) => {
    const parts = cells.map((cell) => /** @type {const} */ ([cell, draw(cell, symbolOf(cell))]));
    return svg(
      "g",
      { class: kind },
      parts.map(([cell, part]) => part && at(grid, cell, part)),
    );
  };
  if (grid === "rooms") {
    const hasOpenings = cells.some((cell) => cell.edges.includes("open"));
    return [
      ...["hewn", "walls", "floors"].map((kind) =>
        layer(kind, (cell, { role }) => role !== "unknown" && room(cell, role)),
      ),
      layer("doors", (cell, { role }) => role !== "unknown" && doors(cell, role === "floor" || hasOpenings)),
      layer("marks", roomMark),
    ];
  }
  const places = (/** @type {(symbol: MapSymbol) => boolean} */ test) =>
    new Set(cells.filter((cell) => test(symbolOf(cell))).map(({ x, y }) => `${x},${y}`));
  const [air, paved] = [places(({ role }) => role !== "solid"), places(({ texture }) => texture === "road")];
  return [
    grid === "tiles" && cells.length > 1 && shape("bedrock", "M-4000-4000h12000v12000h-12000z"),
    layer("squares", (cell, symbol) => square(cell, symbol, grid)),
    grid === "tiles" && layer("faces", (cell, { role }) => role === "solid" && faces(cell, air)),
    grid === "hexes" && layer("roads", (cell, { texture }) => texture === "road" && road(cell, paved)),
    grid === "plan" &&
      layer("sides", (cell) => cell.edges.map((edge, side) => edge !== "open" && turned(side, "wall", WALL))),
    grid === "plan" &&
      layer("doors", (cell) =>
        cell.edges.map((edge, side) => ["door", "one-way"].includes(edge) && turned(side, "door", WIDE_DOOR)),
      ),
  ];
}

const WALL = `M${-HALF} ${-HALF}h${SIZE}`;
const WIDE_DOOR = "M-17-39h34v14h-34zM-6-39v14M6-39v14";

/** @type {(side: number, kind: string, d: string) => SVGElement} */
const turned = (side, kind, d) => shape(kind, d, { transform: `rotate(${side * 90})` });

/**
 * @param {Cell} cell
 * @param {string} role
 */
function room(cell, role) {
  const corner = (/** @type {unknown} */ _, /** @type {number} */ n) => {
    const radius = 22 + whim(cell, n) * 5.5;
    return [radius * Math.cos((n * Math.PI) / 7), radius * Math.sin((n * Math.PI) / 7)].map((part) => part.toFixed(1));
  };
  const ragged = () => `M${Array.from({ length: 14 }, corner).join(" ")}z`;
  const body = role === "path" ? "M-9-9h18v18h-18z" : role === "rough" ? ragged() : "M-24-24h48v48h-48z";
  const ways = ["M-9 0v-32.5h18V0z", "M0-9h32.5v18H0z", "M9 0v32.5h-18V0z", "M0 9h-32.5v-18H0z"];
  return shape("", body + ways.filter((_, side) => (cell.edges[side] ?? "wall") !== "wall").join(""));
}

/**
 * A passage shows its doors only on a map that has open ways too.
 * @param {Cell} cell
 * @param {boolean} showsDoors
 */
const doors = (cell, showsDoors) =>
  cell.edges.map((edge, side) =>
    edge === "one-way"
      ? turned(side, "one-way", "M-7-24 0-35 7-24z")
      : edge === "door" && showsDoors && turned(side, "door", "M-10-35h20v6h-20zM-3.3-35v6M3.3-35v6"),
  );

/**
 * @param {Cell} cell
 * @param {MapSymbol} symbol
 */
function roomMark({ mark }, { role, glyph }) {
  if (role === "unknown") return svg("g", { class: "fog" }, svg("circle", { r: 34 }), svg("text", {}, glyph));
  return mark && svg("text", role === "path" ? { class: "number" } : { class: "number", x: -16, y: -17 }, mark);
}

/**
 * @param {Cell} cell
 * @param {MapSymbol} symbol
 * @param {string} grid
 */
function square(cell, symbol, grid) {
  const { role, glyph, likeness } = symbol;
  const isBare = ["floor", "solid", "void"].includes(role) && grid !== "hexes";
  const sign = !likeness && !symbol.texture && !isBare && glyph.trim();
  const name = symbol.texture || { water: "water", fire: "lava" }[role] || "";
  const mirror = grid === "hexes" && whim(cell) > 0.5 ? "scale(-1 1)" : null;
  return [
    outline(grid, `ground ${role} is-${name}`),
    name && svg("g", { transform: mirror }, texture(name, grid)),
    likeness && svg("g", { transform: grid === "tiles" ? null : "scale(.75)" }, drawn(likeness)),
    (cell.mark || (sign && !name)) && svg("text", { class: "mark" }, cell.mark || sign),
  ];
}

/**
 * Rock has a mossy lip where one can stand, and a ragged edge wherever else it meets the air.
 * @param {Cell} cell
 * @param {Set<string>} air
 */
function faces(cell, air) {
  const isOpen = (/** @type {number} */ dx, /** @type {number} */ dy) => air.has(`${cell.x + dx},${cell.y + dy}`);
  const jut = Math.round(whim(cell) * 30) - 22;
  return [
    isOpen(0, 1) && shape("crag", `M-32 31h64l-6 6H${jut + 16}l-6 ${whim(cell, 1) > 0.5 ? 17 : 5}L${jut} 37h-6z`),
    isOpen(-1, 0) && shape("crag", `M-31-32l-5 12 2 ${jut + 26} -3 10 6 ${16 - jut}z`),
    isOpen(1, 0) && shape("crag", `M31-32l5 10 -2 ${jut + 26} 3 12 -6 ${16 - jut}z`),
    isOpen(0, -1) && shape("moss", `M-33-34h66v8q-8 7-15 1t-18 ${whim(cell, 2) * 5}q-9 5-16-2t-17 1z`),
  ];
}

/**
 * It runs from the middle of its hex towards each neighbour that has a road too, but never round a triangle.
 * @param {Cell} cell
 * @param {Set<string>} paved
 */
function road({ x, y }, paved) {
  const has = (/** @type {number} */ dx, /** @type {number} */ dy) => paved.has(`${x + dx},${y + dy}`);
  const ends = NEIGHBOURS.filter(([dx, dy]) => has(dx, dy) && (dy || !(has(dx, -dx) || has(0, dx))));
  const halves = ends.map(([dx, dy]) => `M0 0L${centre("hexes", dx / 2, dy / 2)}`);
  return shape("road", halves.join("") || "M-26 0h52");
}

// biome-ignore format: one line reads better
const NEIGHBOURS = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];
