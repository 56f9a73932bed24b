// @ts-nocheck
// The first screen: the games, and the saves.

import { call, games, playLink, savePath } from "./api.js";
import { buttons, confirm, dialog } from "./dialogs.js";
import { button, el, labelled, unseen } from "./dom.js";
import { Notice } from "./notice.js";
import { setUp } from "./setup.js";

export async function home(refresh, signal) {
  const [list, saves] = await Promise.all([games(), call("GET", "/api/saves")]);
  const notice = new Notice();
  const beside = (control, doing, work) => {
    control.closest("li, .field").append(notice.node);
    return notice.attempt(doing, work);
  };
  const begin = async (game, more, until = signal) => open(await call("POST", "/api/saves", { game: game.name, ...more }, until));
  const start = ({ target }, game, more) => beside(target, "Setting it up…", () => begin(game, more));
  const newQuest = async ({ target }, game) => {
    const level = await dialog("How hard a quest?", (close) => [
      el("p", {}, "It is made for you now, and proven winnable."),
      buttons(button("Cancel", () => close()), game.new_quests.map((name) => button(name[0].toUpperCase() + name.slice(1), () => close(name)))),
    ]);
    if (level) beside(target, "Making a quest, and proving that it can be won…", () => begin(game, { new_quest: level }));
  };
  const upload = ({ target }) => target.files[0] && beside(target, "Uploading…", async () => open(await call("POST", "/api/uploads", target.files[0])));
  const remove = async ({ target }, save) => {
    if (!(await confirm(`Delete ${save.id}?`, "The game and its journal will be gone for good.", "Delete"))) return;
    beside(target, "Deleting…", () => call("DELETE", `${savePath(save.id)}?position=${save.position}`).then(refresh));
  };

  const card = (game) =>
    el(
      "li",
      { class: "card" },
      el("h3", {}, game.title),
      el("p", {}, game.blurb),
      el("p", { class: "help" }, game.duration),
      buttons(
        button(["Play", unseen(` ${game.title}`)], (event) => start(event, game), { class: "primary" }),
        Object.keys(game.referee).length > 0 && button("Referee's tracker", (event) => start(event, game, { options: game.referee })),
        game.new_quests.length > 0 && button("A new quest", (event) => newQuest(event, game)),
        button(["Set up", unseen(` ${game.title}`), "…"], () => setUp(game, saves, (more, until) => begin(game, more, until))),
      ),
    );

  const row = (save) => {
    const title = list.find((game) => game.name === save.game)?.title ?? save.game;
    const when = new Date(save.saved_at * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const standing = save.is_record ? "Closed" : { won: "Won", lost: "Lost" }[save.outcome] ?? "In play";
    const link = (label, props) => !save.problem && el("a", props, label, unseen(` ${save.id}`));
    return el(
      "li",
      {},
      el(
        "div",
        {},
        el("h3", {}, save.problem ? save.id : `${title}: ${save.heading}`),
        el("p", { class: "help" }, save.problem || `${standing} · move ${save.moves} · ${when} · ${save.id}`),
      ),
      buttons(
        link(save.outcome ? "Look back" : "Carry on", { class: "button primary", href: playLink(save.id) }),
        link("Download", { class: "button", href: `${savePath(save.id)}/file`, download: `${save.id}.delve` }),
        button(["Delete", unseen(` ${save.id}`)], (event) => remove(event, save)),
      ),
    );
  };

  const body = el(
    "div",
    { class: "home" },
    el("img", { src: "torch.svg", alt: "", class: "frontispiece" }),
    el("h1", { tabindex: -1 }, "Into the dark"),
    el("p", { class: "lead" }, "You make the choices. Delvekit rolls, maps, keeps the sheet and saves every move."),
    el("h2", {}, "Begin a game"),
    el("ul", { class: "cards" }, list.map(card)),
    el("h2", {}, "Saved games"),
    saves.length ? el("ul", { class: "saves" }, saves.map(row)) : el("p", { class: "help" }, "None yet."),
    labelled("Upload a save", el("input", { type: "file", accept: ".delve", onchange: upload })),
  );
  return { body };
}

function open(table) {
  location.hash = playLink(table.id);
}
