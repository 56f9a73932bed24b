// @ts-nocheck
// A move as a passage of the story, with its dice and the reasons for its results.

import { el, unseen } from "./dom.js";

const DICE_IN_SIGHT = 8;

const die = ({ name, sides, face }) =>
  el("span", { class: `die d${sides}`, title: `d${sides}: ${name}` }, String(face));

export function passage(move) {
  const told = move.events.filter((event) => !event.detail);
  const lines = told.map((event) => el("p", { class: event.tone ?? "story" }, event.text));
  const chosen = told[0]?.tone !== "place" && el("p", { class: "chosen", "aria-hidden": "true" }, move.label);
  return el("div", { class: "passage", "data-move": move.number }, chosen, lines, why(move));
}

// The reasons are made only when asked for, so that a screen reader is not read them with every move.
function why(move) {
  const reasons = move.events.filter((event) => event.why);
  if (!reasons.length && !move.dice.length) return null;
  const more = move.dice.length > DICE_IN_SIGHT && "…";
  const dice = el("span", { class: "dice", "aria-hidden": "true" }, move.dice.slice(0, DICE_IN_SIGHT).map(die), more);
  const details = el("details", { class: "why" }, el("summary", {}, dice, "Why", unseen(` (move ${move.number})`)));
  const explain = () => {
    const item = (event, index) =>
      el("li", {}, event.text, event.why !== reasons[index - 1]?.why && el("span", { class: "help" }, ` ${event.why}`));
    const rolled = move.dice.map(({ name, sides, face }) => `${name}: ${face} on a d${sides}`).join("; ");
    details.append(el("ul", {}, reasons.map(item), rolled && el("li", { class: "help" }, `Rolled for ${rolled}.`)));
  };
  details.addEventListener("toggle", explain, { once: true });
  return details;
}

export const journalPages = (moves) =>
  moves.map((move) => {
    const lines = move.events.filter((event) => !event.detail);
    return lines.map((event) => [event.chapter && el("h3", {}, event.chapter), el("p", { class: event.tone ?? "story" }, event.text)]);
  });
