// A guest's own seat: their name, and the characters that they play.

import { buttons, dialog } from "../dialogs.js";
import { button, el, labelled, put } from "../dom.js";
import { Notice } from "../notice.js";
import { prefer, preference } from "../preferences.js";
import { holderOf, nameOf } from "./turns.js";

/** @import { SharedTable } from "../messages.js" */
/** @import { Company } from "./company.js" */

const ROWS_TOLD = 3;

export class OwnSeat {
  /** @type {HTMLElement} */
  #characters = el("fieldset");
  /** @type {Map<string, boolean>} What the guest has ticked or unticked since the dialog opened. */
  #wishes = new Map();
  #shown = "";

  /** @param {Company} company */
  constructor(company) {
    this.company = company;
  }

  open() {
    const { state, role } = this.company;
    const known = state.company.seats.find(({ id }) => id === state.you)?.name ?? "";
    const name = el("input", { type: "text", value: known, maxlength: 80, required: true, autocomplete: "nickname" });
    const speech = el("input", { type: "checkbox", checked: preference("speech") !== "off" });
    speech.addEventListener("change", () => prefer("speech", speech.checked ? "on" : "off"));
    const notice = new Notice();
    this.#wishes.clear();
    this.#shown = "";

    const closed = dialog(known ? "Your seat" : "Welcome to the table", (close) => {
      const sit = async () => {
        const characters = this.company.state.characters.filter((character) => this.#isChosen(character));
        await this.company.change("POST", "seat", { name: name.value, characters });
        close();
      };
      /** @param {Event} event */
      const submit = (event) => {
        event.preventDefault();
        notice.attempt("Taking your seat…", sit);
      };
      const playing = role === "player" && [this.#characters, labelled("Say aloud when it is my turn", speech)];
      return el(
        "form",
        { onsubmit: submit },
        el("div", { class: "pages" }, labelled("Your name", name), playing),
        notice.node,
        buttons(known && button("Cancel", () => close()), el("button", { class: "primary" }, known ? "Done" : "Join")),
      );
    });
    this.show();
    return closed;
  }

  /** Everyone picks at the same time, so the list follows what the others take. */
  show() {
    const { state } = this.company;
    const facts = JSON.stringify([state.characters, state.company.holders, state.company.seats]);
    if (!this.#characters.isConnected || facts === this.#shown) return;
    this.#shown = facts;
    const focused = this.#characters.querySelector(":focus")?.getAttribute("value");
    const offers = state.characters.map((character) => this.#offer(character));
    const none = el("p", { class: "help" }, "There are none yet. Take yours once the party has been made.");
    put(this.#characters, el("legend", {}, "Your characters"), offers.length ? offers : none);
    if (!focused) return;
    const same = this.#characters.querySelector(`[value="${CSS.escape(focused)}"]:enabled`);
    const target = same ?? this.#characters.closest("form")?.querySelector(".primary");
    if (target instanceof HTMLElement) target.focus();
  }

  /** @param {string} character */
  #isTaken(character) {
    return !["", this.company.state.you].includes(holderOf(this.company.state, character));
  }

  /** @param {string} character */
  #isChosen(character) {
    const isMine = holderOf(this.company.state, character) === this.company.state.you;
    return !this.#isTaken(character) && (this.#wishes.get(character) ?? isMine);
  }

  /** @param {string} character */
  #offer(character) {
    const { state } = this.company;
    const disabled = this.#isTaken(character);
    const box = el("input", { type: "checkbox", value: character, checked: this.#isChosen(character), disabled });
    box.addEventListener("change", () => this.#wishes.set(character, box.checked));
    const about = disabled ? `Played by ${nameOf(state, holderOf(state, character))}` : sketchOf(state, character);
    const words = el("span", {}, el("b", {}, character), el("span", { class: "help" }, ` ${about}`));
    return el("label", { class: "option" }, box, words);
  }
}

/**
 * The top of a character's sheet.
 * @param {SharedTable} table
 * @param {string} character
 */
function sketchOf({ view }, character) {
  const rows = view.panels.find(({ title }) => title === character)?.rows ?? [];
  return rows
    .slice(0, ROWS_TOLD)
    .map(({ label, value }) => `${label} ${value}`)
    .join(", ");
}
