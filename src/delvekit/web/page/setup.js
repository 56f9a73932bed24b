// Setting up a new game: its seed, pack, heroes and dice.

import { buttons, dialog } from "./dialogs.js";
import { button, el, labelled } from "./dom.js";
import { Notice } from "./notice.js";

/** @import { GameInfo, SaveInfo } from "./messages.js" */

/**
 * @param {GameInfo} game
 * @param {SaveInfo[]} saves
 * @param {(settings: object, signal: AbortSignal) => Promise<void>} start
 */
export async function setUp(game, saves, start) {
  const seed = input({ type: "text", inputmode: "numeric", autocomplete: "off" });
  const pack = input({ type: "file", accept: ".toml", multiple: true });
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
    const [heroFile] = await texts(heroes);
    const settings = {
      seed: seed.value,
      pack: Object.fromEntries(await texts(pack)),
      options: { ...(tracker.checked && game.referee), ...(heroFile && { heroes: heroFile[1] }) },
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
    labelled("Pack", pack, "To play another adventure, choose all of its TOML files."),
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
    () => !closed.signal.aborted && [seed, pack, heroes].some((field) => field.value),
  );
  closed.abort();
}

/**
 * @param {object} props
 * @returns {HTMLInputElement}
 */
const input = (props) => el("input", props);

/**
 * The name and text of each file chosen. Hidden ones are passed over, as they are in a pack's folder.
 * @param {HTMLInputElement} chooser
 */
const texts = (chooser) =>
  Promise.all([...(chooser.files ?? [])].filter((file) => !file.name.startsWith(".")).map(text));

/**
 * @param {File} file
 * @returns {Promise<[string, string]>}
 */
async function text(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} has changed or moved since it was chosen. Choose the files again.`);
  });
  try {
    return [file.name, new TextDecoder("utf-8", { fatal: true }).decode(bytes)];
  } catch {
    throw new Error(`${file.name}: this is not UTF-8 text. Save it again as UTF-8.`);
  }
}
