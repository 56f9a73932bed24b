// Where did it go wrong? The work is done elsewhere, and goes on behind a closed dialog until it is stopped.

import { call, replayLink, savePath } from "../api.js";
import { buttons, dialog } from "../dialogs.js";
import { button, el, put, unseen } from "../dom.js";
import { messageOf } from "../notice.js";
import { graph } from "./graph.js";

/** @import { Findings, Table, TurningPoint } from "../messages.js" */

const SECONDS = 100;
/** @type {Map<string, Findings>} By position, so that a look at the replay loses nothing. */
const known = new Map();

export class Review {
  /** @type {AbortController | undefined} */
  #work;
  /** @type {HTMLElement} */
  #picture = el("div", { class: "drawn" });
  /** @type {HTMLElement} */
  #turns = el("ol", { class: "turns" });
  /** @type {HTMLElement} */
  #basis = el("p", { class: "help" });
  /** @type {HTMLElement} */
  #status = el("p", { role: "status" });
  /** @type {HTMLElement} */
  #toggle = button("", () => (this.#work ? this.#work.abort() : this.#weigh()));

  /**
   * @param {Table} state
   * @param {AbortSignal} signal
   */
  constructor({ id, position, view }, signal) {
    this.id = id;
    this.position = position;
    this.title = view.outcome === "won" ? "Where was it won?" : "Where did it go wrong?";
    signal.addEventListener("abort", () => this.#work?.abort());
  }

  open() {
    const pages = { class: "pages", tabindex: 0, role: "group", "aria-label": "The findings", autofocus: true };
    dialog(
      this.title,
      (close) => [
        el("div", pages, this.#picture, this.#turns, this.#basis),
        this.#status,
        buttons(
          this.#toggle,
          button("Close", () => close(), { class: "primary" }),
        ),
      ],
      "wide review",
    );
    this.#draw();
    if (this.#work) return;
    if (known.has(this.position)) this.#rest("");
    else this.#weigh();
  }

  async #weigh() {
    this.#work = new AbortController();
    const { signal } = this.#work;
    put(this.#toggle, "Stop").hidden = false;
    put(this.#status, "Weighing the game's positions. The picture grows finer as you watch.").className = "working";
    try {
      const path = `${savePath(this.id)}/review?seconds=${SECONDS}`;
      this.#learn(await call("GET", path, undefined, signal, (news) => this.#overhear(news)));
      this.#rest(known.get(this.position)?.is_done ? "Done." : `This is as fine as it gets in ${SECONDS} seconds.`);
    } catch (error) {
      this.#rest(signal.aborted ? "Stopped." : messageOf(error));
    }
  }

  /** @param {string} news */
  #rest(news) {
    this.#work = undefined;
    put(this.#status, news).className = "";
    const isDone = Boolean(known.get(this.position)?.is_done);
    if (isDone && document.activeElement === this.#toggle) this.#turns.parentElement?.focus();
    put(this.#toggle, "Work it out afresh").hidden = isDone;
  }

  /** @param {string} news */
  #overhear(news) {
    try {
      this.#learn(JSON.parse(news));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error; // it was read while it was being written
    }
  }

  /** @param {Findings} findings */
  #learn(findings) {
    if (findings.rounds < (known.get(this.position)?.rounds ?? 0)) return;
    known.set(this.position, findings);
    this.#draw();
  }

  #draw() {
    const findings = known.get(this.position);
    if (!findings || findings.points.length < 2 || !this.#picture.isConnected) return;
    put(this.#picture, graph(findings, this.#picture.clientWidth));
    put(this.#basis, `${findings.otherwise} ${findings.basis}`.trim());
    const words = JSON.stringify(findings.turning_points.map((turn) => turn.words));
    if (this.#turns.dataset.words === words) return;
    this.#turns.dataset.words = words;
    const focused = [...this.#turns.children].findIndex((turn) => turn.contains(document.activeElement));
    put(
      this.#turns,
      findings.turning_points.map((turn) => this.#turn(turn)),
    );
    if (focused >= 0) (this.#turns.querySelectorAll("a")[focused] ?? this.#turns.parentElement)?.focus();
  }

  /** @param {TurningPoint} turn */
  #turn({ move, before, after, words, odds }) {
    const link = el("a", { href: replayLink(this.id, move - 1) }, "Go back to just before", unseen(` move ${move}`));
    return el("li", { class: after.chance > before.chance ? "good" : "bad" }, `${words} ${odds} `, link);
  }
}
