// @ts-nocheck
// The character sheet.

import { el, svg } from "./dom.js";

function bar([value, most]) {
  const share = Math.max(0, Math.min(1, value / most));
  const node = el("span", { class: share > 0.3 ? "meter" : "meter low", "aria-hidden": "true" });
  node.style.setProperty("--share", `${share * 100}%`);
  return node;
}

function row({ label, value, help, meter }) {
  const long = value.length > 22;
  return el(
    "div",
    { class: meter || long || help ? `row whole${long ? " long" : ""}` : "row" },
    el("dt", {}, label),
    el("dd", { class: "value" }, value),
    meter && el("dd", { class: "under" }, bar(meter)),
    help && el("dd", { class: "under help" }, help),
  );
}

// The rows below a board say the same in words.
function board(rows) {
  const chip = ({ text, label, state, strokes }) =>
    el("td", { class: state, title: label || null }, strokes && svg("svg", { viewBox: "-1 -1 12 12" }, svg("path", { d: strokes })), text);
  return el("table", { class: "board", "aria-hidden": "true" }, rows.map((chips) => el("tr", {}, chips.map(chip))));
}

// Panels that the player has opened or closed stay so from move to move.
export function panels(list, opened) {
  return list.map((panel) => {
    const node = el(
      "details",
      { class: "panel", open: opened.get(panel.title) ?? panel.glance },
      el("summary", { "data-key": `panel:${panel.title}` }, el("h3", {}, panel.title)),
      panel.board.length > 0 && board(panel.board),
      el("dl", {}, panel.rows.map(row)),
    );
    node.addEventListener("toggle", () => opened.set(panel.title, node.open));
    return node;
  });
}
