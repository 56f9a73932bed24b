// One of a few things, shown on a button and chosen in a dialog.
// It is not a select: Orca in Chromium breaks off its speech, and leaves browse mode, for any that appears or changes.

import { buttons, dialog } from "./dialogs.js";
import { button, el, put } from "./dom.js";

export class Picker {
  /** @type {HTMLElement} */
  node = button("", () => this.#ask(), { class: "picker", "aria-haspopup": "dialog", hidden: true });
  index = 0;
  /** @type {string[]} */
  #names = [];

  /**
   * @param {string} label
   * @param {(index: number) => void} picked
   */
  constructor(label, picked) {
    this.label = label;
    this.picked = picked;
  }

  /**
   * With fewer than two there is nothing to pick, and the button is hidden.
   * @param {string[]} names
   */
  offer(names, index = 0) {
    this.#names = names;
    this.node.hidden = names.length < 2;
    this.show(index);
    return this;
  }

  /** @param {number} index */
  show(index) {
    this.index = index;
    put(this.node, el("span", {}, `${this.label}: `, el("b", {}, this.#names[index])));
  }

  async #ask() {
    /** @type {number | undefined} */
    const index = await dialog(this.label, (close) => {
      const options = this.#names.map((name, n) =>
        button(name, () => close(n), n === this.index ? { "aria-current": "true", autofocus: true } : {}),
      );
      return [el("div", { class: "picks" }, options), buttons(button("Cancel", () => close()))];
    });
    if (index === undefined) return;
    this.show(index);
    this.picked(index);
  }
}
