// The others at a shared table: whose turn it is, who is here, and which choices are not this player's.

import { call } from "../api.js";
import { buttons, confirm, dialog } from "../dialogs.js";
import { button, el, put, unseen } from "../dom.js";
import { preference } from "../preferences.js";
import { sound } from "../sound.js";
import { say } from "../voice.js";
import { Invitations } from "./invite.js";
import { OwnSeat } from "./seat.js";
import { listen } from "./stream.js";
import { charactersOf, HOST, listed, nameOf, ownerOf, playsAll, roleAt, turnAt } from "./turns.js";

/** @import { Action, Company as Seats, SharedTable } from "../messages.js" */
/** @import { Moves } from "../moves.js" */

const YOUR_TURN = "Your turn · ";
/** The move's own sounds come first. */
const CHIME_AFTER_MS = 1000;

/** @param {string} words */
const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

export class Company {
  /** @type {HTMLElement} */
  #turn = el("p", { class: "turn", tabindex: -1, "data-turn": true });
  /** @type {HTMLElement} */
  #people = el("ul", { class: "people", "aria-label": "At the table" });
  /** @type {HTMLElement} */
  #button = button("", () => this.open());
  /** @type {HTMLElement} */
  node = el("div", { class: "company", hidden: true }, el("div", {}, this.#turn, this.#people), this.#button);
  #said = "";
  #trouble = "";
  #isOver = false;
  #chime = 0;

  /**
   * @param {Moves} moves
   * @param {object} table
   * @param {() => void} table.reseated
   * @param {(message: string) => void} table.complain
   * @param {AbortSignal} signal
   */
  constructor(moves, table, signal) {
    this.moves = moves;
    this.table = table;
    this.signal = signal;
    this.role = roleAt(this.state);
    /** The host's invitations, or a guest's own seat. */
    this.seating = this.role === HOST ? new Invitations(this) : new OwnSeat(this);
    /** Whether the game's words, odds and journal are open to this seat. */
    this.seesAll = playsAll(this.state) || !this.state.is_refereed;
  }

  get state() {
    return /** @type {SharedTable} */ (this.moves.state);
  }

  open() {
    return this.seating.open();
  }

  welcome() {
    if (this.role !== HOST && !this.state.company.seats.find(({ id }) => id === this.state.you)?.name) this.open();
  }

  /**
   * @param {string} method
   * @param {string} part
   * @param {object} [body]
   */
  async change(method, part, body) {
    const answer = await call(method, `${this.moves.path}/${part}`, body);
    this.#met(answer?.seats ? answer : await call("GET", `${this.moves.path}/seats`));
    return answer;
  }

  /** @param {string} to The id of the game that follows this one. */
  async offerToMove(to) {
    const names = this.state.company.seats.map(({ name }) => name).filter(Boolean);
    if (!names.length) return;
    const isWanted = await dialog("Bring everyone along?", (close) => [
      el("p", {}, `${listed(names)} can move to the new game, with no new links.`),
      buttons(
        button("Play alone", () => close(false)),
        button("Bring them", () => close(true), { class: "primary", autofocus: true }),
      ),
    ]);
    if (isWanted) await call("POST", `${this.moves.path}/company`, { to });
  }

  /**
   * A move's label with who made it, unless that is the referee, who makes nearly all.
   * @param {string} label
   * @param {string} [by]
   */
  credit(label, by) {
    if (!by || (by === HOST && this.state.is_refereed)) return label;
    return `${by === HOST ? "Host" : nameOf(this.state, by)}: ${label}`;
  }

  /**
   * Whom a choice waits for if it is not this player, and whether they are barred from it.
   * @param {Partial<Action>} action
   */
  mark(action) {
    const { state } = this;
    const who = ownerOf(state, action);
    const isOthers = Boolean(who) && who !== state.you && !(state.is_refereed && playsAll(state));
    const isBarred = this.#isOver || this.role === "watcher" || (isOthers && !playsAll(state));
    return { owner: isOthers ? nameOf(state, who) : "", isBarred };
  }

  /**
   * The host may stand in for anyone, but is asked first if they are here.
   * @param {Partial<Action>} action
   * @param {AbortSignal} overtaken
   */
  async allows(action, overtaken) {
    const { owner, isBarred } = this.mark(action);
    if (isBarred) {
      const reason = this.role === "watcher" ? "You are watching." : `That is for ${owner} to choose.`;
      this.table.complain(this.#isOver ? this.#trouble : reason);
      return false;
    }
    if (!owner || !this.state.company.here.includes(ownerOf(this.state, action))) return true;
    const why = `${capital(owner)} is here, and this choice is theirs.`;
    return confirm(`Choose for ${owner}?`, why, "Choose for them", "Cancel", overtaken);
  }

  show() {
    const { state, role } = this;
    const { seats, here, leader } = state.company;
    if (seats.length && !this.moves.isStreaming) this.#listen();
    const guests = seats.filter(({ id, name }) => name || here.includes(id));
    const { words, isMine } = turnAt(state);
    this.node.hidden = role === HOST && !guests.length;
    this.node.dataset.state = this.#trouble ? "trouble" : isMine ? "mine" : "";
    this.#turn.textContent = this.#trouble || words;
    document.title = (isMine ? YOUR_TURN : "") + document.title.replace(YOUR_TURN, "");
    const person = (/** @type {string} */ id, isWatcher = false) =>
      el(
        "li",
        { "data-here": String(here.includes(id)), title: charactersOf(state, id).join(", ") },
        el("bdi", {}, id === state.you ? "You" : id === HOST ? "Host" : capital(nameOf(state, id))),
        id === leader && " (leader)",
        isWatcher && " (watching)",
        !here.includes(id) && unseen(", away"),
      );
    put(
      this.#people,
      person(HOST),
      guests.filter((seat) => seat.role !== "watcher").map(({ id }) => person(id)),
      guests.filter((seat) => seat.role === "watcher" && here.includes(seat.id)).map(({ id }) => person(id, true)),
    );
    const isIdle = role === "player" && !charactersOf(state, state.you).length && charactersOf(state, "").length > 0;
    this.#button.textContent = role === HOST ? "Seats" : isIdle ? "Take a character" : "Your seat";
    this.#button.classList.toggle("primary", isIdle);
    this.#button.hidden = role === "watcher" || this.#isOver;
    this.seating.show();
  }

  /**
   * Says whose turn it is, if that has changed.
   * @param {boolean} [isUnbidden] It has come about by no act of this player's, who may be looking away.
   * @returns {boolean} Whether it has just come to this player.
   */
  announce(isUnbidden = true) {
    const { words, isMine } = turnAt(this.state);
    if (this.node.hidden || words === this.#said) return false;
    this.#said = words;
    say(words);
    clearTimeout(this.#chime);
    if (isMine && isUnbidden) this.#chime = setTimeout(() => this.#ring(words), CHIME_AFTER_MS);
    return isMine;
  }

  focus() {
    this.#turn.focus({ preventScroll: true });
  }

  /** @param {string} words */
  #ring(words) {
    if (this.signal.aborted) return;
    sound([{ kind: "turn" }]);
    if (preference("sound") === "off" || preference("speech") === "off") return;
    window.speechSynthesis?.speak(new SpeechSynthesisUtterance(words));
  }

  #listen() {
    this.moves.isStreaming = true;
    const listener = {
      position: () => this.state.position,
      heard: this.moves.hear.bind(this.moves),
      met: (/** @type {Seats} */ company) => {
        if (this.#trouble) say("Connected again");
        this.#trouble = "";
        this.#met(company);
        this.moves.keepUp();
      },
      cutOff: () => this.#tell("The connection is lost. Trying again…"),
      ended: (/** @type {string} */ reason) => {
        this.#isOver = true;
        this.#tell(reason);
        this.table.reseated();
      },
    };
    listen(this.moves.path, listener, this.signal);
  }

  /** @param {string} trouble */
  #tell(trouble) {
    if (trouble !== this.#trouble) say(trouble);
    this.#trouble = trouble;
    this.show();
  }

  /** @param {Seats} company */
  #met(company) {
    const { state } = this;
    const before = state.company;
    state.company = company;
    for (const { id, name } of company.seats.filter(({ id }) => id !== state.you)) {
      const [was, is] = [before, company].map((c) => c.here.includes(id) && c.seats.some((s) => s.id === id && s.name));
      if (was !== is) say(`${name} ${is ? "is here" : "has left"}`);
    }
    this.table.reseated();
  }
}
