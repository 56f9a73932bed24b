// The keys of a game: numbers and arrows choose, and a few function keys speak.

import { preference } from "./preferences.js";

/** @import { Choices } from "./choices.js" */

const SECOND_DIGIT_MS = 450;
/** @type {Record<string, string>} A screen reader keeps letters for itself, with Alt and Shift too. */
const FUNCTION_KEYS = { F2: "status", F4: "exits", F8: "repeat", F9: "type" };

/**
 * @param {Choices} choices
 * @param {(command: string) => void} command
 * @param {AbortSignal} signal
 */
export function listenForKeys(choices, command, signal) {
  let number = 0;
  let timer = 0;
  const choose = () => {
    const offer = choices.offers[number - 1];
    number = 0;
    if (offer) choices.choose(offer.id);
  };

  /** @param {KeyboardEvent} event */
  const meaning = ({ key, target, shiftKey, altKey, ctrlKey, metaKey }) => {
    if (!(target instanceof Element) || document.querySelector("dialog") || altKey || ctrlKey || metaKey)
      return undefined;
    if (key in FUNCTION_KEYS) return () => command(FUNCTION_KEYS[key]);
    if (target.closest("input, select, textarea") || preference("keys") === "off") return undefined;
    if (key === "/") return () => command("type");
    const arrow = !shiftKey && !target.closest(".scroll") && choices.offers.find((offer) => offer.key === key);
    if (arrow) return () => choices.choose(arrow.id);
    if (!/^\d$/.test(key)) return undefined;
    return () => {
      clearTimeout(timer);
      number = number * 10 + Number(key);
      if (number && number * 10 <= choices.offers.length) timer = setTimeout(choose, SECOND_DIGIT_MS);
      else choose();
    };
  };

  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    const act = meaning(event);
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) act();
  };
  addEventListener("keydown", pressed, { signal });
}
