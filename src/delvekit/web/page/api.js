// Every request and download goes through here, to a server or, on a site, to the engine in this browser.
// Paths are relative, so the page works under any folder.

import { el } from "./dom.js";

/** @import { GameInfo } from "./messages.js" */
/**
 * @typedef {object} Asking
 * @property {string} method
 * @property {string} path
 * @property {Blob} [body]
 * @property {AbortSignal} [signal]
 * @property {(news: string) => void} [progress]
 */
/** @typedef {(asking: Asking) => Promise<Response>} Transport */

const BINARY = "application/octet-stream";
const NO_CONTENT = 204;
const PROGRESS_EVERY_MS = 400;
const DOWNLOAD_KEPT_MS = 60_000;

/** Whether this is a site that `delvekit site` wrote, which has no server and so no shared tables. */
export const onSite = "site" in document.documentElement.dataset;

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @type {Transport} */
async function overHttp({ method, path, body, signal, progress }) {
  /** @type {Record<string, string>} */
  const headers = body ? { "content-type": body.type } : {};
  const ticket = Math.random().toString(36).slice(2);
  let timer = 0;
  if (progress) {
    headers["delvekit-ticket"] = ticket;
    const tell = (/** @type {string} */ news) => timer && news && progress(news);
    timer = setInterval(() => call("GET", `api/progress?ticket=${ticket}`).then(tell, () => {}), PROGRESS_EVERY_MS);
  }
  try {
    return await fetch(path, { method, headers, signal, body: await body?.arrayBuffer() });
  } catch {
    signal?.throwIfAborted();
    throw new Refusal("Delvekit is not answering. Start it again with “delvekit serve”; every move shown is saved.", 0);
  } finally {
    clearInterval(timer);
    timer = 0;
  }
}

let transport = overHttp;

/** @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

/** @param {Asking} asking */
async function ask(asking) {
  const response = await transport({ ...asking, path: asking.path.replace(/^\//, "") });
  if (response.ok) return response;
  // A proxy's refusal is not JSON.
  const { error } = await response.json().catch(() => ({ error: `Delvekit is not answering (${response.status}).` }));
  throw new Refusal(error, response.status);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [content] Sent as JSON, unless it is a file.
 * @param {AbortSignal} [signal]
 * @param {(news: string) => void} [progress] Told how slow work is going.
 * @returns {Promise<any>}
 */
export async function call(method, path, content, signal, progress) {
  const [part, type] = content instanceof Blob ? [content, BINARY] : [JSON.stringify(content), "application/json"];
  const response = await ask({ method, path, body: content && new Blob([part], { type }), signal, progress });
  return response.status === NO_CONTENT ? null : response.json();
}

/**
 * A link that downloads an answer as a file. A refusal is shown beside it.
 * @param {string} path
 * @param {string} name
 * @param {unknown} label
 * @returns {HTMLElement}
 */
export function downloadLink(path, name, label) {
  const alert = el("p", { role: "alert", class: "alert" });
  /** @param {Event} event */
  const download = async (event) => {
    event.preventDefault();
    alert.remove();
    try {
      const href = URL.createObjectURL(await (await ask({ method: "GET", path })).blob());
      el("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
    } catch (error) {
      alert.textContent = /** @type {Error} */ (error).message;
      link.after(alert);
    }
  };
  const link = el("a", { class: "button", href: path, download: name, onclick: download }, label);
  return link;
}

/** @param {string} id */
export const savePath = (id) => `api/saves/${encodeURIComponent(id)}`;
/** @param {string} id */
export const playLink = (id) => `#/play/${encodeURIComponent(id)}`;
/** @type {(id: string, move?: number) => string} */
export const replayLink = (id, move = 0) => `#/replay/${encodeURIComponent(id)}/${move}`;
/** @param {string} code */
export const challengeLink = (code) => `#/challenge/${encodeURIComponent(code)}`;

/** @type {GameInfo[] | undefined} */
let known;

/** @returns {Promise<GameInfo[]>} */
export async function games() {
  known ??= /** @type {GameInfo[]} */ (await call("GET", "api/games"));
  return known;
}
