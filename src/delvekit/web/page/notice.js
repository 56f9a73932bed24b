// A line beside a control, which says that its work is under way, or why it failed.

import { el } from "./dom.js";

const UNNOTICED_MS = 300;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

export class Notice {
  /** @type {HTMLElement} */
  #status = el("p", { role: "status", class: "working" });
  /** @type {HTMLElement} */
  #alert = el("p", { role: "alert", class: "alert" });
  #isWorking = false;
  /** @type {HTMLElement} */
  node = el("div", { class: "notice" }, this.#status, this.#alert);

  /** @param {string} message */
  complain(message) {
    this.#alert.textContent = message;
    this.node.scrollIntoView({ block: "nearest" });
  }

  clear() {
    this.#alert.textContent = "";
  }

  /**
   * Does one piece of work at a time: a second press while it is under way does nothing.
   * @param {string} doing
   * @param {() => Promise<unknown>} work
   */
  async attempt(doing, work) {
    if (this.#isWorking) return;
    this.#isWorking = true;
    this.clear();
    const timer = setTimeout(() => this.#status.append(doing), UNNOTICED_MS);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) this.complain(messageOf(error));
    } finally {
      clearTimeout(timer);
      this.#status.textContent = "";
      this.#isWorking = false;
    }
  }
}
