// A line beside a control, which says that its work is under way, or why it failed.

import { el } from "./dom.js";

const UNNOTICED_MS = 300;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Where a site puts what it has to say of updates and storage. The first screen shows both. */
export const hostNotes = { top: el("div", { class: "host" }), foot: el("div", { class: "host help" }) };

export class Notice {
  /** @type {HTMLElement} */
  #status = el("p", { role: "status", class: "working" });
  /** @type {HTMLElement} */
  #alert = el("p", { role: "alert", class: "alert" });
  /** Not live, since it changes too often to be worth hearing. */
  #progress = el("p", { class: "help" });
  #isWorking = false;
  /** @type {HTMLElement} */
  node = el("div", { class: "notice" }, this.#status, this.#progress, this.#alert);

  /** @param {string} message */
  complain(message) {
    this.#alert.textContent = message;
    this.node.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} news Of the work that is under way. */
  report(news) {
    if (this.#isWorking) this.#progress.textContent = news;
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
      this.#progress.textContent = "";
      this.#isWorking = false;
    }
  }
}
