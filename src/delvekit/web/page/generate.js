// Asking for a quest or a cave that is made on the spot, and showing how the making goes.

import { call } from "./api.js";
import { buttons, dialog } from "./dialogs.js";
import { button, el, labelled, put } from "./dom.js";
import { messageOf, Notice } from "./notice.js";

/** @import { Option } from "./messages.js" */
/** @import { Shelved } from "./shelf.js" */
/** @typedef {(settings: object, signal: AbortSignal, progress: (news: string) => void) => Promise<void>} Start */

/**
 * Closing the dialog stops the work.
 * @param {Shelved} game
 * @param {Start} start
 */
export async function generate(game, start) {
  const notice = new Notice();
  const closed = new AbortController();
  /** @type {HTMLElement} */
  const fields = el("div", { class: "pages" });
  /** @type {Promise<{ id: string, label: string, default: string, options: Option[] }[]>} */
  const choices = call("GET", `api/games/${encodeURIComponent(game.name)}/tailoring`, undefined, closed.signal);
  const drawn = choices.then(
    (list) => put(fields, list.map(chooser)),
    (error) => notice.complain(messageOf(error)),
  );
  const make = (/** @type {string} */ level) =>
    notice.attempt(`Making a ${game.generates}, and proving that it can be won…`, async () => {
      await drawn;
      const options = Object.fromEntries(
        [...fields.querySelectorAll("select")].map(({ name, value }) => [name, value]),
      );
      await start({ new_quest: level, options }, closed.signal, (news) => notice.report(news));
    });
  await dialog(`How hard a ${game.generates}?`, (close) => [
    el("p", {}, "It is made for you now, and proven winnable."),
    fields,
    notice.node,
    buttons(
      button("Cancel", () => close()),
      game.new_quests.map((level) => button(level[0].toUpperCase() + level.slice(1), () => make(level))),
    ),
  ]);
  closed.abort();
}

/** @param {{ id: string, label: string, default: string, options: Option[] }} choice */
function chooser(choice) {
  const options = choice.options.map(({ id, label, help }) =>
    el("option", { value: id, selected: id === choice.default }, help ? `${label}: ${help}` : label),
  );
  return labelled(choice.label, el("select", { name: choice.id }, options));
}
