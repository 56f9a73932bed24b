// A guest's page goes where its seat does, when the host takes the table on to another game.

import { call, playLink, Refusal } from "../api.js";

const ELSEWHERE = 403;

/**
 * @param {unknown} error Why the game in the address did not open.
 * @returns {Promise<boolean>} Whether the page is on its way to the seat's present game.
 */
export async function followTheSeat(error) {
  if (!(error instanceof Refusal && error.status === ELSEWHERE)) return false;
  const seat = await call("POST", "enter").catch(() => undefined);
  if (!seat || location.hash === playLink(seat.id)) return false;
  location.replace(playLink(seat.id));
  return true;
}
