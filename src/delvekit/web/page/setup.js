// Setting up a new game: its seed, adventure or pack, heroes and dice.

import { buttons, dialog } from "./dialogs.js";
import { button, el, labelled } from "./dom.js";
import { Notice } from "./notice.js";
import { chosen, inFolder, packOf, text } from "./packs.js";

/** @import { SaveInfo } from "./messages.js" */
/** @import { Shelved } from "./shelf.js" */

/**
 * @param {Shelved} game
 * @param {SaveInfo[]} saves
 * @param {(settings: object, signal: AbortSignal) => Promise<void>} start
 */
export async function setUp(game, saves, start) {
  const seed = input({ type: "text", inputmode: "numeric", autocomplete: "off" });
  const pack = input({ type: "file", accept: ".toml,.zip", multiple: true });
  const folder = input({ type: "file", webkitdirectory: true });
  const names = game.adventures.map(({ id, name }) => el("option", { value: id }, name));
  /** @type {HTMLSelectElement} */
  const adventure = el("select", {}, names);
  const sources = [adventure, pack, folder];
  for (const source of sources) {
    source.addEventListener("change", () => {
      for (const other of [pack, folder]) if (other !== source) other.value = "";
    });
  }
  const heroes = input({ type: "file", accept: ".toml" });
  const [tracker, dice, ironman] = [0, 1, 2].map(() => input({ type: "checkbox" }));
  const brisk = input({ type: "checkbox", checked: true });
  const finished = saves.filter((save) => save.game === game.name && save.outcome);
  const choices = finished.map((save) => el("option", { value: save.id }, `${save.heading} (${save.id})`));
  /** @type {HTMLSelectElement} */
  const carry = el("select", {}, el("option", { value: "" }, "Start afresh"), choices);
  const notice = new Notice();
  const closed = new AbortController();

  const begin = async () => {
    const [heroFile] = chosen(heroes);
    const settings = {
      seed: seed.value,
      adventure: adventure.value,
      pack: await packOf(chosen(folder).length ? inFolder(chosen(folder)) : chosen(pack), closed.signal),
      options: { ...(tracker.checked && game.referee), ...(heroFile && { heroes: await text(heroFile) }) },
      carry: carry.value,
      table_dice: dice.checked,
      ironman: ironman.checked,
      pace: brisk.checked && !tracker.checked ? "brisk" : "full",
    };
    await start(settings, closed.signal);
    closed.abort();
  };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    notice.attempt("Checking it and setting it up…", begin);
  };
  const fields = [
    Object.keys(game.referee).length > 0 &&
      labelled("Referee's tracker", tracker, "Keep the clock, lights and supplies for a game at a real table."),
    labelled("Seed", seed, "The same seed and choices give the same game. Leave it empty for a surprise."),
    names.length > 1 && labelled("Adventure", adventure),
    labelled("Pack", pack, "To play a designer's adventure, choose its .zip, its one .toml file, or all of them."),
    labelled("Or its folder", folder),
    game.hero_files && labelled("Heroes", heroes, "A TOML file of heroes, as the journal offers for download."),
    game.carries &&
      finished.length > 0 &&
      labelled("Carry on from", carry, `Bring in any ${game.carries} left from a finished game.`),
    game.has_pace && labelled("Brisk pace", brisk, "Errands and standing orders do the chores."),
    game.has_dice && labelled("Table dice", dice, "Roll real dice, and enter what they show."),
    labelled("Ironman", ironman, "No undo."),
  ];
  await dialog(
    `A new game of ${game.title}`,
    (close) =>
      el(
        "form",
        { onsubmit: submit, oninput: () => notice.clear() },
        el("div", { class: "pages" }, fields),
        notice.node,
        buttons(
          button("Cancel", () => close()),
          el("button", { class: "primary" }, "Begin"),
        ),
      ),
    "",
    () => !closed.signal.aborted && [seed, pack, folder, heroes].some((field) => field.value),
  );
  closed.abort();
}

/**
 * @param {object} props
 * @returns {HTMLInputElement}
 */
const input = (props) => el("input", props);
