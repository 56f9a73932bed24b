// The story: each move as a passage, with its dice, and all of its steps and reasons behind "Why".

import { el, put, svg, unseen } from "./dom.js";

/** @import { Die, Played, Told, View } from "./messages.js" */

/** Ever closer ways to set the table, for news that would not fit a phone, and the least picture that each allows. */
const FITS = { roomy: 130, close: 90, tight: 0, tightest: 0 };
const DICE_IN_SIGHT = 5;
/** Where a six-sided die has its pips, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Played} move */
export const newsOf = (move) => move.events.filter((event) => !event.detail);

export class Story {
  /** "brief" leaves out tips, and "verbose" tells every step and roll. */
  howMuch = "normal";
  /** @type {HTMLElement} */
  #log = el("div", { role: "log", "aria-live": "off", "aria-label": "The story" });
  /** @type {HTMLElement} */
  node = el("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "What has happened" }, this.#log);

  constructor() {
    new ResizeObserver(() => this.#showTheNews()).observe(this.node);
  }

  /**
   * @param {Played[]} moves
   * @param {View} view
   */
  open(moves, view) {
    const opening = () => el("div", { class: "passage" }, lines(view.prose.map((text) => ({ text }))));
    put(this.#log, moves.length ? moves.map((move) => passage(move)) : opening());
    this.#markTheNews();
  }

  /** @param {Played[]} moves */
  addEarlier(moves) {
    const first = Number(this.#log.querySelector("[data-move]")?.getAttribute("data-move"));
    this.#log.prepend(...moves.filter((move) => move.number < first).map((move) => passage(move)));
    this.#showTheNews();
  }

  /**
   * @param {Played} move
   * @returns {Told[]} What it tells.
   */
  add(move) {
    const inFull = move.events.flatMap((told) => (told.why ? [told, { text: told.why, tone: "note" }] : told));
    const inShort = newsOf(move).filter(({ kind }) => this.howMuch !== "brief" || kind !== "Lesson");
    const told = this.howMuch === "verbose" ? inFull : inShort;
    this.#append(passage(move, told));
    return told;
  }

  /**
   * Words that are no move, such as an answer or a refusal.
   * @param {Told[]} told
   */
  remark(told) {
    this.#append(el("div", { class: "passage remark" }, lines(told)));
  }

  /** @param {Told} told */
  addToTheNews(told) {
    this.#log.querySelector("[data-news]")?.append(paragraph(told));
    this.#markTheNews();
  }

  /** @param {number} moves How many are left. */
  takeBack(moves) {
    for (const node of this.#log.querySelectorAll("[data-move], .remark")) {
      if (!(Number(node.getAttribute("data-move") ?? Number.NaN) <= moves)) node.remove();
    }
  }

  /** @param {HTMLElement} node */
  #append(node) {
    node.classList.add("fresh");
    this.#log.append(node);
    this.#markTheNews();
  }

  #markTheNews() {
    this.#log.querySelector("[data-news]")?.removeAttribute("data-news");
    const latest = this.#log.lastElementChild;
    latest?.querySelector(".lines")?.setAttribute("data-news", "");
    for (const [fit, smallestPicture] of Object.entries(FITS)) {
      this.node.dataset.fit = fit;
      this.#showTheNews();
      const picture = this.node.closest(".table")?.querySelector(".scene");
      const isCrowded = picture?.checkVisibility() && picture.clientHeight < smallestPicture;
      if (!isCrowded && (latest?.clientHeight ?? 0) <= this.node.clientHeight) break;
    }
  }

  /** On a small screen the picture gives way to as much news as there is. */
  #showTheNews() {
    const latest = this.#log.lastElementChild;
    if (!(latest instanceof HTMLElement)) return;
    this.node.style.setProperty("--news", `${latest.offsetHeight + 4}px`);
    this.node.scrollTop = latest.offsetTop;
  }
}

/** @param {Told} told */
const paragraph = ({ text, tone = "story" }) => el("p", { class: tone }, text);

/** @param {Told[]} told */
const lines = (told) => el("div", { class: "lines" }, told.map(paragraph));

/**
 * @param {Played} move
 * @param {Told[]} told
 */
function passage(move, told = newsOf(move)) {
  const chosen = el("p", { class: "chosen" }, move.label);
  return el("div", { class: "passage", "data-move": move.number }, chosen, lines(told), why(move));
}

/** @param {Die} die */
function face({ name, sides, face }) {
  const pip = (/** @type {number} */ place) => svg("circle", { cx: place % 3, cy: Math.floor(place / 3), r: 0.36 });
  const shown =
    sides === 6 ? svg("svg", { viewBox: "-.9 -.9 3.8 3.8" }, PIPS[Number(face) - 1].map(pip)) : String(face);
  return el("span", { class: `die d${sides}`, title: `d${sides}: ${name}` }, shown);
}

/**
 * It is filled only when opened, since a long game has thousands of lines behind these.
 * @param {Played} move
 */
function why({ number, dice, events }) {
  if (!dice.length && !events.some((event) => event.why) && events.filter((event) => event.detail).length < 2)
    return null;
  const faces = el("span", { class: "dice", "aria-hidden": "true" }, dice.slice(-DICE_IN_SIGHT).map(face));
  const details = el("details", { class: "why" }, el("summary", {}, faces, "Why", unseen(` (move ${number})`)));
  const fill = () => {
    const items = events.map(({ text, why }, index) =>
      el("li", {}, text, why !== events[index - 1]?.why && why && el("span", { class: "help" }, ` ${why}`)),
    );
    const rolled = dice.map(({ name, sides, face }) => `${name}: ${face} on a d${sides}`).join("; ");
    details.append(el("ul", {}, items, rolled && el("li", { class: "help" }, `Rolled for ${rolled}.`)));
    details.scrollIntoView({ block: "nearest" });
  };
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

/** @param {Played[]} moves */
export const journalPages = (moves) =>
  moves.map((move) =>
    move.events.map((told) => [told.chapter && el("h3", {}, told.chapter), !told.detail && paragraph(told)]),
  );
