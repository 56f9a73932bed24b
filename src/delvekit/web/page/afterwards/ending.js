// The end of a game: its whole map, the run in numbers, and a key for each thing to do next.

import { call, onSite, playLink, replayLink } from "../api.js";
import { button, el, put } from "../dom.js";
import { messageOf } from "../notice.js";
import { Picker } from "../picker.js";
import { preference } from "../preferences.js";
import { say, sayNothingDuring } from "../voice.js";
import { share } from "./challenge.js";
import { Review } from "./review.js";

/** @import { Ending as Ended, GameInfo, Scene } from "../messages.js" */
/** @import { Moves } from "../moves.js" */
/** @import { Notice } from "../notice.js" */
/** @import { Company } from "../seats/company.js" */

/** The terminal's letters, and what may be typed for each. */
const WORDS = {
  a: ["again"],
  d: ["same", "same dungeon"],
  v: ["next", "next adventure"],
  g: ["review", "wrong", "where did it go wrong", "where was it won"],
  r: ["replay"],
  c: ["share", "code", "challenge", "lines for a friend"],
};

const FOR_GUESTS = "The host can bring you along for another go.";

export class Ending {
  /** @type {HTMLElement} */
  node = el("div", { class: "summing", hidden: true });
  #maps = new Picker("Map", (index) => this.showMap(this.#ended?.maps[index]));
  levels = this.#maps.node;
  /** @type {Ended | undefined} */
  #ended;
  /** @type {Review | undefined} */
  #review;
  #showing = new AbortController();
  /** @type {Record<string, HTMLElement>} */
  #keys;

  /**
   * @param {GameInfo} game
   * @param {Moves} moves
   * @param {Notice} notice
   * @param {(scene: Scene | undefined) => void} showMap
   * @param {Company | undefined} company
   * @param {AbortSignal} signal
   */
  constructor(game, moves, notice, showMap, company, signal) {
    this.company = company;
    this.game = game;
    this.moves = moves;
    this.notice = notice;
    this.showMap = showMap;
    this.signal = signal;
    const acts = {
      a: () => this.begin("again"),
      d: () => this.begin("same"),
      v: () => this.begin("next"),
      g: () => this.#review?.open(),
      r: () => location.assign(replayLink(moves.state.id)),
      c: () => this.#ended && share(this.#ended),
    };
    const key = (/** @type {[string, () => unknown]} */ [letter, act]) => [
      letter,
      button("", act, { class: letter === "a" ? "after primary" : "after", "aria-keyshortcuts": letter, hidden: true }),
    ];
    this.#keys = Object.fromEntries(Object.entries(acts).map(key));
    /** @type {HTMLElement[]} */
    this.choices = [
      ...Object.values(this.#keys),
      el("a", { class: "button", href: "#/records" }, "Hall of records"),
      el("a", { class: "button", href: "#/" }, "Back to the games"),
    ];
    this.levels.classList.add("levels");
    addEventListener("keydown", (event) => this.#pressed(event), { signal });
    signal.addEventListener("abort", () => this.#showing.abort());
  }

  /**
   * Follows the game, which an undo may bring back to life.
   * @param {number} wait Milliseconds for which the last move is still being played out.
   */
  async show(wait) {
    this.#showing.abort();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const { state, path } = this.moves;
    this.#ended = undefined;
    for (const node of [this.node, this.levels, ...Object.values(this.#keys)]) node.hidden = true;
    if (!state.view.outcome) return;
    const isGuest = (this.company?.role ?? "host") !== "host";
    if (!isGuest)
      this.#offer("a", "Again", this.game.carries ? `Another go, with any ${this.game.carries}` : "Another go");
    if (state.view.dashboard) return;
    const site = onSite ? encodeURIComponent(location.href.split(/[?#]/)[0]) : "";
    const playedOut = new Promise((resolve) => setTimeout(resolve, wait));
    try {
      /** @type {Ended} */
      const ended = await sayNothingDuring(call("GET", `${path}/ending?site=${site}`, undefined, signal));
      this.#review = new Review(state, signal);
      if (isGuest) this.#tell(ended.numbers, [FOR_GUESTS]);
      else this.#sumUp(ended);
      await playedOut;
      if (!signal.aborted) this.#unrollTheMaps(ended.maps);
    } catch (error) {
      if (!signal.aborted) this.notice.complain(messageOf(error));
    }
  }

  /** @param {"again" | "same" | "next"} which */
  begin(which) {
    return this.notice.attempt("Setting it up…", async () => {
      const report = (/** @type {string} */ news) => this.notice.report(news);
      const { id } = await call("POST", `${this.moves.path}/${which}`, undefined, this.signal, report);
      await this.company?.offerToMove(id);
      if (!this.signal.aborted) location.hash = playLink(id);
    });
  }

  /**
   * @param {string} typed A letter, or words.
   * @returns {boolean} Whether it is on offer.
   */
  choose(typed) {
    const words = typed
      .trim()
      .toLowerCase()
      .replace(/[.?!]$/, "");
    const [letter] = Object.entries(WORDS).find((names) => names.flat().includes(words)) ?? [];
    const key = letter ? this.#keys[letter] : undefined;
    if (!key || key.hidden) return false;
    key.click();
    return true;
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
    if (repeat || altKey || ctrlKey || metaKey || preference("keys") === "off" || document.querySelector("dialog"))
      return;
    if (target instanceof Element && target.closest("input, select, textarea")) return;
    if (this.choose(key)) event.preventDefault();
  }

  /** @param {Ended} ended */
  #sumUp(ended) {
    const { record, numbers, news, has_same_dungeon: hasSame, next_adventure: next } = ended;
    this.#ended = ended;
    this.#tell(numbers, [...news, record.why_no_challenge].filter(Boolean));
    if (hasSame) this.#offer("d", "Same dungeon", "As practice");
    if (next) this.#offer("v", "Next adventure", next.name);
    this.#offer("g", this.#review?.title ?? "");
    this.#offer("r", "Replay");
    this.#offer("c", "Lines for a friend", record.challenge ?? "");
    const offered = Object.entries(this.#keys).filter(([, key]) => !key.hidden);
    const menu = offered.map(([letter, key]) => `${letter.toUpperCase()}, ${key.querySelector("b")?.textContent}`);
    say(`Choices: ${menu.join("; ")}`);
  }

  /**
   * @param {Ended["numbers"]} numbers
   * @param {string[]} told
   */
  #tell(numbers, told) {
    const figures = numbers.map(({ label, value }) => el("div", {}, el("dt", {}, label), el("dd", {}, value)));
    put(this.node, el("dl", { class: "numbers" }, figures), told.length > 0 && el("p", {}, told.join(" ")));
    this.node.hidden = false;
    say(...numbers.map(({ label, value }) => `${label}: ${value}`), ...told);
  }

  /** @param {Scene[]} maps */
  #unrollTheMaps(maps) {
    const titles = maps.map(({ title }) => title);
    this.#maps.offer(titles, maps.length - 1);
    this.showMap(maps.at(-1));
  }

  /**
   * @param {string} letter
   * @param {string} label
   */
  #offer(letter, label, help = "") {
    const words = el("span", {}, el("b", {}, label), help && el("small", {}, ` ${help}`));
    put(this.#keys[letter], el("kbd", { "aria-hidden": "true" }, letter.toUpperCase()), words).hidden = false;
  }
}
