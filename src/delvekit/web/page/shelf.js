// The games on the first screen: a card for each with its adventures, and one for each that a designer has published.

import { titlePicture } from "./art/titles.js";
import { buttons } from "./dialogs.js";
import { button, el, freshId, unseen } from "./dom.js";

/** @import { GameInfo } from "./messages.js" */
/**
 * @typedef {{ id: string, name: string, blurb: string, duration: string, difficulty: string, is_published: boolean }}
 *   Adventure
 * @typedef {GameInfo & { adventures: Adventure[], generates: string }} Shelved
 */
/**
 * @typedef {object} Starts
 * @property {(control: Element, settings: object) => unknown} now
 * @property {() => unknown} setUp
 * @property {() => unknown} generate
 */

/** @param {Adventure} adventure */
const facts = ({ duration, difficulty }) => [duration, difficulty].filter(Boolean).join(" · ");

/**
 * @param {unknown} label
 * @param {Starts} starts
 * @param {object} settings
 * @param {object} [props]
 * @returns {HTMLElement}
 */
function starter(label, starts, settings, props) {
  const control = button(label, () => starts.now(control, settings), props);
  return control;
}

/**
 * @param {Shelved} game
 * @param {Starts} starts
 */
export function gameCard(game, starts) {
  const bundled = game.adventures.filter((adventure) => !adventure.is_published);
  const rows = bundled.map((adventure) => adventureRow(adventure, starts));
  return el(
    "li",
    { class: "card", "data-look": game.look },
    el("div", { class: "poster" }, titlePicture(game.look)),
    el(
      "div",
      { class: "pitch" },
      el("div", { class: "title" }, el("h3", {}, game.title), el("p", { class: "help" }, game.duration)),
      el("p", {}, game.blurb),
      buttons(
        starter(["Play", unseen(` ${game.title}`)], starts, {}, { class: "primary" }),
        Object.keys(game.referee).length > 0 &&
          starter("Referee's tracker", starts, { options: game.referee, pace: "full" }),
        game.generates && button(`A new ${game.generates}`, starts.generate),
        button(["Set up", unseen(` ${game.title}`), "…"], starts.setUp),
      ),
    ),
    el("ul", { class: "adventures", "aria-label": `${game.title}'s adventures` }, rows),
  );
}

/**
 * @param {Adventure} adventure
 * @param {Starts} starts
 */
function adventureRow(adventure, starts) {
  const about = el(
    "div",
    { id: freshId() },
    el("p", { class: "help" }, facts(adventure)),
    el("p", {}, adventure.blurb),
  );
  const begin = starter(adventure.name, starts, { adventure: adventure.id }, { "aria-describedby": about.id });
  return el("li", {}, begin, about);
}

/**
 * @param {Shelved} game
 * @param {Starts} starts
 */
export const publishedCards = (game, starts) =>
  game.adventures
    .filter((adventure) => adventure.is_published)
    .map((adventure) =>
      el(
        "li",
        { class: "card", "data-look": game.look },
        el("div", { class: "poster" }, titlePicture(game.look)),
        el(
          "div",
          { class: "pitch" },
          el("h3", {}, adventure.name),
          el("p", { class: "help" }, [`For ${game.title}`, facts(adventure)].filter(Boolean).join(" · ")),
          el("p", {}, adventure.blurb),
          buttons(
            starter(["Play", unseen(` ${adventure.name}`)], starts, { adventure: adventure.id }, { class: "primary" }),
          ),
        ),
      ),
    );
