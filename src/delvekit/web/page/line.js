// The terminal's command line, in the page. The server understands it, so the words are the same in both.

import { call } from "./api.js";
import { el } from "./dom.js";
import { isStale } from "./moves.js";
import { messageOf } from "./notice.js";

/** @import { Told, Understood } from "./messages.js" */
/** @import { Moves } from "./moves.js" */

export class CommandLine {
  /** @type {HTMLInputElement} */
  input = el("input", {
    type: "text",
    "aria-label": "Command",
    placeholder: "Or type: attack it, x torch, help",
    autocomplete: "off",
    autocapitalize: "none",
    enterkeyhint: "go",
    maxlength: 2000,
  });
  /** @type {HTMLElement} */
  node = el("form", { class: "line", onsubmit: (/** @type {Event} */ event) => this.#submit(event) }, this.input);
  #queue = Promise.resolve();
  #last = "";

  /**
   * @param {Moves} moves
   * @param {object} table
   * @param {(lines: Told[]) => void} table.remark
   * @param {(command: string) => unknown} table.command
   * @param {(line: string) => boolean} table.takes
   * @param {() => void} table.leaveTheLine
   */
  constructor(moves, table) {
    this.moves = moves;
    this.table = table;
    this.input.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowUp" && !this.input.value) this.input.value = this.#last;
      if (key === "Escape") table.leaveTheLine();
    });
  }

  /**
   * Lines are obeyed in the order typed, however slow the answers.
   * @param {string} line
   */
  obey(line) {
    const refused = (/** @type {unknown} */ error) =>
      isStale(error) ? this.moves.catchUp(true) : this.table.remark([{ text: messageOf(error), tone: "bad" }]);
    this.#queue = this.#queue.then(() => this.#obey(line, false).catch(refused)).catch(refused);
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    this.#last = this.input.value || this.#last;
    this.obey(this.input.value);
    this.input.value = "";
  }

  /**
   * @param {string} line
   * @param {boolean} isSequel
   */
  async #obey(line, isSequel) {
    if (!isSequel && this.table.takes(line)) return;
    const typed = { line, position: this.moves.state.position, is_sequel: isSequel };
    /** @type {Understood} */
    const { lines, action, values, place, command, rest } = await call("POST", `${this.moves.path}/lines`, typed);
    if (lines) this.table.remark(lines);
    else if (command) await this.table.command(command);
    else if ((await this.moves.choose(action ?? `@${place}`, values)) && rest) await this.#obey(rest, true);
  }
}
