// A game stepped and scrubbed through, on the table's own map, stage and sheet.

import { call, games, playLink, replayLink, savePath } from "../api.js";
import { titlePicture } from "../art/titles.js";
import { cuesOf, gapBetween } from "../cues.js";
import { button, el, put } from "../dom.js";
import { Gloss } from "../gloss.js";
import { MapWindow, untouchable } from "../map/window.js";
import { messageOf, Notice } from "../notice.js";
import { Picker } from "../picker.js";
import { preference } from "../preferences.js";
import { Sheet, Vitals } from "../sheet.js";
import { sound } from "../sound.js";
import { Stage } from "../stage.js";
import { newsOf, Story } from "../story.js";
import { Tools } from "../tools.js";
import { say } from "../voice.js";

/** @import { Frame, GameInfo, Played, Reel, SaveInfo } from "../messages.js" */

/** A move is spoken, and put in the address, once the scrubbing has rested on it. */
const SETTLE_MS = 300;
const PAUSE_MS = { least: 900, aLetter: 14, most: 4000 };
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity };

/**
 * @param {string} id
 * @param {number} move
 * @param {AbortSignal} signal
 */
export async function replay(id, move, signal) {
  const path = savePath(id);
  /** @type {[SaveInfo, Reel, GameInfo[]]} */
  const [save, reel, list] = await Promise.all([
    call("GET", `${path}/summary`),
    call("GET", `${path}/replay`),
    games(),
  ]);
  const game = /** @type {GameInfo} */ (list.find(({ name }) => name === save.game));
  const page = new Replay(id, game, reel, reel.first ? await call("GET", `${path}/moves`) : [], signal);
  return { title: `Replay · ${game.title}`, look: game.look, body: page.node, shown: () => page.begin(move || 0) };
}

class Replay {
  /** @type {HTMLElement} */
  node = el("div", { class: "table replay", "data-outcome": "", "data-layout": "book" });
  /** @type {HTMLElement} */
  #heading = el("h1", { tabindex: -1 }, "Replay");
  #story = new Story();
  #sheet = new Sheet();
  #vitals = new Vitals();
  #notice = new Notice();
  #map = new MapWindow(() => {});
  #stage = new Stage(() => {});
  /** @type {HTMLElement} */
  #count = el("b");
  /** @type {HTMLElement} */
  #run = button("Run", () => this.#setRunning(!this.#isRunning));
  /** @type {HTMLElement} */
  #playOn = button("Play on from here", () => this.#branch(), { class: "primary" });
  #wanted = 0;
  #shown = Number.NaN;
  #isFetching = false;
  #isRunning = false;
  #settling = 0;
  #pausing = 0;

