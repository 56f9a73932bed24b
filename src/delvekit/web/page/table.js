// The table: one game's story, choices, stage, map and sheet, and what each is shown when the game moves.

import { call, games, playLink, savePath } from "./api.js";
import { titlePicture } from "./art/titles.js";
import { Choices } from "./choices.js";
import { cuesOf, gapBetween } from "./cues.js";
import { confirm } from "./dialogs.js";
import { button, el } from "./dom.js";
import { Gloss } from "./gloss.js";
import { listenForKeys } from "./keys.js";
import { CommandLine } from "./line.js";
import { MapWindow } from "./map/window.js";
import { Moves } from "./moves.js";
import { Notice } from "./notice.js";
import { journal, rules, settings } from "./reference.js";
import { Sheet, Vitals } from "./sheet.js";
import { hush, sound } from "./sound.js";
import { Stage } from "./stage.js";
import { newsOf, Story } from "./story.js";
import { Tools } from "./tools.js";
import { say } from "./voice.js";

/** @import { Cue, GameInfo, Table as State, Told } from "./messages.js" */
/** @import { Move } from "./moves.js" */

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function table(id, signal) {
  /** @type {[State, GameInfo[]]} */
  const [state, list] = await Promise.all([call("GET", savePath(id)), games()]);
  const game = /** @type {GameInfo} */ (list.find(({ name }) => name === state.game));
  const page = new Table(state, game, signal);
  return { title: game.title, look: game.look, body: page.node, shown: () => page.open() };
}

class Table {
  /** @type {HTMLElement} */
  node = el("div", { class: "table" });
  #heading = el("h1", { tabindex: -1 });
  #story = new Story();
  #sheet = new Sheet();
  #vitals = new Vitals();
  #notice = new Notice();
  #thinking = new AbortController();
  /** @type {string[]} */
  #hints = [];

