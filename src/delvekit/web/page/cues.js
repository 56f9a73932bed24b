// The cues of a move, which the stage, the map and the sound all play to one clock.

/** @import { Cue, Played } from "./messages.js" */

export const BEAT_MS = 340;
/** The last cue of a move starts by this time, so that all is over within a second. */
const ROUND_MS = 620;
const LONGEST_GAP_MS = 260;
const MOST_CUES = 16;

/** @type {Keyframe[]} */
export const RISING = [{ opacity: 1, offset: 0.15 }, { opacity: 1, offset: 0.85 }, { translate: "0 -22px" }];

/**
 * A long walk is one sound of steps, and a long fight is its last blows.
 * @param {Played} move
 * @param {string | null} outcome
 * @returns {Cue[]}
 */
export function cuesOf({ events, dice }, outcome) {
  const all = events.flatMap((event) => event.cue ?? []);
  const cues = all.filter(({ kind }, index) => kind !== "step" || all[index + 1]?.kind !== "step").slice(-MOST_CUES);
  return [...(dice.length ? [{ kind: "dice" }] : []), ...cues, ...(outcome ? [{ kind: outcome }] : [])];
}

/** @param {Cue[]} cues */
export const gapBetween = (cues) => Math.min(LONGEST_GAP_MS, ROUND_MS / Math.max(1, cues.length - 1));

/** @param {Cue} cue */
export const wordFor = ({ kind, amount = 0 }) =>
  ({ blow: `−${amount}`, miss: "miss", heal: `+${amount}`, spell: amount ? `−${amount}` : "✦" })[kind];
