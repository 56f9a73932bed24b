// A guest's own seat: their name, and the characters that they play.

import { buttons, dialog } from "../dialogs.js";
import { button, el, labelled } from "../dom.js";
import { Notice } from "../notice.js";
import { prefer, preference } from "../preferences.js";
import { holderOf, nameOf } from "./turns.js";

/** @import { Company } from "./company.js" */

/** @param {Company} company */
export function askSeat(company) {
  const { state, role } = company;
  const known = state.company.seats.find(({ id }) => id === state.you)?.name ?? "";
  const name = el("input", { type: "text", value: known, maxlength: 80, required: true, autocomplete: "nickname" });
  const speech = el("input", { type: "checkbox", checked: preference("speech") !== "off" });
  speech.addEventListener("change", () => prefer("speech", speech.checked ? "on" : "off"));
  const offers = state.characters.map((character) => {
    const holder = holderOf(state, character);
    const isTaken = Boolean(holder) && holder !== state.you;
    const box = el("input", { type: "checkbox", value: character, checked: holder === state.you, disabled: isTaken });
    const about = isTaken && el("span", { class: "help" }, ` Played by ${nameOf(state, holder)}`);
    return { box, node: el("label", { class: "option" }, box, el("span", {}, el("b", {}, character), about)) };
  });
  const none = el("p", { class: "help" }, "There are none yet. Take yours once the party has been made.");
  const characters = el(
    "fieldset",
    {},
    el("legend", {}, "Your characters"),
    offers.length ? offers.map((o) => o.node) : none,
  );
  const notice = new Notice();

  return dialog(known ? "Your seat" : "Welcome to the table", (close) => {
    const sit = async () => {
      const chosen = offers.filter(({ box }) => box.checked).map(({ box }) => box.value);
      await company.change("POST", "seat", { name: name.value, characters: chosen });
      close();
    };
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      notice.attempt("Taking your seat…", sit);
    };
    const playing = role === "player" && [characters, labelled("Say aloud when it is my turn", speech)];
    return el(
      "form",
      { onsubmit: submit },
      el("div", { class: "pages" }, labelled("Your name", name), playing),
      notice.node,
      buttons(known && button("Cancel", () => close()), el("button", { class: "primary" }, known ? "Done" : "Join")),
    );
  });
}
