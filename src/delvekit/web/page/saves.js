// The list of saves: searched, sorted, renamed, deleted and brought back.

import { call, downloadLink, playLink, replayLink, savePath } from "./api.js";
import { buttons, confirm, dialog } from "./dialogs.js";
import { button, el, labelled, put, unseen } from "./dom.js";
import { Notice } from "./notice.js";
import { Picker } from "./picker.js";
import { say } from "./voice.js";
import { counted, whenOf } from "./words.js";

/** @import { GameInfo, SaveInfo } from "./messages.js" */

const { compare } = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
/** @type {Record<string, (a: SaveInfo, b: SaveInfo) => number>} */
const ORDERS = {
  Latest: (a, b) => b.saved_at - a.saved_at,
  Name: (a, b) => compare(a.id, b.id),
  Game: (a, b) => compare(a.game, b.game),
  Hero: (a, b) => compare(a.hero, b.hero),
  Moves: (a, b) => b.moves - a.moves,
};

/** @param {SaveInfo} save */
const standing = (save) =>
  save.is_record ? "Closed" : !save.outcome ? "In play" : save.outcome === "won" ? "Won" : "Lost";

export class SaveList {
  /** @type {SaveInfo[]} */
  #saves = [];
  #notice = new Notice();
  /** @type {HTMLElement} */
  #heading = el("h2", { tabindex: -1 }, "Saved games");
  /** @type {HTMLInputElement} */
  #search = el("input", { type: "search", autocomplete: "off", oninput: () => this.#draw() });
  #order = new Picker("Sort by", () => this.#draw()).offer(Object.keys(ORDERS));
  /** @type {HTMLElement} */
  #finding = el(
    "div",
    { class: "finding", hidden: true },
    labelled("Search the saves", this.#search),
    this.#order.node,
  );
  /** @type {HTMLElement} */
  #found = el("p", { role: "status", class: "help" });
  /** @type {HTMLElement} */
  #regret = el("p", { class: "regret", hidden: true });
  /** @type {HTMLElement} */
  #rows = el("div", {}, el("p", { class: "help" }, "Looking for them…"));
  #bin = el("div");
  /** @type {HTMLElement} */
  node = el("section", {}, this.#heading, this.#finding, this.#found, this.#regret, this.#rows, this.#bin);

  /**
   * @param {GameInfo[]} games
   * @param {() => Promise<void>} reload
   */
  constructor(games, reload) {
    this.games = games;
    this.reload = reload;
  }

  /**
   * @param {SaveInfo[]} saves
   * @param {string[]} deleted
   */
  show(saves, deleted) {
    this.#saves = saves;
    this.#regret.hidden = true;
    this.#finding.hidden = saves.length < 2;
    if (this.#finding.hidden) this.#search.value = "";
    this.#draw();
    const rows = deleted.map((id) =>
      el("li", {}, el("span", {}, id), this.#restorer(["Bring back", unseen(` ${id}`)], id)),
    );
    const summary = el("summary", {}, `In the bin for 30 days (${rows.length})`);
    put(this.#bin, rows.length > 0 && el("details", { class: "bin" }, summary, el("ul", {}, rows)));
  }

  fail() {
    put(this.#rows, el("p", { class: "help" }, "They could not be listed."));
  }

  focus() {
    this.#heading.focus({ preventScroll: true });
    this.#heading.scrollIntoView();
  }

  /** @param {SaveInfo} save */
  title(save) {
    const game = this.games.find(({ name }) => name === save.game)?.title ?? save.game;
    return save.heading.startsWith(`${game}: `) ? save.heading : `${game}: ${save.heading}`;
  }

  /** @param {SaveInfo} save */
  #facts(save) {
    const daily = save.daily && `daily delve of ${save.daily}`;
    const facts = [standing(save), `move ${save.moves}`, daily, whenOf(save.saved_at), save.id];
    return save.problem || facts.filter(Boolean).join(" · ");
  }

  #draw() {
    const words = this.#search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = this.#saves.filter((save) => {
      const shown = [save.id, this.title(save), save.hero, save.last_line, this.#facts(save)].join(" ").toLowerCase();
      return words.every((word) => shown.includes(word));
    });
    const rows = found.sort(Object.values(ORDERS)[this.#order.index]).map((save) => this.#row(save));
    this.#found.textContent = words.length ? `Found ${rows.length} of ${counted(this.#saves.length, "save")}.` : "";
    const all = downloadLink("api/archive", "delvekit-saves.zip", "Export all saves");
    const none = el("p", { class: "help" }, "None yet.");
    put(this.#rows, this.#saves.length ? [el("ul", { class: "saves" }, rows), all] : none);
  }

  /** @param {SaveInfo} save */
  #row(save) {
    const { id, hero, heading, last_line: lastLine, problem } = save;
    const named = (/** @type {string} */ label) => [label, unseen(` ${id}`)];
    const remove = button(named("Delete"), () => this.#delete(save, remove));
    return el(
      "li",
      { "data-save": id },
      el(
        "div",
        {},
        el("h3", {}, problem ? id : this.title(save)),
        hero && !heading.includes(hero) && el("p", {}, hero),
        lastLine && el("p", { class: "last-line" }, lastLine),
        el("p", { class: "help" }, this.#facts(save)),
      ),
      buttons(
        !problem && [
          el("a", { class: "button", href: playLink(id) }, named(save.outcome ? "Look back" : "Carry on")),
          save.moves > 0 && el("a", { class: "button", href: replayLink(id) }, named("Replay")),
          button(named("Rename"), () => this.#rename(id)),
          downloadLink(`${savePath(id)}/file`, `${id}.delve`, named("Download")),
        ],
        remove,
      ),
    );
  }

  /** @param {string} id */
  async #rename(id) {
    const notice = new Notice();
    /** @type {HTMLInputElement} */
    const name = el("input", { type: "text", value: id, maxlength: 60, autocomplete: "off", autofocus: true });
    /** @type {Promise<SaveInfo | undefined>} */
    const answer = dialog(`Rename ${id}`, (close) => {
      const onsubmit = (/** @type {Event} */ event) => {
        event.preventDefault();
        notice.attempt("Renaming…", () => call("PATCH", savePath(id), { name: name.value }).then(close));
      };
      const cancel = button("Cancel", () => close());
      const ending = buttons(cancel, el("button", { class: "primary" }, "Rename"));
      return el("form", { onsubmit }, labelled("New name", name), notice.node, ending);
    });
    name.select();
    const renamed = await answer;
    if (renamed) await this.#goTo(renamed.id, `It is now called ${renamed.id}`);
  }

  /**
   * @param {SaveInfo} save
   * @param {HTMLElement} control
   */
  async #delete({ id, position }, control) {
    if (!(await confirm(`Delete ${id}?`, "It goes in the bin for 30 days. Any record of it stays.", "Delete"))) return;
    control.closest("li")?.append(this.#notice.node);
    await this.#notice.attempt("Deleting…", async () => {
      await call("DELETE", `${savePath(id)}?position=${position}`);
      const [last] = await call("GET", "api/deleted");
      await this.reload();
      const undo = last === id && this.#restorer("Take it back", id);
      const news = undo ? `${id} is in the bin.` : `${id} is gone for good, since there was no room to keep it.`;
      put(this.#regret, el("span", {}, news), undo).hidden = false;
      (undo || this.#heading).focus();
      say(news);
    });
  }

  /**
   * @param {unknown} label
   * @param {string} id
   * @returns {HTMLElement}
   */
  #restorer(label, id) {
    const control = button(label, () => {
      control.parentElement.append(this.#notice.node);
      this.#notice.attempt("Bringing it back…", async () => {
        const name = await call("POST", `api/deleted/${encodeURIComponent(id)}/restore`);
        await this.#goTo(name, `${name} is back`);
      });
    });
    return control;
  }

  /**
   * @param {string} id
   * @param {string} news
   */
  async #goTo(id, news) {
    await this.reload();
    const first = this.node.querySelector(`[data-save="${CSS.escape(id)}"] :is(a, button)`);
    (first instanceof HTMLElement ? first : this.#heading).focus();
    say(news);
  }
}
