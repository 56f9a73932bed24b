// What a site has to say for itself: a bar while the engine loads, and notes that the first screen shows.

import { el, put } from "../../web/page/dom.js";
import { hostNotes } from "../../web/page/notice.js";

const bar = el("progress", { max: 1, value: 0, "aria-labelledby": "loading" });
const words = el("span", { id: "loading", role: "status" }, "Loading the games…");
const banner = el("aside", { class: "banner", "aria-label": "Loading" }, words, bar);
document.body.prepend(banner);

/** @param {number | undefined} fraction Of the download, or nothing once the engine has started. */
export function loading(fraction) {
  if (fraction === undefined) return banner.remove();
  if (fraction < 1) return bar.setAttribute("value", fraction);
  bar.removeAttribute("value");
  put(words, "Lighting the torches…");
}

/** @param {string} message */
export function warn(message) {
  const alert = el("p", { role: "alert", class: "alert" }, message);
  document.body.prepend(el("aside", { class: "banner", "aria-label": "Trouble" }, alert));
}

const notes = { update: el("p"), offline: el("p"), saves: el("p") };
hostNotes.top.append(notes.update);
hostNotes.foot.append(notes.offline, notes.saves);

/**
 * @param {keyof notes} about
 * @param {unknown} content
 */
export const note = (about, content) => put(notes[about], content);
