// Hearing of each move as it is made, through sleep, lost networks and restarts of the server.

import { call, Refusal } from "../api.js";
import { followTheSeat } from "./follow.js";

/** @import { Company, News } from "../messages.js" */

const RETRY_MS = [300, 1000, 2000, 3000];
/** The server asks for a new stream every 20 seconds, so one that is silent for longer is dead. */
const SILENT_MS = 26_000;
const FINAL = [401, 403, 404];

/**
 * @param {string} path
 * @param {object} table
 * @param {() => string} table.position
 * @param {(news: News) => void} table.heard
 * @param {(company: Company) => void} table.met It is the first thing told on each connection.
 * @param {() => void} table.cutOff
 * @param {(reason: string) => void} table.ended
 * @param {AbortSignal} signal
 */
export function listen(path, { position, heard, met, cutOff, ended }, signal) {
  const screen = Math.random().toString(36).slice(2);
  /** @type {Set<EventSource>} The old stream stays until the new one speaks, so that nobody is seen to leave. */
  const sources = new Set();
  const over = new AbortController();
  let [timer, failures] = [0, 0];

  /** @param {EventSource} [kept] */
  const closeAllBut = (kept) => {
    for (const source of sources) if (source !== kept && sources.delete(source)) source.close();
  };
  /** @param {number} delay */
  const openAfter = (delay) => {
    clearTimeout(timer);
    if (!over.signal.aborted) timer = setTimeout(open, delay);
  };
  const stop = () => {
    over.abort();
    clearTimeout(timer);
    closeAllBut();
  };

  /** A stream does not say why it was refused, so a plain request asks. */
  const failed = async () => {
    closeAllBut();
    openAfter(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    if (failures > 1) cutOff();
    const error = await call("GET", `${path}/summary`, undefined, over.signal).catch((refusal) => refusal);
    if (!(error instanceof Refusal && FINAL.includes(error.status)) || over.signal.aborted) return;
    stop();
    if (!(await followTheSeat(error))) ended(error.message);
  };

  function open() {
    closeAllBut([...sources].find(({ readyState }) => readyState === EventSource.OPEN));
    const source = new EventSource(`${path}/events?screen=${screen}&position=${position()}`);
    sources.add(source);
    openAfter(SILENT_MS);
    source.addEventListener("open", () => {
      failures = 0;
      closeAllBut(source);
    });
    source.addEventListener("message", ({ data }) => heard(JSON.parse(data)));
    source.addEventListener("company", ({ data }) => met(JSON.parse(data)));
    source.addEventListener("renew", open);
    source.addEventListener("error", () => [...sources].at(-1) === source && failed());
  }

  addEventListener("online", open, { signal: over.signal });
  document.addEventListener("visibilitychange", () => document.hidden || open(), { signal: over.signal });
  signal.addEventListener("abort", stop);
  open();
}
