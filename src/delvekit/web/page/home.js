// The first screen: each game with its picture, and the saves.

import { call, downloadLink, games, onSite, playLink, savePath } from "./api.js";
import { buttons, confirm } from "./dialogs.js";
import { button, el, labelled, put, unseen } from "./dom.js";
import { generate } from "./generate.js";
import { hostNotes, messageOf, Notice } from "./notice.js";
import { isDark, prefer } from "./preferences.js";
import { setUp } from "./setup.js";
import { gameCard, publishedCards } from "./shelf.js";

/** @import { SaveInfo } from "./messages.js" */
/** @import { Shelved, Starts } from "./shelf.js" */

const TORCH = new URL("torch.svg", import.meta.url);
/** A site's engine may still be loading, and the games are shown without waiting longer than this for the saves. */
const PATIENCE_MS = 100;

/**
 * @param {() => void} refresh
 * @param {AbortSignal} signal
 */
export async function home(refresh, signal) {
  const screen = new Home(/** @type {Shelved[]} */ (await games()), refresh, signal);
  const listed = screen.listSaves();
  await (onSite ? Promise.race([listed, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]) : listed);
  return { body: screen.draw() };
}

class Home {
  #notice = new Notice();
  #resume = el("div");
  #saved = el("div", {}, el("p", { class: "help" }, "Looking for them…"));
  /** @type {SaveInfo[]} */
  saves = [];

  /**
   * @param {Shelved[]} list
   * @param {() => void} refresh
   * @param {AbortSignal} signal
   */
  constructor(list, refresh, signal) {
    this.list = list;
    this.refresh = refresh;
    this.signal = signal;
  }

  async listSaves() {
    try {
      this.saves.push(...(await call("GET", "api/saves")));
    } catch (error) {
      put(this.#resume, el("p", { role: "alert", class: "alert" }, messageOf(error)));
      put(this.#saved, el("p", { class: "help" }, "They could not be listed."));
      return;
    }
    const latest = this.saves.find((save) => !save.problem && !save.outcome);
    const link = latest && { class: "resume", href: playLink(latest.id) };
    put(this.#resume, latest && el("a", link, el("b", {}, "Continue "), this.#title(latest)));
    const rows = this.saves.map((save) => this.#row(save));
    const all = downloadLink("api/archive", "delvekit-saves.zip", "Export all saves");
    put(this.#saved, rows.length ? [el("ul", { class: "saves" }, rows), all] : el("p", { class: "help" }, "None yet."));
  }

  draw() {
    const published = this.list.flatMap((game) => publishedCards(game, this.#starts(game)));
    const cards = this.list.map((game) => gameCard(game, this.#starts(game)));
    return el(
      "div",
      { class: "home" },
      el("h1", { tabindex: -1 }, el("img", { src: TORCH, alt: "" }), "Delvekit"),
      el("p", { class: "lead" }, "You make the choices. It rolls, maps, keeps the sheet and saves every move."),
      hostNotes.top,
      this.#resume,
      published.length > 0 && [
        el("h2", { class: "unseen" }, "Published here"),
        el("ul", { class: "cards published" }, published),
      ],
      el("h2", { class: "unseen" }, "Begin a game"),
      el("ul", { class: "cards" }, cards),
      el("h2", {}, "Saved games"),
      this.#saved,
      el("div", { class: "foot" }, this.#uploader(), themeButton()),
      hostNotes.foot,
    );
  }

  /** One save is opened. Several are listed, and one that is refused does not stop the others. */
  #uploader() {
    const upload = el("input", { type: "file", accept: ".delve", multiple: true });
    const send = async () => {
      /** @type {File[]} */
      const files = [...upload.files];
      upload.value = "";
      if (files.length === 1) return open(await call("POST", "api/uploads", files[0]));
      /** @type {string[]} */
      const faults = [];
      for (const file of files) {
        await call("POST", "api/uploads", file).catch((error) => faults.push(`${file.name}: ${messageOf(error)}`));
      }
      this.saves.length = 0;
      await this.listSaves();
      if (faults.length) throw new Error(faults.join("\n"));
    };
    upload.addEventListener("change", () => upload.files[0] && this.#beside(upload, "Uploading…", send));
    return labelled("Upload a save", upload);
  }

  /**
   * @param {Shelved} game
   * @returns {Starts}
   */
  #starts(game) {
    /** @type {(settings: object, until: AbortSignal, progress?: (news: string) => void) => Promise<void>} */
    const begin = async (settings, until, progress) =>
      open(await call("POST", "api/saves", { game: game.name, pace: "brisk", ...settings }, until, progress));
    return {
      now: (control, settings) => this.#beside(control, "Setting it up…", () => begin(settings, this.signal)),
      setUp: () => setUp(game, this.saves, begin),
      generate: () => generate(game, begin),
    };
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
      if (!(await confirm(`Delete ${save.id}?`, "The game and its journal will be deleted.", "Delete"))) return;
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
   * @param {Element} control
   * @param {string} doing
   * @param {() => Promise<unknown>} work
   */
  #beside(control, doing, work) {
    control.closest(".card > .buttons, li, .field")?.append(this.#notice.node);
    return this.#notice.attempt(doing, work);
  }
}

/** @param {{ id: string }} table */
function open({ id }) {
  location.hash = playLink(id);
}

function themeButton() {
  const label = () => `${isDark() ? "Light" : "Dark"} theme`;
  const node = button(label(), () => {
    prefer("theme", isDark() ? "light" : "dark");
    put(node, label());
  });
  return node;
}
