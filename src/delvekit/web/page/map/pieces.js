// What stands on a map: figures, and the lines that show how things move and what they work.

import { figure } from "../art/figures.js";
import { BEAT_MS, RISING, wordFor } from "../cues.js";
import { svg } from "../dom.js";
import { at, centre, shape } from "./geometry.js";

/** @import { Cue, Likeness, MapSymbol, Scene, Token, Trace } from "../messages.js" */

/** @type {Map<string, SVGElement>} */
const models = new Map();

/** @param {Likeness} likeness */
export function drawn({ figure: name, tint }) {
  const model = models.get(`${name} ${tint}`) ?? figure(name, tint);
  models.set(`${name} ${tint}`, model);
  return model.cloneNode(true);
}

/**
 * Something with no figure is a medallion with its letter.
 * @param {MapSymbol} symbol
 * @param {Likeness | null} [own]
 */
export function piece({ role, glyph, likeness }, own) {
  const usual = { hero: "person", foe: "beast" }[role];
  const chosen = own ?? likeness ?? (usual && { figure: usual, tint: "" });
  if (chosen) return drawn(chosen);
  return svg("g", { class: `medallion ${role}` }, svg("circle", { r: 24 }), svg("text", {}, glyph));
}

/** For each grid, how large the top token of a cell is. */
const SCALES = { rooms: 0.66, hexes: 0.8, plan: 0.95, tiles: 1 };
const CORNERS = ["15 13", "-15 13", "15 -13", "-15 -13"];

/**
 * @param {Scene} scene
 * @param {Map<string, MapSymbol>} symbols
 * @returns {[Token, SVGElement][]} Each token that is shown, with the part of it that can be moved.
 */
export function tokens({ grid, tokens: all }, symbols) {
  const full = SCALES[/** @type {keyof SCALES} */ (grid)];
  return all.flatMap((token, index) => {
    const symbol = symbols.get(token.kind);
    const above = all.slice(index + 1).filter(({ x, y }) => x === token.x && y === token.y).length;
    const body = token.id ? all.filter(({ id }) => id === token.id) : [token];
    if (!symbol || above > CORNERS.length || body[0] !== token) return [];
    const [across, down] = [body.map(({ x }) => x), body.map(({ y }) => y)].map((along) => [
      Math.min(...along),
      Math.max(...along),
    ]);
    const size = (across[1] - across[0] + down[1] - down[0]) / 2 + 1;
    const middle = { x: (across[0] + across[1]) / 2, y: down[1] - (size - 1) / 2 };
    const isSmall = above > 0 && grid !== "tiles";
    const scale = size * (isSmall ? full * 0.55 : full);
    const transform = `translate(${isSmall ? CORNERS[above - 1] : "0 0"}) scale(${token.faces_left ? -scale : scale} ${scale})`;
    const stands = grid !== "tiles" && ["hero", "foe"].includes(symbol.role);
    const base = stands && svg("ellipse", { class: `base ${symbol.role}`, cy: 27, rx: 25, ry: 8 });
    const standing = svg("g", { transform }, base, piece(symbol, token.likeness));
    return [[token, svg("g", { class: "token" }, at(grid, middle, standing))]];
  });
}

/**
 * @param {Pick<Trace, "kind" | "cells">} trace
 * @param {string} grid
 */
export function trace({ kind, cells }, grid) {
  const points = cells.map(([x, y]) => centre(grid, x, y));
  if (!points.length) return null;
  if (kind === "reach") return shape("reach", points.map(([x, y]) => `M${x - 29} ${y - 29}h58v58h-58z`).join(""));
  const [first, last] = [points[0], points[points.length - 1]];
  const bends = points
    .slice(1, -1)
    .map(([x, y], n) => `Q${x} ${y} ${(x + points[n + 2][0]) / 2} ${(y + points[n + 2][1]) / 2}`);
  const line = kind === "arc" ? `M${first}${bends.join("")}L${last}` : `M${points.join(" ")}`;
  const ends = (kind === "arc" || kind === "trail" ? [last] : [first, last]).map(([cx, cy]) =>
    svg("circle", { cx, cy, r: 7 }),
  );
  return svg("g", { class: kind }, shape("", line), ends);
}

/**
 * What a cue did to a token, as a word that rises from it and fades.
 * @param {Cue} cue
 * @param {Token[]} seen
 * @param {string} grid
 * @param {number} delay
 */
export function burst(cue, seen, grid, delay) {
  const token = seen.find(({ id }) => id && id === (cue.whom || cue.who));
  if (!token || !wordFor(cue)) return [];
  const word = svg("text", { class: `burst ${cue.kind}`, y: -24 }, wordFor(cue));
  word.animate(RISING, { delay, duration: BEAT_MS });
  return [at(grid, token, word)];
}
