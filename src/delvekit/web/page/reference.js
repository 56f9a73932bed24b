// The dialogs beside a game: its journal, its rules, and the player's settings.

import { call, downloadLink } from "./api.js";
import { buttons, dialog, reading } from "./dialogs.js";
import { button, el, labelled } from "./dom.js";
import { isDark, prefer, preference } from "./preferences.js";
import { sound } from "./sound.js";
import { journalPages } from "./story.js";

/** @import { GameInfo } from "./messages.js" */
/** @import { Moves } from "./moves.js" */

const KEYS = [
  "A choice's number plays it, and / goes to the command line, where “help” lists the words.",
  "F2 says your health, F4 the exits and F8 the last result. F9 goes to the command line, even in a screen reader.",
  "To have a choice explained, press it long, right-click it or tab to it. Tap any word on the sheet.",
];

/**
 * @param {GameInfo} game
 * @param {Moves} moves
 * @param {{ story: boolean, heroes: boolean }} mayDownload
 */
export async function journal(game, { path, state }, mayDownload) {
  const story = await call("GET", `${path}/moves`);
  const link = (/** @type {string} */ part, /** @type {string} */ download, /** @type {string} */ label) =>
    downloadLink(`${path}/${part}`, download, label);
  const pages = story.length ? journalPages(story) : el("p", {}, "Nothing has happened yet.");
  const heroes = mayDownload.heroes && game.hero_files && link("heroes", "heroes.toml", "Download the heroes");
  reading("Journal", pages, mayDownload.story && link("journal", `${state.id}.md`, "Download"), heroes);
}

/** @param {GameInfo} game */
export function rules(game) {
  const topics = game.guide.map(([topic, text]) => [el("h3", {}, topic), el("p", {}, text)]);
  reading(`How to play ${game.title}`, [topics, el("h3", {}, "Keys"), KEYS.map((line) => el("p", {}, line))]);
}

/**
 * @param {boolean} checked
 * @param {(isOn: boolean) => unknown} changed
 */
function toggle(checked, changed) {
  const box = el("input", { type: "checkbox", checked });
  box.addEventListener("change", () => changed(box.checked));
  return box;
}

/** @param {"sound" | "keys"} name */
const kept = (name) => toggle(preference(name) !== "off", (isOn) => prefer(name, isOn ? "on" : "off"));

/**
 * @param {GameInfo} game
 * @param {Moves} moves
 * @param {boolean} isHost
 */
export async function settings(game, moves, isHost) {
  const volume = el("input", { type: "range", min: 0, max: 100, step: 10, value: preference("volume") });
  volume.addEventListener("input", () => {
    prefer("volume", volume.value);
    sound([{ kind: "treasure" }]);
  });
  let { pace } = moves.state;
  const brisk = toggle(pace === "brisk", (isOn) => {
    pace = isOn ? "brisk" : "full";
  });
  const dark = toggle(isDark(), (isOn) => prefer("theme", isOn ? "dark" : "light"));
  const fields = [
    isHost &&
      game.has_pace &&
      labelled("Brisk pace", brisk, "Errands and standing orders do the chores. The rules are the same."),
    labelled("Sound", kept("sound")),
    labelled("Volume", volume),
    labelled("Dark theme", dark),
    labelled("Keys make choices", kept("keys"), "A choice's number plays it."),
  ];
  await dialog("Settings", (close) => [
    el("div", { class: "pages" }, fields),
    buttons(button("Close", () => close(), { class: "primary" })),
  ]);
  if (pace !== moves.state.pace) await moves.attempt({ kind: "pace", pace });
}
