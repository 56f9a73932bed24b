// The character sheet, and the few figures of it that are always in sight.

import { el, put, svg } from "./dom.js";
import { term } from "./gloss.js";

/** @import { Chip, Pair, Panel, Row } from "./messages.js" */

const LOW = 0.3;
const LONG_VALUE = 22;

/** @param {Pair} meter */
export const shareOf = ([value, most]) => Math.max(0, Math.min(1, value / (most || 1)));

/**
 * @param {Pair} meter
 * @returns {HTMLElement}
 */
export function bar(meter) {
  const fill = el("span");
  fill.style.scale = `${shareOf(meter)} 1`;
  return el("span", { class: shareOf(meter) > LOW ? "meter" : "meter low", "aria-hidden": "true" }, fill);
}

export class Vitals {
  /** @type {HTMLElement} */
  node = el("ul", { class: "vitals", "data-vitals": true, "aria-label": "How things stand" });
  /** @type {Map<string, string>} */
  #before = new Map();

  /** @param {Row[]} rows */
  show(rows) {
    const item = (/** @type {Row} */ { label, value, meter }) => {
      const hasChanged = this.#before.has(label) && this.#before.get(label) !== value;
      const parts = [el("span", { class: "label" }, label), " ", el("b", {}, value), meter && bar(meter)];
      return el("li", { class: hasChanged && "changed" }, parts);
    };
    put(this.node, rows.map(item));
    this.node.hidden = !rows.length;
    this.node.dataset.count = String(rows.length);
    this.#before = new Map(rows.map((row) => [row.label, row.value]));
  }
}

export class Sheet {
  #panels = el("div", { class: "panels" });
  /** @type {HTMLElement} */
  node = el("section", { class: "sheet" }, el("h2", { class: "unseen" }, "Sheet"), this.#panels);
  /** @type {Map<string, boolean>} Panels that the player has opened or closed stay so from move to move. */
  #opened = new Map();

  /** @param {Panel[]} panels */
  show(panels) {
    this.node.hidden = !panels.length;
    put(
      this.#panels,
      panels.map((panel) => this.#panel(panel)),
    );
  }

  /** @param {Panel} panel */
  #panel({ title, glance, board, rows }) {
    const node = el(
      "details",
      { class: "panel", open: this.#opened.get(title) ?? glance },
      el("summary", {}, el("h3", {}, title)),
      board.length > 0 && grid(board),
      el("dl", {}, rows.map(row)),
    );
    node.addEventListener("toggle", () => this.#opened.set(title, node.open));
    return node;
  }
}

/** @param {Row} row */
function row({ label, value, help, meter }) {
  const isLong = value.length > LONG_VALUE;
  return el(
    "div",
    {
      class: `row${meter || isLong || help || label.length + value.length > 14 ? " whole" : ""}${isLong ? " long" : ""}`,
    },
    el("dt", {}, label && term(label)),
    el("dd", { class: "value" }, value),
    meter && el("dd", { class: "under" }, bar(meter)),
    help && el("dd", { class: "under help" }, help),
  );
}

/**
 * The rows below a board say the same in words.
 * @param {Chip[][]} board
 */
function grid(board) {
  const cell = (/** @type {Chip} */ { text, label, state, strokes }) => {
    const sign = strokes && svg("svg", { viewBox: "-1 -1 12 12" }, svg("path", { d: strokes }));
    return el("td", { class: state, title: label || null }, sign, text);
  };
  const rows = board.map((chips) => el("tr", {}, chips.map(cell)));
  return el("table", { class: "board", "aria-hidden": "true" }, rows);
}
