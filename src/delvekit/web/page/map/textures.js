// What ground looks like. Each kind has its own shape, so that none is told by colour alone.

import { shape } from "./geometry.js";

/** @type {(x: number, y: number) => string} */
const fir = (x, y) => `M${x} ${y - 15}l7 11h-4l7 10h-8v5h-4v-5h-8l7-10h-4z`;
/** @type {(x: number, y: number) => string} */
const tuft = (x, y) => `M${x} ${y}l-4-6m4 6v-9m0 9 4-6`;
/** @type {(x: number, y: number) => string} */
const wave = (x, y) => `M${x} ${y}q4-5 8 0t8 0 8 0`;

/** @type {Record<string, [kind: string, d: string][]>} Seen from above, as on a chart. */
const FROM_ABOVE = {
  grass: [["blades", tuft(-13, -4) + tuft(11, -11) + tuft(4, 15)]],
  forest: [-12, 12, 0, -14, 13].map((x, n) => ["tree", fir(x, [-9, -11, 0, 10, 10][n])]),
  hills: [
    ["hill", "M-6 2Q9-26 26 2z"],
    ["hill", "M-26 15Q-9-16 11 15z"],
  ],
  mountains: [
    ["peak", "M0 14 15-13 28 14zM-27 18-6-25 16 18z"],
    ["snow", "M-6-25-14-8l5-3 4 5 3-6 5 4z"],
  ],
  marsh: [
    ["ripples", "M-22 6h16M2 16h18M4-4h16"],
    ["blades", `${tuft(-14, 5) + tuft(11, 15) + tuft(12, -5)}M-3-8v-14m0 4v-5`],
  ],
  desert: [["dunes", "M-22 2q12-14 26 0M-4 16q12-14 26 0M4-12q8-8 16 0"]],
  water: [["ripples", wave(-20, -10) + wave(-4, 3) + wave(-18, 16)]],
  rubble: [["peak", "M-20 14l4-11 9 2 3 9zM2 16l5-14 11 4 2 10zM-8-6l5-10 9 3 1 8z"]],
};

/** @type {Record<string, [kind: string, d: string][]>} Seen from the side, as in a cave. */
const FROM_THE_SIDE = {
  water: [["ripples", wave(-26, -12) + wave(0, 12)]],
  lava: [
    ["embers", "M-32-20l8-10 8 12 9-14 8 13 8-11 8 12 8-11 7 9V32h-64z"],
    ["bubbles", "M-16 6a5 5 0 1 0 .1 0M12-4a3 3 0 1 0 .1 0M16 16a4 4 0 1 0 .1 0"],
  ],
  pit: [
    ["abyss", "M-32-32h64v64h-64z"],
    ["falling", "M-12-18 0-8l12-10M-12-2 0 8 12-2M-12 14 0 24l12-10"],
  ],
  spikes: [["spikes", "M-32 32l8-36 8 36 8-40 8 40 8-36 8 36 8-40 8 40z"]],
  platform: [
    ["strut", "M-24-18-12-2l12-16L12-2l12-16M-12-2h24"],
    ["plank", "M-32-32h64v14h-64z"],
  ],
  barrier: [["bars", "M-18-32v64M0-32v64M18-32v64M-28-14h56M-28 14h56"]],
  ladder: [["strut", "M-14-32v64M14-32v64M-14-22h28M-14-6h28M-14 10h28M-14 26h28"]],
  rubble: [["cracks", "M-20-32l8 18-10 12 14 14-4 20M-12-14l18 4 8-22M6-10l8 18 18 4M14 8 4 32"]],
};

/**
 * @param {string} name
 * @param {string} grid
 */
export function texture(name, grid) {
  const [first, second] = grid === "tiles" ? [FROM_THE_SIDE, FROM_ABOVE] : [FROM_ABOVE, FROM_THE_SIDE];
  return (first[name] ?? second[name] ?? []).map(([kind, d]) => shape(kind, d));
}
