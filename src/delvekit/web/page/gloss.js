// What a word means, shown when it is tapped or tabbed to. Anything with `data-term` can be asked about.

import { call } from "./api.js";
import { el, put } from "./dom.js";
import { messageOf } from "./notice.js";
import { say } from "./voice.js";

const LINGER_MS = 350;
const GAP = 8;

/**
 * @param {string} word
 * @param {...unknown} content
 */
export const term = (word, ...content) =>
  el("button", { type: "button", class: "term", "data-term": word }, content.length ? content : word);

export class Gloss {
  /** @type {HTMLElement} */
  node = el("p", { class: "gloss", hidden: true });
  #asking = new AbortController();
  #timer = 0;

  /**
   * @param {string} path
   * @param {AbortSignal} signal
   */
  constructor(path, signal) {
    this.path = path;
    const options = { signal, capture: true };
    const subject = (/** @type {Event} */ { target }) =>
      target instanceof Element ? target.closest("[data-term]") : null;
    addEventListener("pointerdown", (event) => event.target !== this.node && this.hide(), options);
    addEventListener("keydown", () => this.hide(), options);
    addEventListener("click", (event) => subject(event)?.matches(".term") && this.#show(subject(event), true), options);
    // A choice plays when it is tapped, so it is explained by a long press instead.
    /** @param {Event} event */
    const pressedLong = (event) => {
      if (!subject(event)) return;
      event.preventDefault();
      this.#show(subject(event), true);
    };
    addEventListener("contextmenu", pressedLong, options);
    /** @param {KeyboardEvent} event */
    const tabbed = (event) => {
      if (event.key === "Tab") this.#timer = setTimeout(() => this.#show(subject(event), false), LINGER_MS);
    };
    addEventListener("keyup", tabbed, options);
  }

  hide() {
    clearTimeout(this.#timer);
    this.#asking.abort();
    this.node.hidden = true;
  }

  /**
   * @param {Element | null} subject
   * @param {boolean} aloud
   */
  async #show(subject, aloud) {
    if (!subject || subject.closest("dialog")) return;
    this.hide();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const word = encodeURIComponent(subject.getAttribute("data-term") ?? "");
    const text = await call("GET", `${this.path}/meaning?word=${word}`, undefined, signal).catch(messageOf);
    if (signal.aborted) return;
    put(this.node, text).hidden = false;
    const [near, size] = [subject.getBoundingClientRect(), this.node.getBoundingClientRect()];
    const above = near.top - size.height - GAP;
    this.node.style.top = `${above > 0 ? above : near.bottom + GAP}px`;
    this.node.style.left = `${Math.max(GAP, Math.min(near.left, innerWidth - size.width - GAP))}px`;
    if (aloud) say(text);
  }
}
