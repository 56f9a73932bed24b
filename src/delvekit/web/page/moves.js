// Sending moves to one save, one at a time, and keeping up with it.

import { call, Refusal, savePath } from "./api.js";
import { confirm } from "./dialogs.js";
import { askDice } from "./dice.js";
import { askFields } from "./form.js";
import { actionsOf } from "./messages.js";
import { messageOf } from "./notice.js";
import { watch } from "./watch.js";

/** @import { Action, News, Table } from "./messages.js" */
/** @typedef {{ kind: string, action?: string, place?: string, values?: object, pace?: string }} Move */
/**
 * @typedef {object} Audience
 * @property {(move: Move) => void} played
 * @property {(by?: string) => void} overheard Somebody else has made one move.
 * @property {(news: string, isRoutine?: boolean) => void} caughtUp
 * @property {(action: Partial<Action>, overtaken: AbortSignal) => Promise<boolean | undefined> | true} allows
 * @property {(message: string) => void} complain
 * @property {(isBusy: boolean) => void} busy
 */

const MOVED_ON = "This game has moved on elsewhere";
const BEATEN = "Somebody else moved first, so your choice was not played.";
const PATIENCE_MS = 15_000;
const STALE = 409;

/** @param {unknown} error */
export const isStale = (error) => error instanceof Refusal && error.status === STALE;

/**
 * An answer may cross with the stream, which alone tells of the company in order.
 * @param {Table} shown
 * @param {Table} state
 * @returns {Table}
 */
const withCompanyOf = (shown, state) => Object.assign(state, "company" in shown && { company: shown.company });

export class Moves {
  /** The move that is on its way, as JSON. */
  #sending = "";
  /** @type {(() => unknown)[]} */
  #repeats = [];
  /** @type {News[]} What a shared table has told, which waits while a choice is being made here. */
  #heard = [];
  #choosing = 0;
  /** A question about a choice is withdrawn when somebody else moves. */
  #overtaken = new AbortController();
  #isKeepingUp = false;
  isStreaming = false;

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
      position: () => (this.#sending || this.isStreaming ? undefined : this.state.position),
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
    this.#choosing++;
    try {
      return await this.#choose(key, values);
    } finally {
      this.#choosing--;
      this.keepUp();
    }
  }

  /**
   * @param {string} key
   * @param {object} [values]
   * @returns {Promise<boolean>}
   */
  async #choose(key, values) {
    const action = actionsOf(this.state.view).find(({ id }) => id === key);
    const move = { kind: "act", action: key, values };
    const { signal } = this.#overtaken;
    const isAllowed = this.audience.allows(action ?? { id: key }, signal);
    if (isAllowed !== true && !(await isAllowed)) return false;
    if (key.startsWith("@")) return this.attempt({ kind: "travel", place: key.slice(1) });
    if (!action) return false;
    if (this.#sending) return this.attempt(move, () => this.choose(key));
    if (action.warning && !(await confirm(action.label, action.warning, "Do it", "Cancel", signal))) return false;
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
    if (this.isStreaming && lostAChoice) return this.audience.caughtUp(BEATEN);
    const loss = lostAChoice ? ", so that choice was not played" : "";
    this.audience.caughtUp(`${MOVED_ON}${loss}. This is where it stands now.`);
  }

  /** @param {News} news */
  hear(news) {
    this.#heard.push(news);
    if (news.previous === this.state.position) {
      this.#overtaken.abort();
      this.#overtaken = new AbortController();
    }
    this.keepUp();
  }

  /** News that does not follow on from what is showing is old, or comes after a gap. Either way the server knows. */
  async keepUp() {
    if (this.#isKeepingUp) return;
    this.#isKeepingUp = true;
    try {
      while (this.#heard.length && !this.#sending && !this.#choosing) {
        const { position, previous, table, characters, follows, by } = this.#heard[0];
        const shown = this.state;
        if (table && previous === shown.position)
          this.#takeUp(Object.assign({}, shown, table, { characters }), follows, by);
        else if (position !== shown.position) {
          const known = this.#heard.length;
          const state = await call("GET", this.path, undefined, AbortSignal.timeout(PATIENCE_MS));
          if (this.state !== shown || this.#sending || this.#choosing) continue;
          if (state.position !== shown.position) this.#takeUp(withCompanyOf(shown, state));
          this.#heard.splice(0, known - 1);
        }
        this.#heard.shift();
      }
    } catch (error) {
      // It is tried again when the stream is next opened.
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
    } finally {
      this.#isKeepingUp = false;
    }
  }

  /**
   * @param {Table} state
   * @param {boolean} [follows]
   * @param {string} [by]
   */
  #takeUp(state, follows, by) {
    const { moves, pace } = this.state;
    this.state = state;
    if (follows) return this.audience.overheard(by);
    if (state.moves < moves) return this.audience.caughtUp(`The game is taken back to move ${state.moves}.`);
    if (state.pace !== pace) return this.audience.caughtUp(`The pace is now ${state.pace}.`);
    return this.audience.caughtUp("You have caught up with the game.", true);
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
      this.state = this.isStreaming ? withCompanyOf(this.state, state) : state;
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
      this.keepUp();
    }
  }
}
