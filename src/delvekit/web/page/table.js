// @ts-nocheck
// The table: the story, the choices, the map and the sheet of one game.

import { call, games, savePath } from "./api.js";
import { confirm, reading } from "./dialogs.js";
import { askDice } from "./dice.js";
import { button, el, labelled, put, unseen } from "./dom.js";
import { askFields } from "./form.js";
import { MapWindow } from "./map.js";
import { Notice } from "./notice.js";
import { panels } from "./sheet.js";
import { journalPages, passage } from "./story.js";
import { watch } from "./watch.js";

const SECOND_DIGIT_MS = 450;
const ROOMY_CHOICES = 9;
const MOVED_ON = "This game has moved on elsewhere";

export async function table(id, signal) {
  const [state, list] = await Promise.all([call("GET", savePath(id)), games()]);
  const page = new Table(state, list.find((game) => game.name === state.game));
  addEventListener("keydown", (event) => page.key(event), { signal });
  const gone = () => page.complain("This game's save has been renamed or deleted.");
  const moved = () => page.catchUp(`${MOVED_ON}. This is where it stands now.`);
  watch(page.path, { position: () => (page.busy ? undefined : page.state.position), moved, gone }, signal);
  signal.addEventListener("abort", () => page.thinking.abort());
  // Turning a phone reflows the story. Its address bar changes only the height, and must not move the reader.
  let width = innerWidth;
  const reflowed = () => {
    if (width !== innerWidth) page.scrollToNews();
    width = innerWidth;
  };
  addEventListener("resize", reflowed, { signal });
  return { title: page.game.title, body: page.body, tools: page.tools, shown: () => page.scrollToNews() };
}

class Table {
  constructor(state, game) {
    this.game = game;
    this.path = savePath(state.id);
    this.opened = new Map();
    this.heading = el("h1", { tabindex: -1 });
    // What was played before this visit stands outside the live region, so that only news is announced.
    this.past = el("div");
    this.log = el("div", { role: "log", "aria-live": "polite", "aria-label": "What happens" });
    this.scroll = el("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "The story" }, this.past, this.log);
    this.prompt = el("div", { class: "prompt" });
    this.choices = el("div", { class: "choices" });
    this.sheet = el("div", { class: "panels" });
    this.notice = new Notice();
    this.map = new MapWindow({ act: (action) => this.actById(action), travel: (place) => this.travel(place) });
    this.body = el(
      "div",
      { class: "table" },
      el("div", { class: "story-page" }, this.heading, this.scroll, this.notice.node, el("section", {}, el("h2", { class: "unseen" }, "Choices"), this.prompt, this.choices)),
      this.map.node,
      el("section", { class: "sheet" }, el("h2", { class: "unseen" }, "Sheet"), this.sheet),
    );
    this.undo = button("Undo", () => this.attempt({ kind: "undo" }));
    this.resign = button("Give up", () => this.giveUp());
    const hint = game.hints && button("Hint", () => this.notice.attempt("Thinking…", () => this.hint()));
    const odds = game.has_dice && button("Odds", () => this.notice.attempt("Working out the odds…", () => this.odds()));
    const journal = button("Journal", () => this.journal().catch((error) => this.complain(error.message)));
    this.tools = [!state.ironman && this.undo, hint, odds, journal, button("Rules", () => this.rules()), this.resign];
    this.reset(state);
  }

  reset(state) {
    const setting = state.view.prose.map((text) => el("p", {}, text));
    put(this.past, state.story.length ? state.story.map(passage) : el("div", { class: "passage opening" }, setting));
    put(this.log);
    this.show(state);
  }

  show(state) {
    const { view } = (this.state = state);
    this.hints = [];
    this.thinking?.abort();
    this.thinking = new AbortController();
    this.notice.clear();
    const focused = document.activeElement;
    this.body.classList.toggle("dashboard", view.dashboard);
    this.body.classList.toggle("side-view", view.scene?.grid === "tiles");
    this.body.classList.toggle("bare", !view.scene);
    this.body.querySelector(".sheet").hidden = !view.panels.length;
    this.heading.textContent = view.heading;
    const verdict = view.outcome && !view.dashboard && el("p", { class: "verdict" }, view.outcome === "won" ? "Victory" : "The end");
    put(this.prompt, verdict, view.prompt.map((line) => el("p", {}, line)));
    this.drawChoices(view);
    put(this.sheet, panels(view.panels, this.opened));
    this.map.show(view);
    this.undo.ariaDisabled = !state.moves;
    this.resign.ariaDisabled = Boolean(view.outcome);
    if (!focused.isConnected) this.refocus(focused.dataset.key);
  }

  // Focus stays on the same choice if it is still there, and otherwise goes to the first.
  refocus(key) {
    const same = [...this.body.querySelectorAll("[data-key]")].find((node) => node.dataset.key === key);
    (same ?? this.choices.querySelector("button, a")).focus({ preventScroll: true });
  }

  drawChoices(view) {
    const walks = view.places.filter((place) => place.offered);
    const groups = [
      ...view.groups.map((group) => group.actions.map((action) => [action, () => this.act(action)])),
      walks.map((place) => [{ id: `@${place.id}`, label: `Go to ${place.label}` }, () => this.travel(place.id)]),
    ];
    this.numbered = [];
    const choice = ([{ id, label, warning }, act]) => {
      const words = [el("kbd", {}, this.numbered.push(act)), " ", el("span", {}, label, warning && el("small", {}, ` ${warning}`))];
      return button(words, act, { class: "choice", "data-key": id });
    };
    const homeward = view.outcome && el("a", { class: "button primary", href: "#/" }, "Back to the games");
    put(this.choices, groups.map((group) => group.length > 0 && el("div", { class: "group" }, group.map(choice))), homeward);
    this.choices.classList.toggle("many", this.numbered.length > ROOMY_CHOICES);
  }

  key(event) {
    const typing = event.target.closest("input, select, textarea") || document.querySelector("dialog");
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey || localStorage.keys === "off") return;
    const arrow = !event.shiftKey && this.state.view.groups.flatMap((group) => group.actions).find((action) => action.key === event.key);
    if (arrow && !event.target.closest(".scroll")) {
      event.preventDefault();
      this.act(arrow);
    }
    if (!/^\d$/.test(event.key)) return;
    event.preventDefault();
    clearTimeout(this.waiting);
    const number = (this.digits = (this.digits ?? 0) * 10 + Number(event.key));
    const choose = () => {
      this.digits = 0;
      this.numbered[number - 1]?.();
    };
    if (number && number * 10 <= this.numbered.length) this.waiting = setTimeout(choose, SECOND_DIGIT_MS);
    else choose();
  }

