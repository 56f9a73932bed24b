// The first screen: each game with its picture, and the saves.

import { call, downloadLink, games, playLink, savePath } from "./api.js";
import { titlePicture } from "./art/titles.js";
import { buttons, confirm, dialog } from "./dialogs.js";
import { button, el, labelled, put, unseen } from "./dom.js";
import { Notice } from "./notice.js";
import { isDark, prefer } from "./preferences.js";
import { setUp } from "./setup.js";

/** @import { GameInfo, SaveInfo } from "./messages.js" */

/**
 * @param {() => void} refresh
 * @param {AbortSignal} signal
 */
export async function home(refresh, signal) {
  /** @type {[GameInfo[], SaveInfo[]]} */
  const [list, saves] = await Promise.all([games(), call("GET", "api/saves")]);
  const screen = new Home(list, saves, refresh, signal);
  return { body: screen.draw() };
}

class Home {
  #notice = new Notice();

  /**
   * @param {GameInfo[]} list
   * @param {SaveInfo[]} saves
   * @param {() => void} refresh
   * @param {AbortSignal} signal
   */
  constructor(list, saves, refresh, signal) {
    this.list = list;
    this.saves = saves;
    this.refresh = refresh;
    this.signal = signal;
  }

  draw() {
    const latest = this.saves.find((save) => !save.problem && !save.outcome);
    const upload = el("input", { type: "file", accept: ".delve" });
    const send = async () => open(await call("POST", "api/uploads", upload.files[0]));
    upload.addEventListener("change", () => upload.files[0] && this.#beside(upload, "Uploading…", send));
    const cards = this.list.map((game) => this.#card(game));
    const rows = this.saves.map((save) => this.#row(save));
    return el(
      "div",
      { class: "home" },
      el("h1", { tabindex: -1 }, el("img", { src: "torch.svg", alt: "" }), "Delvekit"),
      el("p", { class: "lead" }, "You make the choices. It rolls, maps, keeps the sheet and saves every move."),
      latest && el("a", { class: "resume", href: playLink(latest.id) }, el("b", {}, "Continue "), this.#title(latest)),
      el("h2", { class: "unseen" }, "Begin a game"),
      el("ul", { class: "cards" }, cards),
      el("h2", {}, "Saved games"),
      rows.length ? el("ul", { class: "saves" }, rows) : el("p", { class: "help" }, "None yet."),
      el("div", { class: "foot" }, labelled("Upload a save", upload), themeButton()),
    );
  }

  /** @param {GameInfo} game */
  #card(game) {
    const start = (/** @type {Element} */ control, /** @type {object} */ more = {}, doing = "Setting it up…") =>
      this.#beside(control, doing, () => this.#begin(game, more));
    const play = button(["Play", unseen(` ${game.title}`)], () => start(play), { class: "primary" });
    const tracker = button("Referee's tracker", () => start(tracker, { options: game.referee, pace: "full" }));
    const quest = button("A new quest", async () => {
      const level = await askHowHard(game);
      if (level) start(quest, { new_quest: level }, "Making a quest, and proving that it can be won…");
    });
    const own = () => setUp(game, this.saves, (more, until) => this.#begin(game, more, until));
    const others = [
      Object.keys(game.referee).length > 0 && tracker,
      game.new_quests.length > 0 && quest,
      button(["Set up", unseen(` ${game.title}`), "…"], own),
    ];
    return el(
      "li",
      { class: "card", "data-look": game.look },
      el("div", { class: "poster" }, titlePicture(game.look)),
      el("div", { class: "title" }, el("h3", {}, game.title), el("p", { class: "help" }, game.duration)),
      el("p", {}, game.blurb),
      buttons(play, others),
    );
  }

  /** @param {SaveInfo} save */
  #title(save) {
    return `${this.list.find((game) => game.name === save.game)?.title ?? save.game}: ${save.heading}`;
  }

  /** @param {SaveInfo} save */
  #row(save) {
    const when = new Date(save.saved_at * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const standing = save.is_record ? "Closed" : !save.outcome ? "In play" : save.outcome === "won" ? "Won" : "Lost";
    const link = (/** @type {string} */ label, /** @type {object} */ props) =>
      !save.problem && el("a", { class: "button", ...props }, label, unseen(` ${save.id}`));
    const remove = button(["Delete", unseen(` ${save.id}`)], async () => {
      if (!(await confirm(`Delete ${save.id}?`, "The game and its journal will be gone for good.", "Delete"))) return;
      const path = `${savePath(save.id)}?position=${save.position}`;
      this.#beside(remove, "Deleting…", () => call("DELETE", path).then(this.refresh));
    });
    return el(
      "li",
      {},
      el(
        "div",
        {},
        el("h3", {}, save.problem ? save.id : this.#title(save)),
        el("p", { class: "help" }, save.problem || `${standing} · move ${save.moves} · ${when} · ${save.id}`),
      ),
      buttons(
        link(save.outcome ? "Look back" : "Carry on", { href: playLink(save.id) }),
        !save.problem &&
          downloadLink(`${savePath(save.id)}/file`, `${save.id}.delve`, ["Download", unseen(` ${save.id}`)]),
        remove,
      ),
    );
  }

  /**
   * @param {GameInfo} game
   * @param {object} more
   */
  async #begin(game, more, until = this.signal) {
    open(await call("POST", "api/saves", { game: game.name, pace: "brisk", ...more }, until));
  }

  /**
   * @param {Element} control
   * @param {string} doing
   * @param {() => Promise<unknown>} work
   */
  #beside(control, doing, work) {
    control.closest("li, .field")?.append(this.#notice.node);
    return this.#notice.attempt(doing, work);
  }
}

/** @param {{ id: string }} table */
function open({ id }) {
  location.hash = playLink(id);
}

/**
 * @param {GameInfo} game
 * @returns {Promise<string | undefined>}
 */
const askHowHard = (game) =>
  dialog("How hard a quest?", (close) => [
    el("p", {}, "It is made for you now, and proven winnable."),
    buttons(
      button("Cancel", () => close()),
      game.new_quests.map((name) => button(name[0].toUpperCase() + name.slice(1), () => close(name))),
    ),
  ]);

function themeButton() {
  const label = () => `${isDark() ? "Light" : "Dark"} theme`;
  const node = button(label(), () => {
    prefer("theme", isDark() ? "light" : "dark");
    put(node, label());
  });
  return node;
}
