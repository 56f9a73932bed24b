// The first screen: the games, and the saves.

import { call, games, playLink, savePath } from "./api.js";
import { buttons, confirm, dialog } from "./dialogs.js";
import { button, el, labelled, unseen } from "./dom.js";

export async function home(refresh) {
  const [list, saves] = await Promise.all([games(), call("GET", "/api/saves")]);
  const alert = el("p", { role: "alert", class: "alert" });
  const trying = (work) => (...args) => work(...args).catch((error) => (alert.textContent = error.message));
  const start = trying(async (game, more) => open(await call("POST", "/api/saves", { game: game.name, ...more })));
  const newQuest = async (game) => {
    const level = await dialog("How hard a quest?", (close) => [
      el("p", {}, "It is made for you now, and proven winnable."),
      buttons(button("Cancel", () => close()), game.new_quests.map((name) => button(name[0].toUpperCase() + name.slice(1), () => close(name)))),
    ]);
    if (level) start(game, { new_quest: level });
  };
  const upload = trying(async ({ target }) => target.files[0] && open(await call("POST", "/api/uploads", target.files[0])));
  const remove = trying(async (save) => {
    if (!(await confirm(`Delete ${save.id}?`, "The game and its journal will be gone for good.", "Delete"))) return;
    await call("DELETE", savePath(save.id));
    refresh();
  });

  const card = (game) =>
    el(
      "li",
      { class: "card" },
      el("h3", {}, game.title),
      el("p", {}, game.blurb),
      el("p", { class: "help" }, game.duration),
      buttons(
        button(["Play", unseen(` ${game.title}`)], () => start(game), { class: "primary" }),
        Object.keys(game.referee).length > 0 && button("Referee's tracker", () => start(game, { options: game.referee })),
        game.new_quests.length > 0 && button("A new quest", () => newQuest(game)),
        button(["Set up", unseen(` ${game.title}`), "…"], () => setUp(game, saves)),
      ),
    );

  const row = (save) => {
    const title = list.find((game) => game.name === save.game)?.title ?? save.game;
    const when = new Date(save.saved_at * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const standing = { won: "Won", lost: "Lost" }[save.outcome] ?? "In play";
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
        button(["Delete", unseen(` ${save.id}`)], () => remove(save)),
      ),
    );
  };

  const body = el(
    "div",
    { class: "home" },
    el("img", { src: "torch.svg", alt: "", class: "frontispiece" }),
    el("h1", { tabindex: -1 }, "Into the dark"),
    el("p", { class: "lead" }, "You make the choices. Delvekit rolls, maps, keeps the sheet and saves every move."),
    alert,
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

function setUp(game, saves) {
  const seed = el("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
  const pack = el("input", { type: "file", accept: ".toml", multiple: true });
  const heroes = el("input", { type: "file", accept: ".toml" });
  const [dice, ironman] = [0, 1].map(() => el("input", { type: "checkbox" }));
  const finished = saves.filter((save) => save.game === game.name && save.outcome);
  const choices = finished.map((save) => el("option", { value: save.id }, `${save.heading} (${save.id})`));
  const carry = el("select", {}, el("option", { value: "" }, "Start afresh"), choices);
  const alert = el("p", { role: "alert", class: "alert" });

  const text = async (file) => {
    try {
      return [file.name, new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer())];
    } catch {
      throw new Error(`${file.name}: this is not UTF-8 text. Save it again as UTF-8.`);
    }
  };
  const submit = async (event) => {
    event.preventDefault();
    try {
      const files = Object.fromEntries(await Promise.all([...pack.files].map(text)));
      const options = heroes.files[0] ? { heroes: (await text(heroes.files[0]))[1] } : {};
      const settings = { seed: seed.value, carry: carry.value, table_dice: dice.checked, ironman: ironman.checked };
      open(await call("POST", "/api/saves", { game: game.name, pack: files, options, ...settings }));
    } catch (error) {
      alert.textContent = error.message;
    }
  };
  dialog(`A new game of ${game.title}`, (close) =>
    el(
      "form",
      { onsubmit: submit },
      labelled("Seed", seed, "The same seed and choices give the same game. Leave it empty for a surprise."),
      labelled("Pack", pack, "To play another adventure, choose all of its TOML files."),
      game.hero_files && labelled("Heroes", heroes, "A TOML file of heroes, as the journal offers for download."),
      game.carries && finished.length > 0 && labelled("Carry on from", carry, `Bring in any ${game.carries} left from a finished game.`),
      game.has_dice && labelled("Table dice", dice, "Roll real dice, and enter what they show."),
      labelled("Ironman", ironman, "No undo."),
      alert,
      buttons(button("Cancel", () => close()), el("button", { class: "primary" }, "Begin")),
    ),
  );
}
