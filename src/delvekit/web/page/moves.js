// Sending moves to one save, one at a time, and keeping up with it.

import { call, Refusal, savePath } from "./api.js";
import { confirm } from "./dialogs.js";
import { askDice } from "./dice.js";
import { askFields } from "./form.js";
import { actionsOf } from "./messages.js";
import { messageOf } from "./notice.js";
import { watch } from "./watch.js";

/** @import { Table } from "./messages.js" */
/** @typedef {{ kind: string, action?: string, place?: string, values?: object, pace?: string }} Move */
/**
 * @typedef {object} Audience
 * @property {(move: Move) => void} played
 * @property {(news: string) => void} caughtUp
 * @property {(message: string) => void} complain
 * @property {(isBusy: boolean) => void} busy
 */

const MOVED_ON = "This game has moved on elsewhere";
const STALE = 409;

/** @param {unknown} error */
export const isStale = (error) => error instanceof Refusal && error.status === STALE;

export class Moves {
  /** The move that is on its way, as JSON. */
  #sending = "";
  /** @type {(() => unknown)[]} */
  #repeats = [];

  /**
   * @param {Table} state
   * @param {Audience} audience
   * @param {AbortSignal} signal
   */
  constructor(state, audience, signal) {
    this.state = state;
    this.path = savePath(state.id);
    this.audience = audience;
    const watcher = {
      position: () => (this.#sending ? undefined : this.state.position),
      moved: () => this.catchUp(),
      gone: () => audience.complain("This game's save has been renamed or deleted."),
    };
    watch(this.path, watcher, signal);
  }

  /**
   * Plays an action by its id, or a walk by "@" and its place, asking first whatever it needs.
   * @param {string} key
   * @param {object} [values]
   * @returns {Promise<boolean>} Whether it was played.
   */
  async choose(key, values) {
    if (key.startsWith("@")) return this.attempt({ kind: "travel", place: key.slice(1) });
    const action = actionsOf(this.state.view).find(({ id }) => id === key);
    const move = { kind: "act", action: key, values };
    if (!action) return false;
    if (this.#sending) return this.attempt(move, () => this.choose(key));
    if (action.warning && !(await confirm(action.label, action.warning, "Do it"))) return false;
    if (values || !action.fields.length) return this.attempt(move);
    return Boolean(
      await askFields(action, (/** @type {object} */ answers) => this.#play({ ...move, values: answers })),
    );
  }

  /**
   * A press while the same move is on its way is made again afterwards. Any other was meant for a past position.
   * @param {Move} move
   * @param {() => unknown} [again]
   * @returns {Promise<boolean>}
   */
  async attempt(move, again = () => this.attempt(move)) {
    if (this.#sending) {
      if (JSON.stringify(move) === this.#sending) this.#repeats.push(again);
      return false;
    }
    try {
      if (!(await this.#play(move))) return false;
    } catch (error) {
      if (!isStale(error)) this.audience.complain(messageOf(error));
      return false;
    }
    const [next, ...later] = this.#repeats;
    next?.();
    if (this.#sending) this.#repeats = later;
    return true;
  }

  /** @param {boolean} [lostAChoice] */
  async catchUp(lostAChoice = false) {
    /** @type {Table} */
    const state = await call("GET", this.path);
    if (state.game !== this.state.game) return location.reload();
    this.state = state;
    const loss = lostAChoice ? ", so that choice was not played" : "";
    this.audience.caughtUp(`${MOVED_ON}${loss}. This is where it stands now.`);
  }

  /** @param {Move} move */
  async #play(move) {
    this.#sending = JSON.stringify(move);
    this.#repeats = [];
    this.audience.busy(true);
    /** @type {(more?: object) => Promise<Table>} */
    const send = (more) => call("POST", `${this.path}/moves`, { ...move, position: this.state.position, ...more });
    try {
      const answer = await send();
      const state = answer.roll ? await askDice(answer.roll, (faces) => send({ faces, all_faces: true })) : answer;
      if (!state) return false;
      this.state = state;
      this.audience.played(move);
      return true;
    } catch (error) {
      if (!isStale(error)) throw error;
      await this.catchUp(true);
      const isOffered = actionsOf(this.state.view).some(({ id }) => id === move.action);
      const cure = isOffered ? "Press Done again to play this there." : "This cannot be played there.";
      throw new Refusal(`${MOVED_ON}, to “${this.state.view.heading}”. ${cure}`, STALE);
    } finally {
      this.#sending = "";
      this.audience.busy(false);
    }
  }
}
