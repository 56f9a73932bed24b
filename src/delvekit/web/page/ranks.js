// A marching order, set on a stage: drag someone, or tap them and then their new place, or use the arrow keys.

import { portrait } from "./art/figures.js";
import { el, put, unseen } from "./dom.js";

/** @import { Option } from "./messages.js" */

/**
 * @param {{ label: string, default: string[], options: Option[], width: number }} field
 * @param {(order: string[]) => void} changed
 */
export function formation({ label, default: first, options, width }, changed) {
  const order = [...first];
  /** @type {number | undefined} */
  let held;
  const told = el(
    "p",
    { class: "help", role: "status" },
    "The front is on the right. Drag someone, or tap two places.",
  );
  /** @type {HTMLButtonElement[]} */
  const places = order.map(() => el("button", { type: "button", "data-repeats": true }));
  const where = (/** @type {number} */ index) => `Rank ${Math.floor(index / width) + 1}, place ${(index % width) + 1}`;

  const draw = () => {
    const ranks = Math.min(order.length / width, Math.floor(order.findLastIndex(Boolean) / width) + 2);
    for (const [index, place] of places.entries()) {
      place.hidden = index >= ranks * width;
      place.style.gridArea = `${(index % width) + 1} / ${ranks - Math.floor(index / width)}`;
      const who = options.find(({ id }) => id === order[index]);
      const { figure = "person", tint = "" } = who?.likeness ?? {};
      const body = who && [
        portrait(figure, tint),
        el("b", {}, who.label),
        el("span", { class: "help" }, ` ${who.help}`),
      ];
      put(place, unseen(`${where(index)}: `), body ?? unseen("empty"));
      place.ariaPressed = String(held === index);
      place.className = who ? "taken" : "";
      place.disabled = !who && held === undefined;
    }
  };
  /**
   * @param {number} from
   * @param {number} to
   */
  const swap = (from, to) => {
    [order[from], order[to]] = [order[to], order[from]];
    held = undefined;
    draw();
    places[to].focus();
    changed([...order]);
  };

  for (const [index, place] of places.entries()) {
    place.addEventListener("click", () => {
      if (held !== undefined) return swap(held, index);
      held = order[index] ? index : undefined;
      draw();
    });
    place.addEventListener("keydown", (event) => {
      const step = { ArrowRight: -width, ArrowLeft: width, ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step || !order[index] || !(index + step in order)) return;
      event.preventDefault();
      swap(index, index + step);
    });
    place.addEventListener("pointerdown", (event) => place.setPointerCapture(event.pointerId));
    place.addEventListener("pointerup", ({ clientX: x, clientY: y }) => {
      const boxes = places.map((other) => other.getBoundingClientRect());
      const to = boxes.findIndex(({ left, right, top, bottom }) => left <= x && x < right && top <= y && y < bottom);
      if (to >= 0 && to !== index && order[index]) swap(index, to);
    });
  }
  draw();
  return el("fieldset", {}, el("legend", {}, label), told, el("div", { class: "formation" }, places));
}
