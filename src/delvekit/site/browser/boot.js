// Makes the page a site: its requests go to the engine in this browser, and the site is kept for use offline.

import { useTransport } from "../../web/page/api.js";
import { Engine } from "./engine.js";
import { keepOffline, keepSaves } from "./keeping.js";
import { loading, warn } from "./status.js";

/** @import { Asking } from "../../web/page/api.js" */

/** Plays the moves. */
const quick = new Engine(false, (fraction) => {
  loading(fraction);
  if (fraction === 1) keepOffline();
});
quick.started.then(
  () => loading(undefined),
  (error) => {
    loading(undefined);
    warn(error.message);
  },
);

/** @type {Engine | undefined} One that has finished its slow work, kept for the next. */
let spare;

/**
 * Each piece of slow work has an engine to itself, which is stopped if the work is no longer wanted.
 * @param {Asking} asking
 */
async function patiently(asking) {
  const engine = spare ?? new Engine(true);
  spare = undefined;
  try {
    return /** @type {Response} */ (await engine.ask(asking));
  } finally {
    if (spare || !engine.isFree) engine.stop();
    else spare = engine;
  }
}

useTransport(async (asking) => {
  // Answered when the site was built, so that the first screen does not wait for the engine.
  if (asking.path === "api/games") return fetch(new URL("games.json", import.meta.url));
  const response = (await quick.ask(asking)) ?? (await patiently(asking));
  if (asking.method !== "GET" && response.ok) keepSaves();
  return response;
});
