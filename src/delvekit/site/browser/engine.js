// The page's end of a worker that runs the engine.

import { Refusal } from "../../web/page/api.js";

/** @import { Asking } from "../../web/page/api.js" */
/** @typedef {{ status: number, type: string, content: Uint8Array<ArrayBuffer> }} Answer */
/** @typedef {{ loaded?: number, failure?: string, id?: number, news?: string, answer?: Answer | null }} Report */

const NO_CONTENT = 204;

export class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number | undefined, (report: Report) => void>} */
  #waiting = new Map();
  #asked = 0;
  /** @type {Refusal | undefined} */
  #failure;

  /**
   * @param {boolean} isPatient Whether it does slow work.
   * @param {(fraction: number) => void} [loaded] Told how much of it has been downloaded.
   */
  constructor(isPatient, loaded) {
    this.started = this.#send({ isPatient });
    this.started.catch(() => {}); // whoever asks is told
    this.#worker.onerror = () => this.#fail("Part of the site could not be loaded");
    this.#worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if (data.failure) this.#fail(data.failure);
      else if (data.loaded) loaded?.(data.loaded);
      else this.#waiting.get(data.id)?.(data);
    };
  }

  /** One that is still starting counts as free, so that a question withdrawn does not waste its start. */
  get isFree() {
    return !this.#failure && [...this.#waiting.keys()].every((id) => id === 0);
  }

  stop() {
    this.#worker.terminate();
  }

  /**
   * @param {Asking} asking
   * @returns {Promise<Response | null>} Null if it is slow work, and this engine is not patient.
   */
  async ask({ method, path, body, signal, progress }) {
    await unless(signal, this.started);
    const bytes = new Uint8Array((await body?.arrayBuffer()) ?? []);
    const answer = await unless(signal, this.#send({ method, path, type: body?.type ?? "", bytes }, progress));
    if (!answer) return null;
    const { status, type, content } = answer;
    return new Response(status === NO_CONTENT ? null : content, { status, headers: { "content-type": type } });
  }

  /**
   * @param {object} message
   * @param {(news: string) => void} [progress]
   * @returns {Promise<Answer | null | undefined>}
   */
  #send(message, progress) {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = this.#asked++;
    this.#worker.postMessage({ id, ...message });
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ news, answer }) => {
        if (news !== undefined) return progress?.(news);
        this.#waiting.delete(id);
        return this.#failure ? reject(this.#failure) : resolve(answer);
      });
    });
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#failure = new Refusal(`${cause}. Reload the page to try again; every move shown is saved.`, 0);
    this.stop();
    for (const tell of this.#waiting.values()) tell({});
  }
}

/**
 * @template T
 * @param {AbortSignal | undefined} signal
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
function unless(signal, work) {
  return new Promise((resolve, reject) => {
    const abandon = () => reject(signal?.reason);
    if (signal?.aborted) abandon();
    signal?.addEventListener("abort", abandon);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abandon));
  });
}
