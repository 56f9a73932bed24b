// Every figure by name. The names and tints are those of `delvekit.core.figures`.

import { svg } from "../dom.js";
import { ANIMALS } from "./animals.js";
import { TINTS } from "./colours.js";
import { CRAWLERS } from "./crawlers.js";
import { FOLK } from "./folk.js";
import { MONSTERS } from "./monsters.js";
import { ODDITIES } from "./oddities.js";
import { PLACES } from "./places.js";
import { print } from "./press.js";
import { THINGS } from "./things.js";
import { UNDEAD } from "./undead.js";

const DRAWINGS = { ...FOLK, ...MONSTERS, ...UNDEAD, ...ANIMALS, ...CRAWLERS, ...ODDITIES, ...THINGS, ...PLACES };

export const FIGURE_NAMES = Object.keys(DRAWINGS);
export const TINT_NAMES = [...TINTS.keys()];

/** @type {Map<string, SVGGElement>} */
const prints = new Map();

/**
 * A new `<g>` that fills the box from (-32, -32) to (32, 32), facing right, with its feet at y = 30.
 * An unknown name gives the beast, and an unknown tint the figure's own colours.
 * @param {string} name
 */
export function figure(name, tint = "") {
  const known = Object.hasOwn(DRAWINGS, name) ? name : "beast";
  const colour = TINTS.get(tint);
  const key = `${known} ${colour}`;
  const original = prints.get(key) ?? print(DRAWINGS[known](colour));
  prints.set(key, original);
  return /** @type {SVGGElement} */ (original.cloneNode(true));
}

/**
 * A figure in an `<svg>` of its own, hidden from screen readers.
 * @type {(name: string, tint?: string) => SVGSVGElement}
 */
export const portrait = (name, tint = "") =>
  svg("svg", { viewBox: "-32 -32 64 64", "aria-hidden": "true" }, figure(name, tint));