  /**
   * @param {State} state
   * @param {GameInfo} game
   * @param {AbortSignal} signal
   */
  constructor(state, game, signal) {
    this.game = game;
    this.moves = new Moves(state, this, signal);
    const choose = (/** @type {string} */ key) => this.moves.choose(key);
    this.map = new MapWindow(choose);
    this.stage = new Stage(choose);
    this.choices = new Choices(choose, (key) => this.map.consider(key));
    this.line = new CommandLine(this.moves, this);
    this.gloss = new Gloss(this.moves.path, signal);
    const tool = (/** @type {string} */ label, command = label.toLowerCase(), kind = "") =>
      button(label, () => this.command(command), { class: kind });
    this.tools = new Tools(
      this.node,
      !state.ironman && (() => this.command("undo")),
      [
        tool("Type a command", "type", "narrow"),
        game.hints && tool("Hint"),
        game.has_dice && tool("Odds"),
        ...["Journal", "Rules", "Settings", "Give up"].map((label) => tool(label)),
        el("a", { class: "button", href: "#/" }, "All games"),
      ],
      signal,
    );
    this.afterwards = [
      tool("Another go", "new", "primary"),
      el("a", { class: "button", href: "#/" }, "Back to the games"),
    ];
    const poster = el("div", { class: "poster" }, titlePicture(game.look));
    this.choices.node.append(this.line.node);
    this.node.append(
      this.#heading,
      this.choices.node,
      el("section", { class: "telling" }, el("h2", { class: "unseen" }, "Story"), this.#story.node, this.#notice.node),
      this.#vitals.node,
      el("div", { class: "scene" }, poster, this.stage.node, this.map.node),
      this.#sheet.node,
      this.tools.node,
      this.gloss.node,
    );
    listenForKeys(this.choices, (command) => this.command(command), signal);
    for (const kind of ["keydown", "pointerdown"])
      addEventListener(kind, () => this.#skip(), { signal, capture: true });
    signal.addEventListener("abort", () => this.#thinking.abort());
    this.#show();
  }

  /** Tells where things stand, and then fetches the earlier story. */
  open() {
    const { story, view, moves } = this.moves.state;
    this.#story.open(story, view);
    const last = story.at(-1);
    say(...(last ? newsOf(last).map(({ text }) => text) : view.prose), ...this.choices.whatIsNew());
    if (story.length === moves) return;
    call("GET", `${this.moves.path}/moves`).then(
      (all) => this.#story.addEarlier(all),
      () => {}, // the journal has it too, and the next move tells of any trouble
    );
  }

  /** @param {Move} move */
  played({ kind, action }) {
    const { story, view, moves, pace } = this.moves.state;
    const [played] = story;
    const isTyping = document.activeElement === this.line.input;
    const cues = played ? cuesOf(played, view.dashboard ? null : view.outcome) : [];
    const gap = gapBetween(cues);
    this.tools.showPane(isTyping ? "type" : "play");
    this.#show(cues, gap);
    sound(cues, gap / 1000);
    // A form is still open at this point, and gives the focus back as it closes.
    if (!isTyping) setTimeout(() => this.#refocus(action));
    if (!isTyping) this.#refocus(action);
    if (played) {
      say(...this.#story.add(played).map(({ text }) => text));
    } else {
      this.#story.takeBack(moves);
      this.remark([{ text: kind === "undo" ? `Undone. ${view.heading}.` : `The pace is now ${pace}.`, tone: "note" }]);
    }
    say(...this.choices.whatIsNew());
  }

  /** @param {string} news */
  caughtUp(news) {
    const focused = document.activeElement;
    this.#show();
    if (!focused?.isConnected) this.choices.focus();
    say(news);
    this.open();
    const last = this.moves.state.story.at(-1);
    this.#story.remark([{ text: news, tone: "note" }, ...(last ? newsOf(last) : [])]);
  }

  /** @param {string} text */
  complain(text) {
    this.remark([{ text, tone: "bad" }]);
  }

  leaveTheLine() {
    this.tools.showPane("play");
    this.choices.focus();
  }

  /** @param {boolean} isBusy */
  busy(isBusy) {
    this.node.dataset.busy = String(isBusy);
  }

  /** @param {Told[]} lines */
  remark(lines) {
    if (this.node.dataset.pane !== "type") this.tools.showPane("play");
    this.#story.remark(lines);
    say(...lines.map(({ text }) => text));
  }

  /**
   * Whatever a tool, a key or a typed word asks for that is not a move.
   * @param {string} command
   * @returns {unknown}
   */
  command(command) {
    const [name, pace] = command.split(/(?<=^pace) /);
    /** @type {Record<string, () => unknown>} */
    const own = {
      undo: () => this.moves.attempt({ kind: "undo" }),
      pace: () => (pace ? this.moves.attempt({ kind: "pace", pace }) : settings(this.game, this.moves)),
      odds: () => this.#notice.attempt("Working out the odds…", () => this.#odds()),
      hint: () => this.#notice.attempt("Thinking…", () => this.#hint()),
      journal: () => this.#notice.attempt("Fetching the journal…", () => journal(this.game, this.moves)),
      new: () => this.#notice.attempt("Setting it up…", () => this.#anotherGo()),
      rules: () => rules(this.game),
      settings: () => settings(this.game, this.moves),
      "give up": () => this.#giveUp(),
      choices: () => say(...this.choices.offers.filter((o) => !o.aside).map((o) => `${o.number}, ${o.label}`)),
      save: () => this.remark([{ text: `Every move is saved, as ${this.moves.state.id}.` }]),
      quit: () => location.assign("#/"),
      type: () => {
        this.tools.showPane("type");
        this.line.input.focus();
      },
    };
    if (["brief", "normal", "verbose"].includes(name)) return this.#tell(name);
    return name in own ? own[name]() : this.line.obey(command);
  }

  /**
   * @param {Cue[]} cues
   * @param {number} gap
   */
  #show(cues = [], gap = 0) {
    const { view, moves } = this.moves.state;
    this.#hints = [];
    this.#thinking.abort();
    this.#thinking = new AbortController();
    this.#notice.clear();
    this.gloss.hide();
    const layout = view.dashboard
      ? "dashboard"
      : !view.scene
        ? "bare"
        : view.scene.grid === "tiles"
          ? "side-view"
          : "book";
    Object.assign(this.node.dataset, { layout, outcome: view.outcome ?? "" });
    if (this.#heading.textContent !== view.heading) this.#heading.textContent = view.heading;
    this.choices.show(view, this.afterwards);
    this.#vitals.show(view.vitals);
    this.#sheet.show(view.panels);
    this.stage.show(view.stage, cues, gap);
    this.map.show(view, this.stage.isPlaying ? [] : cues, gap);
    if (this.tools.undo) this.tools.undo.ariaDisabled = String(!moves);
  }

  /** @param {string} [action] */
  #refocus(action) {
    const focused = document.activeElement;
    if (!document.querySelector("dialog") && !focused?.matches(".choice[data-key]")) this.choices.focus(action);
  }

  #skip() {
    this.map.skip();
    if (!this.stage.isPlaying) return;
    this.stage.skip();
    hush();
  }

  /** @param {string} howMuch */
  #tell(howMuch) {
    this.#story.howMuch = howMuch;
    this.remark([{ text: `From now on the story is ${howMuch}.`, tone: "note" }]);
  }

  /** @param {string} part */
  #ask(part) {
    return call("GET", `${this.moves.path}/${part}`, undefined, this.#thinking.signal);
  }

  async #odds() {
    /** @type {string[]} */
    const lines = await this.#ask("odds");
    this.remark(lines.map((text) => ({ text, tone: "note" })));
  }

  async #hint() {
    if (!this.#hints.length) this.#hints = await this.#ask("hints");
    const text = `${this.#hints.shift()}${this.#hints.length ? " Ask again for more." : ""}`;
    this.remark([{ text, tone: "note" }]);
  }

  async #giveUp() {
    const { outcome, dashboard } = this.moves.state.view;
    const cost = dashboard ? "The record will be closed." : "The game will count as lost.";
    if (outcome) this.complain("The game is over.");
    else if (await confirm("Give up?", cost, "Give up")) await this.moves.attempt({ kind: "resign" });
  }

  async #anotherGo() {
    location.hash = playLink((await call("POST", `${this.moves.path}/again`)).id);
  }
}
