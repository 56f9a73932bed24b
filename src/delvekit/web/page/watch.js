// Noticing that a game has been played somewhere else: in another tab, or at a terminal.

import { call, Refusal } from "./api.js";

/** @import { SaveInfo } from "./messages.js" */

const EVERY_MS = 2000;
const GONE = 404;

/**
 * Nothing is changed behind a dialog, since its answers are for the position that was showing.
 * @param {string} path
 * @param {object} table
 * @param {() => string | undefined} table.position The one showing, unless a move is on its way.
 * @param {() => Promise<void>} table.moved
 * @param {() => void} table.gone
 * @param {AbortSignal} signal
 */
export function watch(path, { position, moved, gone }, signal) {
  let isAsking = false;
  let isGone = false;
  const idleAt = () => (document.hidden || document.querySelector("dialog") ? undefined : position());
  const look = async () => {
    const shown = idleAt();
    if (isAsking || !shown) return;
    isAsking = true;
    try {
      /** @type {SaveInfo} */
      const save = await call("GET", `${path}/summary`, undefined, signal);
      isGone = false;
      if (save.position !== shown && idleAt() === shown) await moved();
    } catch (error) {
      // Any other failure is told when the player next does something.
      if (error instanceof Refusal && error.status === GONE && !isGone) {
        isGone = true;
        gone();
      }
    } finally {
      isAsking = false;
    }
  };
  const timer = setInterval(look, EVERY_MS);
  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}
