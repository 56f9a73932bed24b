// Today's delve of each game, on the first screen.

import { call, playLink } from "../api.js";
import { button, el, put, unseen } from "../dom.js";
import { Notice } from "../notice.js";

/** @import { GameInfo, SaveInfo } from "../messages.js" */

export class Dailies {
  #notice = new Notice();
  /** @type {HTMLElement} */
  #date = el("span");
  /** @type {Map<string, SaveInfo>} An attempt that is under way is carried on. */
  #unfinished = new Map();
  /** @type {Map<string, HTMLElement>} */
  #states = new Map();

  /**
   * @param {GameInfo[]} games
   * @param {AbortSignal} signal
   */
  constructor(games, signal) {
    this.signal = signal;
    const offer = (/** @type {GameInfo} */ { name, title, look }) => {
      const state = el("small", {}, "Not yet tried");
      this.#states.set(name, state);
      const label = [unseen("Daily delve: "), el("b", {}, title), " ", state];
      return button(label, () => this.#begin(name), { "data-look": look });
    };
    /** @type {HTMLElement} */
    this.node = el(
      "section",
      { class: "dailies" },
      el(
        "div",
        {},
        el("h2", {}, "The daily delve"),
        el("p", { class: "help" }, this.#date, "The same for everyone. Your first attempt counts."),
      ),
      el("div", { class: "buttons" }, games.map(offer)),
      this.#notice.node,
    );
  }

  /**
   * @param {{ day: string, tried: string[] }} today
   * @param {SaveInfo[]} saves The latest first.
   */
  show({ day, tried }, saves) {
    put(this.#date, `${new Date(day).toLocaleDateString([], { day: "numeric", month: "long", timeZone: "UTC" })}. `);
    const going = saves.filter((save) => save.daily === day && !save.outcome).reverse();
    this.#unfinished = new Map(going.map((save) => [save.game, save]));
    for (const [name, state] of this.#states)
      put(
        state,
        this.#unfinished.has(name) ? "Under way" : tried.includes(name) ? "Tried: now practice" : "Not yet tried",
      );
  }

  /** @param {string} game */
  #begin(game) {
    return this.#notice.attempt("Making today's delve…", async () => {
      const begun = () => call("POST", "api/dailies", { game }, this.signal, (news) => this.#notice.report(news));
      location.hash = playLink((this.#unfinished.get(game) ?? (await begun())).id);
    });
  }
}