  /**
   * @param {string} id
   * @param {GameInfo} game
   * @param {Reel} reel
   * @param {Played[]} journal For moves that cannot be shown.
   * @param {AbortSignal} signal
   */
  constructor(id, game, reel, journal, signal) {
    this.id = id;
    this.reel = reel;
    this.journal = journal;
    this.signal = signal;
    /** @type {HTMLInputElement} */
    this.slider = el("input", { type: "range", min: reel.first, max: reel.last, "aria-label": "Move" });
    this.slider.addEventListener("input", () => this.#turnTo(this.slider.valueAsNumber));
    const landmarks = [{ move: reel.first, title: "The start" }, ...reel.chapters];
    this.chapters = new Picker("Chapter", (index) => this.#turnTo(landmarks[index].move));
    this.chapters.offer(landmarks.map(({ title }) => title));
    const links = [
      el("a", { class: "button", href: playLink(id) }, "Back to the game"),
      el("a", { class: "button", href: "#/" }, "All games"),
    ];
    this.node.append(
      this.#heading,
      this.#controls(),
      el("section", { class: "telling" }, el("h2", { class: "unseen" }, "Story"), this.#story.node, this.#notice.node),
      this.#vitals.node,
      el(
        "div",
        { class: "scene" },
        el("div", { class: "poster" }, titlePicture(game.look)),
        this.#stage.node,
        this.#map.node,
      ),
      this.#sheet.node,
      new Tools(this.node, false, links, signal).node,
      new Gloss(savePath(id), signal).node,
    );
    addEventListener("keydown", (event) => this.#pressed(event), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#settling);
      clearTimeout(this.#pausing);
    });
  }

  /** @param {number} move */
  begin(move) {
    const { first, last, why_no_more: why } = this.reel;
    say(why, first < last ? "The left and right arrows step through the game" : "");
    this.#turnTo(Math.trunc(move));
  }

  #controls() {
    const { first, last, why_no_more: why } = this.reel;
    const step = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {number} */ by) =>
      button(sign, () => this.#turnTo(this.#wanted + by), { "aria-label": name, title: name, "data-repeats": true });
    const steps = [
      step("«", "To the start", -Infinity),
      step("‹", "Step back", -1),
      this.#run,
      step("›", "Step on", 1),
      step("»", "To the end", Infinity),
    ];
    return el(
      "section",
      { class: "asking" },
      el("h2", { class: "unseen" }, "The replay"),
      el("div", { class: "prompt" }, el("p", {}, this.#count), why && el("p", {}, why)),
      first < last && [this.slider, el("div", { class: "steps" }, steps)],
      el("div", { class: "steps" }, this.chapters.node, this.#playOn),
    );
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { key, target, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (!(key in STEPS) || shiftKey || altKey || ctrlKey || metaKey || preference("keys") === "off") return;
    if (target instanceof Element && target.closest("input, dialog, .scroll")) return;
    event.preventDefault();
    this.#turnTo(this.#wanted + STEPS[key]);
  }

  /** @param {number} move */
  #turnTo(move) {
    this.#setRunning(false);
    this.#seek(move);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    clearTimeout(this.#pausing);
    if (this.#isRunning !== isRunning) put(this.#run, isRunning ? "Pause" : "Run");
    this.#isRunning = isRunning;
    if (isRunning) this.#seek(this.#wanted < this.reel.last ? this.#wanted + 1 : 0);
  }

  /**
   * One frame is asked for at a time, and those that are scrubbed past meanwhile never are.
   * @param {number} move
   */
  async #seek(move) {
    const { first, last } = this.reel;
    this.#wanted = Math.max(first, Math.min(move, last));
    this.slider.valueAsNumber = this.#wanted;
    this.slider.ariaValueText = `${this.#wanted} of ${last}`;
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      while (this.#shown !== this.#wanted)
        this.#show(await call("GET", `${savePath(this.id)}/frame?move=${this.#wanted}`, undefined, this.signal));
    } catch (error) {
      this.#setRunning(false);
      if (!this.signal.aborted) this.#notice.complain(messageOf(error));
    } finally {
      this.#isFetching = false;
    }
  }

  /** @param {Frame} frame */
  #show({ move, story, view }) {
    const played = story.at(-1);
    const cues = played && move === this.#shown + 1 ? cuesOf(played, view.dashboard ? null : view.outcome) : [];
    const gap = gapBetween(cues);
    this.#shown = move;
    this.#notice.clear();
    this.node.dataset.layout = view.dashboard ? "dashboard" : view.scene ? "book" : "bare";
    this.#heading.textContent = `Replay: ${view.heading}`;
    this.#count.textContent = `Move ${move} of ${this.reel.last}`;
    this.chapters.show(this.reel.chapters.filter((chapter) => chapter.move <= move).length);
    this.#playOn.ariaDisabled = String(Boolean(view.outcome));
    this.#vitals.show(view.vitals);
    this.#sheet.show(view.panels);
    const stage = view.scene?.grid === "tiles" ? null : view.stage;
    this.#stage.show(stage, cues, gap);
    const scene = view.scene && untouchable(view.scene);
    this.#map.show({ scene, places: [], stage }, this.#stage.isPlaying ? [] : cues, gap);
    this.#story.open(move && move === this.reel.first ? this.journal.slice(0, move) : story, view);
    sound(cues, gap / 1000);
    this.#dwell(move, played ? [played.label, ...newsOf(played).map(({ text }) => text)] : view.prose);
  }

  /**
   * @param {number} move
   * @param {string[]} lines
   */
  #dwell(move, lines) {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      history.replaceState(null, "", replayLink(this.id, move));
      say(`Move ${move}`, ...lines);
    }, SETTLE_MS);
    if (move === this.reel.last) this.#setRunning(false);
    if (!this.#isRunning) return;
    const pause = Math.min(PAUSE_MS.least + lines.join().length * PAUSE_MS.aLetter, PAUSE_MS.most);
    clearTimeout(this.#pausing);
    this.#pausing = setTimeout(() => this.#seek(move + 1), pause);
  }

  #branch() {
    this.#setRunning(false);
    return this.#notice.attempt("Making a new save…", async () => {
      const { id } = await call("POST", `${savePath(this.id)}/branch`, { move: this.#wanted });
      clearTimeout(this.#settling);
      location.hash = playLink(id);
    });
  }
}