  offered(id) {
    return this.state.view.groups.flatMap((group) => group.actions).find((action) => action.id === id);
  }

  actById(id) {
    if (this.offered(id)) this.act(this.offered(id));
  }

  async act(action) {
    const move = { kind: "act", action: action.id };
    if (this.busy) return this.attempt(move, () => this.actById(action.id));
    if (action.warning && !(await confirm(action.label, action.warning, "Do it"))) return;
    if (!action.fields.length) return this.attempt(move);
    await askFields(action, (values) => this.play({ ...move, values }));
    if (!this.body.contains(document.activeElement)) this.refocus(action.id);
  }

  travel(place) {
    return this.attempt({ kind: "travel", place });
  }

  async giveUp() {
    if (this.state.view.outcome) return;
    if (await confirm("Give up?", "The game will count as lost.", "Give up")) this.attempt({ kind: "resign" });
  }

  // A press while the same move is on its way is made again afterwards. Any other was meant for a past position.
  async attempt(move, again = () => this.attempt(move)) {
    if (this.busy) return JSON.stringify(move) === this.sending && this.repeats.push(again);
    const isPlayed = await this.play(move).catch((error) => error.status !== 409 && this.complain(error.message));
    const [next, ...later] = this.repeats;
    if (!isPlayed || !next) return;
    next();
    if (this.busy) this.repeats = later;
  }

  async catchUp(news) {
    const state = await call("GET", this.path);
    if (state.game !== this.game.name) return location.reload();
    this.reset(state);
    this.complain(news);
  }

  complain(text) {
    this.announce(el("p", { class: "passage alert" }, text));
  }

  async odds() {
    const lines = await call("GET", `${this.path}/odds`, undefined, this.thinking.signal);
    this.announce(el("div", { class: "passage" }, lines.map((line) => el("p", { class: "note" }, line))));
  }

  async hint() {
    if (!this.hints.length) this.hints = await call("GET", `${this.path}/hints`, undefined, this.thinking.signal);
    const text = this.hints.shift() + (this.hints.length ? " Ask again for more." : "");
    this.announce(el("p", { class: "passage note" }, text));
  }

  // Gives true once the move is made.
  async play(move) {
    this.body.dataset.busy = this.busy = true;
    [this.sending, this.repeats] = [JSON.stringify(move), []];
    const send = (more) => call("POST", `${this.path}/moves`, { ...move, position: this.state.position, ...more });
    try {
      let state = await send();
      if (state.roll) state = await askDice(state.roll, (faces) => send({ faces, all_faces: true }));
      if (!state) return false;
      this.show(state);
      const news = move.kind === "undo" ? this.takeBack(state) : passage(state.story[0]);
      news.append(unseen(state.view.prompt.join(" ")));
      this.announce(news);
      return true;
    } catch (error) {
      if (error.status === 409) {
        await this.catchUp(`${MOVED_ON}, so that choice was not played. This is where it stands now.`);
        const cure = this.offered(move.action) ? "Press Done again to play this there." : "This cannot be played there.";
        error.message = `${MOVED_ON}, to “${this.state.view.heading}”. ${cure}`;
      }
      throw error;
    } finally {
      this.body.dataset.busy = this.busy = false;
    }
  }

  takeBack(state) {
    for (const node of this.scroll.querySelectorAll("[data-move]")) if (node.dataset.move > state.moves) node.remove();
    return el("div", { class: "passage", "data-move": state.moves + 1 }, el("p", { class: "note" }, `Undone. ${state.view.heading}.`));
  }

  announce(node) {
    this.log.append(node);
    this.scrollToNews();
  }

  scrollToNews() {
    const news = this.log.lastElementChild ?? this.past.lastElementChild;
    this.scroll.style.setProperty("--news", `${news.offsetHeight + 8}px`);
    this.scroll.scrollTop = news.offsetTop - 8;
  }

  async journal() {
    const moves = await call("GET", `${this.path}/moves`);
    const download = el("a", { class: "button", href: `${this.path}/journal`, download: `${this.state.id}.md` }, "Download");
    const heroes = this.game.hero_files && el("a", { class: "button", href: `${this.path}/heroes`, download: "heroes.toml" }, "Download the heroes");
    reading("Journal", moves.length ? journalPages(moves) : el("p", {}, "Nothing has happened yet."), download, heroes);
  }

  rules() {
    const keys = el("input", { type: "checkbox", checked: localStorage.keys !== "off" });
    keys.addEventListener("change", () => (localStorage.keys = keys.checked ? "on" : "off"));
    const topics = this.game.guide.map(([topic, text]) => [el("h3", {}, topic), el("p", {}, text)]);
    reading(`How to play ${this.game.title}`, [topics, labelled("Keys make choices", keys, "A choice's number plays it.")]);
  }
}
