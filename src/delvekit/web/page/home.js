// The first screen: each game with its picture, and the saves.

import { askForACode } from "./afterwards/challenge.js";
import { Dailies } from "./afterwards/dailies.js";
import { call, games, onSite, playLink } from "./api.js";
import { button, el, labelled, put } from "./dom.js";
import { generate } from "./generate.js";
import { hostNotes, messageOf, Notice } from "./notice.js";
import { isDark, prefer } from "./preferences.js";
import { SaveList } from "./saves.js";
import { setUp } from "./setup.js";
import { gameCard, publishedCards } from "./shelf.js";

/** @import { SaveInfo } from "./messages.js" */
/** @import { Shelved, Starts } from "./shelf.js" */

const TORCH = new URL("torch.svg", import.meta.url);
/** A site's engine may still be loading, and the games are shown without waiting longer than this for the saves. */
const PATIENCE_MS = 100;

/** @param {AbortSignal} signal */
export async function home(signal) {
  const screen = new Home(/** @type {Shelved[]} */ (await games()), signal);
  const listed = screen.listSaves();
  await (onSite ? Promise.race([listed, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]) : listed);
  return { body: screen.draw() };
}

class Home {
  #notice = new Notice();
  #resume = el("div");
  /** @type {SaveInfo[]} */
  saves = [];

  /**
   * @param {Shelved[]} list
   * @param {AbortSignal} signal
   */
  constructor(list, signal) {
    this.list = list;
    this.signal = signal;
    this.dailies = new Dailies(list, signal);
    this.saved = new SaveList(list, () => this.listSaves());
  }

  async listSaves() {
    try {
      const [saves, deleted, today] = await Promise.all(
        ["saves", "deleted", "dailies"].map((part) => call("GET", `api/${part}`)),
      );
      this.saves.splice(0, this.saves.length, ...saves);
      this.saved.show(saves, deleted);
      this.dailies.show(today, saves);
    } catch (error) {
      put(this.#resume, el("p", { role: "alert", class: "alert" }, messageOf(error)));
      this.saved.fail();
      return;
    }
    const latest = this.saves.find((save) => !save.problem && !save.outcome);
    const link = latest && { class: "resume", href: playLink(latest.id) };
    put(this.#resume, latest && el("a", link, el("b", {}, "Continue "), this.saved.title(latest)));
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
      el(
        "nav",
        { class: "ways", "aria-label": "More" },
        el("a", { class: "button", href: "#/records" }, "Hall of records"),
        button("Challenge code…", askForACode),
        button("Your saves", () => this.saved.focus()),
      ),
      published.length > 0 && [
        el("h2", { class: "unseen" }, "Published here"),
        el("ul", { class: "cards published" }, published),
      ],
      this.dailies.node,
      el("h2", { class: "unseen" }, "Begin a game"),
      el("ul", { class: "cards" }, cards),
      this.saved.node,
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

  /**
   * @param {Element} control
   * @param {string} doing
   * @param {() => Promise<unknown>} work
   */
  #beside(control, doing, work) {
    control.closest(".pitch > .buttons, li, .field")?.append(this.#notice.node);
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
