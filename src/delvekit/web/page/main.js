// Which screen is showing. The address names the game, so a reload or the back button loses nothing.

import { challenge } from "./afterwards/challenge.js";
import { hall } from "./afterwards/hall.js";
import { replay } from "./afterwards/replay.js";
import { unfinished } from "./dialogs.js";
import { el, put } from "./dom.js";
import { home } from "./home.js";
import { messageOf } from "./notice.js";
import { applyTheme } from "./preferences.js";
import { guardPresses } from "./presses.js";
import { followTheSeat } from "./seats/follow.js";
import { listenForAGesture } from "./sound.js";
import { table } from "./table.js";
import { say } from "./voice.js";

/** @typedef {{ body: HTMLElement, title?: string, look?: string, shown?: () => void }} Screen */

let leaving = new AbortController();

/**
 * @param {unknown} error
 * @returns {Promise<Screen>}
 */
async function failure(error) {
  const isGuest = /\/seat\/[0-9a-f]{12}\/$/.test(location.pathname); // a guest is refused the first screen
  if (isGuest && (await followTheSeat(error))) return { body: el("div") };
  const back = !isGuest && el("a", { class: "button", href: "#/" }, "Back to the games");
  const heading = el("h1", { tabindex: -1 }, "That did not open");
  const body = el("div", { class: "home failed" }, heading, el("p", {}, messageOf(error)), back);
  return { body, shown: () => say(messageOf(error)) };
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
async function addressed(signal) {
  const [, kind, rest = ""] = location.hash.match(/^#\/(\w+)(?:\/(.*))?/) ?? [];
  const [id, move] = rest.split("/").map(decodeURIComponent);
  if (kind === "play" && id) return table(decodeURIComponent(rest), signal);
  if (kind === "replay" && id) return replay(id, Number(move), signal);
  if (kind === "challenge") return challenge(id, signal);
  return kind === "records" ? hall() : home(signal);
}

async function show() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  for (const box of document.querySelectorAll("dialog")) box.close();
  const screen = await addressed(signal).catch(failure);
  if (signal.aborted) return;
  document.title = screen.title ? `${screen.title} · Delvekit` : "Delvekit";
  document.documentElement.dataset.look = screen.look ?? "plain";
  put(document.querySelector("main"), screen.body);
  screen.body.querySelector("h1")?.focus({ preventScroll: true });
  screen.shown?.();
}

// Back is a phone's Escape, so it asks as Escape does.
addEventListener("hashchange", ({ oldURL }) => {
  const form = unfinished();
  if (!form) return show().then(() => scrollTo(0, 0));
  history.pushState(null, "", oldURL);
  return form.dispatchEvent(new Event("cancel"));
});
addEventListener("beforeunload", (event) => unfinished() && event.preventDefault());
applyTheme();
guardPresses();
listenForAGesture();
show();
