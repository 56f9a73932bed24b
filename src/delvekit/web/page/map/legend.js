// What the marks on a map mean. Each can be asked about.

import { el, svg } from "../dom.js";
import { term } from "../gloss.js";
import { shape } from "./geometry.js";
import { ground } from "./ground.js";
import { piece, trace } from "./pieces.js";

/** @import { MapSymbol, Scene } from "../messages.js" */

const TRACES = { track: "A platform's track", wire: "What a lever works", reach: "A monster's reach" };

/** @param {Scene} scene */
export function legend({ grid, cells, tokens, legend: symbols, traces }) {
  const picture = (/** @type {unknown} */ drawing) =>
    svg("svg", { class: grid, viewBox: "-34 -34 68 68", "aria-hidden": "true" }, drawing);
  const swatch = (/** @type {MapSymbol} */ symbol) => {
    const edges = grid === "rooms" ? ["wall", "open", "wall", "open"] : [];
    const cell = { x: 0, y: 0, terrain: "", label: "", edges, mark: "", action: null, place: null };
    return ground({ grid, cells: [cell] }, () => symbol);
  };
  const entries = symbols.map((symbol) => {
    const token = tokens.find(({ kind }) => kind === symbol.kind);
    const isBlank = symbol.role === "void" || (grid === "tiles" && symbol.role === "floor" && !symbol.texture);
    const isGround = !isBlank && cells.some(({ terrain }) => terrain === symbol.kind);
    const drawing = token ? piece(symbol, token.likeness) : isGround && swatch(symbol);
    return drawing && term(symbol.label, picture(drawing), symbol.label);
  });
  const lines = Object.entries(TRACES).map(([kind, label]) => {
    /** @type {[number, number][]} */
    const cells = kind === "reach" ? [[0, 0]] : [-0.4, 0.4].map((x) => [x, 0]);
    return traces.some((shown) => shown.kind === kind) && [picture(trace({ kind, cells }, grid)), label];
  });
  const hasOneWay = cells.some((cell) => cell.edges.includes("one-way"));
  const oneWay = hasOneWay && [picture(shape("one-way", "M-18-22 24 0-18 22z")), "One-way door"];
  return [...entries, ...lines, oneWay].map((entry) => entry && el("li", {}, entry));
}
