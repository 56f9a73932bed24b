// Whose each choice is. This only shows the rule: the server keeps it.

import { actionsOf } from "../messages.js";

/** @import { Action, SharedTable } from "../messages.js" */

export const HOST = "host";
const REFEREE = "referee";
const SET_ORDERS = "standing-orders";

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** @param {SharedTable} table */
export const roleAt = ({ you, company }) =>
  you === HOST ? HOST : (company.seats.find(({ id }) => id === you)?.role ?? "watcher");

/** @param {SharedTable} table */
export const playsAll = (table) => [HOST, REFEREE].includes(roleAt(table));

/**
 * @param {SharedTable} table
 * @param {string} who
 */
export const nameOf = ({ company }, who) =>
  who === HOST
    ? "the host"
    : who === REFEREE
      ? "the referee"
      : company.seats.find(({ id }) => id === who)?.name || "a guest";

/**
 * @param {SharedTable} table
 * @param {string} character
 */
export const holderOf = ({ company }, character) =>
  Object.hasOwn(company.holders, character) ? company.holders[character] : "";

/**
 * @param {SharedTable} table
 * @param {string} who
 */
export const charactersOf = (table, who) => table.characters.filter((name) => holderOf(table, name) === who);

/** @param {SharedTable} table */
const realChoices = ({ view }) => actionsOf(view).filter(({ aside, also }) => !aside && !also.length);

/**
 * A seat's id, or "" for any player. A walk goes with the other choices, if they are all one character's.
 * @param {SharedTable} table
 * @param {Partial<Action>} action
 */
export function ownerOf(table, { id, actor, also = [] }) {
  const spendsAnothersTurn = also.some(
    (name) => !["", holderOf(table, actor ?? ""), table.you].includes(holderOf(table, name)),
  );
  if (id === SET_ORDERS || spendsAnothersTurn) return HOST;
  const actors = new Set(actor === undefined ? realChoices(table).map((other) => other.actor) : [actor]);
  const holder = actors.size === 1 && holderOf(table, [...actors][0]);
  return holder || (table.is_refereed ? REFEREE : table.company.leader);
}

/**
 * In a line. It `isMine` only if it waits for this player in particular.
 * @param {SharedTable} table
 * @returns {{ words: string, isMine: boolean }}
 */
export function turnAt(table) {
  const choices = realChoices(table);
  const owners = [...new Set(choices.map((action) => ownerOf(table, action)))];
  /** @param {string} who */
  const whom = (who) => {
    const own = choices.filter((action) => ownerOf(table, action) === who);
    return listed([...new Set(own.map(({ actor }) => (holderOf(table, actor) ? actor : "the party")))]);
  };
  const other = (/** @type {string} */ words) => ({ words, isMine: false });
  if (table.view.outcome) return other(table.is_refereed ? "The evening is over" : "The game is over");
  if (table.is_refereed && playsAll(table)) return other("You are the referee");
  if (owners.includes("")) return other(roleAt(table) === "watcher" ? "The party is choosing" : "Anyone may choose");
  if (owners.includes(table.you)) return { words: `Your turn, for ${whom(table.you)}`, isMine: true };
  if (table.is_refereed) return other("The referee has the game");
  const awaited = owners.map(
    (who) => `${nameOf(table, who)} (${table.company.here.includes(who) ? `for ${whom(who)}` : "away"})`,
  );
  return other(`Waiting for ${listed(awaited)}`);
}
