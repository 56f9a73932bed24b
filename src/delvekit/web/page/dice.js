// Asking for real dice. One dialog stays open for the whole move, so that nothing typed falls between two.

import { Refusal } from "./api.js";
import { buttons, dialog } from "./dialogs.js";
import { button, el, freshId, put, unseen } from "./dom.js";
import { messageOf, Notice } from "./notice.js";

/** @import { Die, Table } from "./messages.js" */

const MOST_FACE_BUTTONS = 20;
const STALE = 409;

/**
 * @param {Die} first
 * @param {(faces: number[]) => Promise<Table>} send Tries the move with these faces.
 * @returns {Promise<Table | undefined>} The game after the move, or nothing if the player gave it up.
 */
export async function askDice(first, send) {
  const tray = new Tray(first, send);
  /** @type {Table | Refusal | undefined} */
  const result = await dialog(
    "",
    (close, heading) => tray.draw(close, heading),
    "",
    () => tray.rolled.length > 0,
  );
  const last = result ?? (await tray.giveUp());
  if (last instanceof Refusal) throw last;
  return last;
}

class Tray {
  /** @type {(Die & { face: number })[]} */
  rolled = [];
  /** @type {Table | Refusal | undefined} */
  #result;
  #isOpen = true;
  #queue = Promise.resolve();
  #notice = new Notice();
  /** @type {HTMLInputElement} */
  #input = el("input", { type: "text", inputmode: "numeric", autocomplete: "off", autofocus: true, id: freshId() });
  #label = el("label", { for: this.#input.id });
  #past = el("div", { class: "rolled" });
  #faces = el("div", { class: "faces" });
  #heading = el("h2");
  /** @type {(result?: Table | Refusal) => void} */
  #close = () => {};

  /**
   * @param {Die} first
   * @param {(faces: number[]) => Promise<Table>} send
   */
  constructor(first, send) {
    this.wanted = first;
    this.send = send;
  }

  /**
   * @param {(result?: Table | Refusal) => void} close
   * @param {HTMLElement} heading
   */
  draw(close, heading) {
    this.#close = close;
    this.#heading = heading;
    heading.ariaLive = "polite";
    this.#input.addEventListener("input", () => this.#notice.clear());
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      this.#enter(this.#input.value);
      this.#input.value = "";
    };
    this.#show();
    return el(
      "form",
      { onsubmit: submit },
      el("div", { class: "field" }, this.#label, this.#input),
      this.#faces,
      this.#past,
      this.#notice.node,
      buttons(
        button("Cancel the move", () => close()),
        el("button", { class: "primary" }, "Enter"),
      ),
    );
  }

  /** A die that was already on its way may still have made the move. */
  async giveUp() {
    this.#isOpen = false;
    await this.#queue;
    return this.#result;
  }

  #show() {
    const { name, sides } = this.wanted;
    this.#heading.textContent = `Roll a d${sides} for ${name}`;
    put(this.#label, `It shows (1 to ${sides})`);
    const count = sides <= MOST_FACE_BUTTONS ? sides : 0;
    if (this.#faces.childElementCount !== count) {
      const faces = Array.from({ length: count }, (_, index) => String(index + 1));
      if (this.#faces.contains(document.activeElement)) this.#input.focus();
      put(
        this.#faces,
        faces.map((face) => button(face, () => this.#enter(face))),
      );
    }
    const dice = this.rolled.map((die, index) =>
      button([unseen(`Change ${die.name}: `), String(die.face)], () => this.#change(index), { title: die.name }),
    );
    put(this.#past, dice.length > 0 && [el("span", { class: "help" }, "So far (press one to change it):"), dice]);
  }

  /**
   * That die and the later ones go back into the box, with that one selected.
   * @param {number} index
   */
  #change(index) {
    this.#queue = this.#queue.then(() => {
      const dice = this.rolled.splice(index);
      this.wanted = dice[0];
      this.#show();
      this.#input.value = dice.map((die) => die.face).join(" ");
      this.#input.focus();
      this.#input.setSelectionRange(0, String(dice[0].face).length);
    });
  }

  /**
   * Lines are tried in the order typed, however slow the answers.
   * @param {string} line
   */
  #enter(line) {
    this.#queue = this.#queue.then(async () => {
      if (!this.#isOpen) return;
      try {
        await this.#try(line);
      } catch (error) {
        if (error instanceof Refusal && error.status === STALE) return this.#finish(error);
        this.#input.value ||= line;
        this.#input.select();
        this.#notice.complain(messageOf(error));
      }
    });
  }

  /** @param {string} line */
  async #try(line) {
    if (!/^\s*\d{1,3}([\s,+]+\d{1,3})*\s*$/.test(line)) {
      throw new Error("Type what the die shows, or several dice with spaces between.");
    }
    const earlier = this.rolled.map((die) => die.face);
    const faces = (line.match(/\d+/g) ?? []).map(Number);
    const { roll: next, ...table } = await this.send([...earlier, ...faces]);
    if (!next) return this.#finish({ ...table, roll: null });
    const between = faces.slice(1).map((_, index) => this.send([...earlier, ...faces.slice(0, index + 1)]));
    const dice = [this.wanted, ...(await Promise.all(between)).map((answer) => answer.roll ?? next)];
    this.rolled.push(...dice.map(({ name, sides }, index) => ({ name, sides, face: faces[index] || sides })));
    this.wanted = next;
    this.#notice.clear();
    this.#show();
  }

  /** @param {Table | Refusal} result */
  #finish(result) {
    this.#isOpen = false;
    this.#result = result;
    this.#close(result);
  }
}
