// The table: one game's story, choices, stage, map and sheet, and what each is shown when the game moves.

import { Ending } from "./afterwards/ending.js";
import { call, games, savePath } from "./api.js";
import { TINTS } from "./art/colours.js";
import { titlePicture } from "./art/titles.js";
import { Choices } from "./choices.js";
import { BEAT_MS, cuesOf, gapBetween } from "./cues.js";
import { confirm } from "./dialogs.js";
import { button, el } from "./dom.js";
import { Gloss } from "./gloss.js";
import { listenForKeys } from "./keys.js";
import { CommandLine } from "./line.js";
import { MapWindow } from "./map/window.js";
import { Moves } from "./moves.js";
import { Notice } from "./notice.js";
import { journal, rules, settings } from "./reference.js";
import { Company } from "./seats/company.js";
import { Sheet, Vitals } from "./sheet.js";
import { hush, sound } from "./sound.js";
import { Stage } from "./stage.js";
import { newsOf, Story } from "./story.js";
import { Tools } from "./tools.js";
import { say } from "./voice.js";

/** @import { Action, Cue, GameInfo, Scene, Table as State, Told } from "./messages.js" */
/** @import { Move } from "./moves.js" */

const HOSTS_COMMANDS = ["undo", "new", "give up", "quit"];
/** @type {Record<string, (state: State) => string[]>} What the function keys say at a seat with no command line. */
const READ_OUT = {
  status: ({ view }) => view.vitals.map(({ label, value }) => `${label} ${value}`),
  exits: ({ view }) => view.exits,
  repeat: ({ story }) =>
    story
      .slice(-1)
      .flatMap(newsOf)
      .map(({ text }) => text),
  type: () => ["This seat has no command line"],
};

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function table(id, signal) {
  /** @type {[State, GameInfo[]]} */
  const [state, list] = await Promise.all([call("GET", savePath(id)), games()]);
  const game = /** @type {GameInfo} */ (list.find(({ name }) => name === state.game));
  const page = new Table(state, game, signal);
  return { title: game.title, look: game.look, body: page.node, shown: () => page.begin() };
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
    this.company = "company" in state ? new Company(this.moves, this, signal) : undefined;
    const { role = "host", seesAll = true } = this.company ?? {};
    this.isHost = role === "host";
    this.seesAll = seesAll;
    this.mayAsk = seesAll && role !== "watcher";
    Object.assign(this.node.dataset, { role, sight: seesAll ? "all" : "party" });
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
      this.isHost && !state.ironman && (() => this.command("undo")),
      [
        this.mayAsk && tool("Type a command", "type", "narrow"),
        this.mayAsk && game.hints && tool("Hint"),
        this.mayAsk && game.has_dice && tool("Odds"),
        ...["Journal", "Rules", "Settings"].map((label) => tool(label)),
        this.isHost && Boolean(this.company) && button("Invite", () => this.company?.open()),
        this.isHost && tool("Give up"),
        this.isHost && el("a", { class: "button", href: "#/" }, "All games"),
      ],
      signal,
    );
    this.ending = new Ending(game, this.moves, this.#notice, (scene) => this.#showWhole(scene), this.company, signal);
    this.choices.node.lastElementChild?.before(this.ending.node);
    this.map.node.prepend(this.ending.levels);
    const poster = el("div", { class: "poster" }, titlePicture(game.look));
    if (this.mayAsk) this.choices.node.append(this.line.node);
    if (this.company) this.choices.node.firstElementChild?.after(this.company.node);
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

  begin() {
    this.open();
    this.company?.show();
    this.company?.announce(false);
    this.company?.welcome();
    const { daily, moves } = this.moves.state;
    if (!daily || moves) return;
    call("GET", `${this.moves.path}/day`).then(
      (text) => this.#aside(text),
      () => {}, // the first move tells of any trouble
    );
  }

  /**
   * @param {string} line
   * @returns {boolean} Whether it named one of the ending's choices, which is then made.
   */
  takes(line) {
    return this.ending.choose(line);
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
    this.company?.announce(false);
    say(...this.choices.whatIsNew());
  }

  /**
   * Another's move takes neither the focus nor the screen from whatever this player is reading.
   * @param {string} [by]
   */
  overheard(by) {
    const { story, view } = this.moves.state;
    const [played] = story;
    const cues = cuesOf(played, view.dashboard ? null : view.outcome);
    const gap = gapBetween(cues);
    this.#keepingFocus(() => this.#show(cues, gap));
    sound(cues, gap / 1000);
    const label = this.company?.credit(played.label, by) ?? played.label;
    say(label, ...this.#story.add({ ...played, label }).map(({ text }) => text));
    this.#tellTheTurn();
  }

  /** Who is here, or who plays whom, has changed. */
  reseated() {
    this.#keepingFocus(() => this.#showChoices());
    this.#tellTheTurn();
  }

  /**
   * @param {Partial<Action>} action
   * @param {AbortSignal} overtaken
   */
  allows(action, overtaken) {
    const { owner, isBarred } = this.company?.mark(action) ?? {};
    return this.company && (owner || isBarred) ? this.company.allows(action, overtaken) : true;
  }

  /**
   * @param {string} news
   * @param {boolean} [isRoutine] It is only said, since the story shows all that there is to see.
   */
  caughtUp(news, isRoutine = false) {
    this.#keepingFocus(() => this.#show());
    say(news);
    this.open();
    this.#tellTheTurn();
    if (isRoutine) return;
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
    const mayDownload = { story: this.seesAll, heroes: this.isHost };
    /** @type {Record<string, () => unknown>} */
    const own = {
      undo: () => this.moves.attempt({ kind: "undo" }),
      pace: () => (pace ? this.moves.attempt({ kind: "pace", pace }) : own.settings()),
      odds: () => this.#notice.attempt("Working out the odds…", () => this.#odds()),
      hint: () => this.#notice.attempt("Thinking…", () => this.#hint()),
      journal: () => this.#notice.attempt("Fetching the journal…", () => journal(this.game, this.moves, mayDownload)),
      new: () => this.ending.begin("again"),
      rules: () => rules(this.game),
      settings: () => settings(this.game, this.moves, this.isHost),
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
    if (!this.isHost && HOSTS_COMMANDS.includes(name)) return this.complain("That is for the host.");
    if (!this.mayAsk && name in READ_OUT) return say(...READ_OUT[name](this.moves.state));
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
    const tint = TINTS.get(view.scene?.tint ?? "");
    this.node.toggleAttribute("data-tinted", Boolean(tint));
    this.node.style.setProperty("--tint", tint ?? null);
    if (this.#heading.textContent !== view.heading) this.#heading.textContent = view.heading;
    delete this.node.dataset.ended;
    this.ending.show(cues.length ? (cues.length - 1) * gap + BEAT_MS : 0);
    this.#showChoices();
    this.#vitals.show(view.vitals);
    this.#sheet.show(view.panels);
    this.stage.show(view.stage, cues, gap);
    this.map.show(view, this.stage.isPlaying ? [] : cues, gap);
    if (this.tools.undo) this.tools.undo.ariaDisabled = String(!moves);
  }

  /** @param {string} text Said beside the latest news, which stays in sight. */
  #aside(text) {
    if (!this.node.isConnected) return;
    this.#story.addToTheNews({ text, tone: "note" });
    say(text);
  }

  /** @param {Scene | undefined} scene */
  #showWhole(scene) {
    this.node.dataset.ended = "";
    if (!scene) return;
    this.node.dataset.layout = "book";
    this.stage.show(null);
    this.map.showWhole(scene);
  }

  #showChoices() {
    const afterwards = this.isHost ? this.ending.choices : [];
    this.choices.show(this.moves.state.view, afterwards, (offer) => this.company?.mark(offer));
    this.company?.show();
  }

  #tellTheTurn() {
    if (this.company?.announce() && this.node.dataset.pane !== "type") {
      this.tools.showPane("play");
      if (document.activeElement?.matches("body, h1, .company *")) this.#refocus();
    }
    say(...this.choices.whatIsNew());
  }

  /** @param {() => void} redraw */
  #keepingFocus(redraw) {
    const focused = document.activeElement;
    redraw();
    if (!focused?.isConnected || focused.matches("[data-turn]")) this.#refocus();
  }

  /** @param {string} [action] */
  #refocus(action) {
    const focused = document.activeElement;
    if (document.querySelector("dialog") || focused?.matches(".choice[data-key]")) return;
    if (!this.choices.focus(action)) this.company?.focus();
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
}
