// Eyes, teeth, heads, wings and bodies, shared by many figures. A head is drawn about its own centre, 11 in radius.

import { BLACK, BONE, dark, FAIR, FLAME, GOLD, INK, LEATHER, MOUTH, mix, pale, RED, VOID, WHITE } from "./colours.js";
import { at, blob, box, dots, flat, join, limb, line, mirror, oval, poly } from "./pen.js";

/** @import { Part } from "./pen.js" */

/** A round eye that looks ahead. @type {(x: number, y: number, size: number, colour?: string) => Part} */
export const eye = (x, y, size, colour = WHITE) =>
  at(
    x,
    y,
    [
      flat(oval(INK, 0, 0, 1 + 0.7 / size), oval(colour, 0, 0, 1)),
      dots(INK, "0.28,0.05,0.56"),
      dots(WHITE, "0.45,-0.2,0.2"),
    ],
    size,
  );

/** An eye under a lowered brow. @type {(x: number, y: number, size: number, colour?: string) => Part} */
export const glare = (x, y, size, colour = FLAME) => [
  at(x, y, [blob(colour, "-1.1,-0.85! 1.1,0! 0.5,0.75 -0.7,0.55"), flat(oval(INK, 0.2, 0.1, 0.27, 0.48))], size),
  line(`${x - 1.4 * size},${y - 1.15 * size} ${x + 1.3 * size},${y - 0.1 * size}`, 1.3),
];

/** Both eyes of a face in three-quarter view. @type {(x: number, y: number, size: number, colour?: string) => Part} */
export const glares = (x, y, size, colour = FLAME) =>
  at(x, y, [glare(-1.6 * size, 0, size, colour), mirror(glare(-1.5 * size, 0, size * 0.85, colour))]);

/** Two lights in the dark. @type {(x: number, y: number, colour?: string) => Part} */
export const embers = (x, y, colour = FLAME) =>
  at(x, y, flat(blob(colour, "-5.6,-1.8! -1.2,0.2! -2.6,1.7 -4.9,0.9; 5,-1.8! 1.4,0.2! 2.5,1.7 4.5,0.9")));

/**
 * A row of teeth from one point to another, hanging down, or standing up if their length is negative.
 * @type {(x: number, y: number, toX: number, toY: number, count: number, length: number) => Part}
 */
export const teeth = (x, y, toX, toY, count, length) =>
  Array.from({ length: count }, (_, index) => {
    /** @param {number} share */
    const along = (share, drop = 0) =>
      `${x + ((toX - x) * (index + share)) / count},${y + ((toY - y) * (index + share)) / count + drop}`;
    return flat(poly(WHITE, `${along(0)} ${along(1)} ${along(0.5, length)}`));
  });

/** A wide mouthful of teeth. @type {(x: number, y: number, scale?: number) => Part} */
export const grin = (x, y, scale = 1) =>
  at(x, y, [blob(MOUTH, "-6,-1.6! 0,-0.4 5.6,-1.6! 3.4,2.6 -2.6,2.8"), teeth(-5, -1, 4.8, -0.9, 4, 2.6)], scale);

/** Three claws, pointing ahead. @type {(x: number, y: number, degrees?: number) => Part} */
export const claws = (x, y, degrees = 0) =>
  at(
    x,
    y,
    limb(BONE, "0,-2,1.6 2.6,-2.6,1.2 4.6,-1.6,0.2; 0.6,0,1.6 3.4,0,1.2 5.2,1.2,0.2; 0,2,1.6 2.4,2.4,1.2 3.8,3.8,0.2"),
    1,
    degrees,
  );

export const skullcap = (skin = FAIR) => blob(skin, "-10,-4 -6,-10 3,-11 10,-6 11,2 8.4,8 2,10.4 -6,8 -10,3");

export const pointedEar = (skin = FAIR) => [
  blob(skin, "-8,-1! -12,-3 -18,-7! -14,2 -8,5.5!"),
  line("-13.6,-1.6 -10,2", 0.6),
];

const MOODS = {
  bold: "-2.2,-3.8 2.2,-2.4; 6,-2.4 9.4,-3.8; 2,6.2 4.4,6.8 6.8,5.8",
  kind: "-1.8,-3 0.2,-3.9 2,-3.4; 6,-3.4 7.6,-3.9 9.2,-3; 1.6,5.6 4.2,7.2 6.8,5.6",
  grim: "-2.2,-3.8 2.4,-1.9; 5.8,-1.9 9.4,-3.8; 2,7 4.2,6.3 6.4,6.9",
};

/** @type {(skin?: string, mood?: keyof typeof MOODS) => Part} */
export const face = (skin = FAIR, mood = "bold") => [
  skullcap(skin),
  oval(skin, -9.4, 2.2, 2, 2.5),
  flat(oval(mix(skin, RED, 0.28), -2.4, 4.6, 2.2, 1.4)),
  flat(
    oval(WHITE, 0, 0.6, 2.2, 2.3),
    oval(WHITE, 7.3, 0.6, 1.8, 2.3),
    oval(INK, 0.6, 0.6, 1.45, 2.1),
    oval(INK, 7.7, 0.6, 1.3, 2.1),
  ),
  dots(WHITE, "1.1,-0.2,0.55 8.1,-0.2,0.5"),
  line("4.6,2 5.5,3.7 4.2,4.2", 0.7, dark(skin, 0.5)),
  line(MOODS[mood], 1),
];

export const skull = (bone = BONE, light = RED) => [
  blob(bone, "-3,6! 9,6! 8,12 3,13 -2,11.6"),
  blob(bone, "-10,-3 -6,-10 3,-11 10,-7 11.4,1 9.4,4.4! 9,8! -2,8! -3,5.4! -8,4"),
  flat(
    blob(VOID, "-4,-3.4! 2.6,-1.4! 1.4,3 -3,2.6; 5.4,-1.4! 10,-3.4! 9.8,2 6.4,2.6"),
    poly(VOID, "4.2,2.6 5.6,5.4 2.8,5.4"),
  ),
  dots(light, "-0.2,0.4,1.2 7.8,0.3,1"),
  line("0.6,6.6 0.6,10.6; 3.4,7 3.4,11; 6.2,6.6 6.2,10.6; -2,-10.6 -1,-7.6! -3,-6", 0.7),
];

/** A hood with nothing in it but the dark. @param {string} cloth */
export const cowl = (cloth) => [
  blob(cloth, "-12,9! -13,-2 -11,-10 -14,-17! -2,-15 8,-11 13,-2 12,9! 1,13"),
  blob(VOID, "-5,1 -1,-6 5,-8.5! 10,-3 10.4,5 4,10 -3,7"),
];

/** A bat's wing, spread behind the origin. @param {string} skin */
export const batWing = (skin, web = dark(skin)) => [
  blob(web, "0,0! -4,-12 -10,-22! -20,-17 -27,-5! -21.5,-7 -18,-1! -13.5,-3 -10,4! -5,2.5 0,7!"),
  line("-10,-21 -16,-12 -18,-1.6; -10,-21 -9.4,-9 -10,3", 0.7),
  limb(skin, "0,0,3.4 -4,-12,2.6 -10,-22,2.4; -8,-26,0.3 -10,-22,2.4 -20,-17,1.8 -27,-5,0.5"),
];

/** A bird's wing, spread behind the origin. @param {string} plumage */
export const featherWing = (plumage) => [
  blob(
    dark(plumage, 0.2),
    "0,0! -6,-16 -24,-26! -22,-19 -18,-15.5! -26,-15! -22,-10 -16,-8! -22,-5! -17,-2 -11,-1.5! -15,3! -7,5 0,6!",
  ),
  blob(plumage, "1,0! -3,-13 -16,-22! -12,-14! -15,-11! -9,-7.5! -11,-3.5! -5,-2! -5,2.5!"),
];

/** @param {string} cloth */
export const cape = (cloth) => blob(cloth, "-6,-4! -14,3 -19,14 -25,22! -17,22.5! -13,26! -5,23.5! 6,24! 6,-3!");

/** @param {string} colour */
const boot = (colour) => blob(colour, "-3.2,-6! 3.2,-6! 3.4,-3.6 6.6,-2.2 7,0! -3.4,0!");

/** The far arm, and where it leaves the hand. */
const POSES = {
  ready: { arm: "6,1,6 11,7,5.2 16,6.4,4.6", x: 18, y: 6 },
  raised: { arm: "6,1,6 13,2.5,5.2 17.4,-1,4.6", x: 19, y: -2.4 },
  reaching: { arm: "6,1,6 12,3,5.2 19,3,4.6", x: 21.4, y: 3 },
};

/**
 * Someone of human build. `dress` lies over the torso, `held` is in the far hand and `carried` over the near one.
 * @param {{ cloth: string, head: Part, skin?: string, sleeves?: string, hose?: string, boots?: string, belt?: string,
 *   robed?: boolean, leaping?: boolean, pose?: keyof typeof POSES, behind?: Part, dress?: Part, held?: Part, tilt?: number, carried?: Part }} who
 * @returns {Part}
 */
export function body({
  cloth,
  head,
  skin = FAIR,
  sleeves = cloth,
  hose = BLACK,
  boots = LEATHER,
  belt = LEATHER,
  ...who
}) {
  const { arm, x, y } = POSES[who.pose ?? "ready"];
  const standing = [
    limb(hose, "4,14,7 7.4,19.5,6 7.4,25,5; -4,14,7 -6,20,6 -8.4,25,5"),
    at(7.4, 29, boot(boots)),
    at(-8.6, 29, boot(boots)),
  ];
  const leaping = [
    limb(hose, "4,14,7 14,15,6 16,21,5; -4,14,7 -8,21,6 -15,21,5"),
    at(17, 26, boot(boots), 1, -14),
    at(-20, 22, boot(boots), 1, 80),
  ];
  const tunic = [
    who.leaping ? leaping : standing,
    blob(cloth, "-7,-2 0,-4 7,-2 8.4,7 10.6,16.6! 0,18 -10.6,16.6! -8.4,7"),
  ];
  const robe = [
    at(5, 29, boot(boots)),
    blob(cloth, "-7,-2 0,-4 7,-2 9,10 12.6,26! 0,27.6 -8,28.6 -16,27.6! -10,12"),
    line("-4,15 -6.6,26; 4.6,17 5.6,25", 0.7, dark(cloth, 0.5)),
  ];
  return [
    who.behind ?? [],
    limb(sleeves, arm),
    who.robed ? robe : tunic,
    who.dress ?? [],
    blob(belt, "-8.8,9! 0,9.8 8.8,9! 9.2,11.4! 0,12.2 -9.2,11.4!"),
    box(GOLD, 1.4, 9.4, 3, 3),
    limb(sleeves, "-6.4,1,6.4 -12,6,5.4 -11.6,10.6,4.8"),
    oval(skin, -11, 13, 2.8),
    at(1, -11.5, head),
    at(x, y, who.held ?? [], 1, who.tilt ?? 10),
    oval(skin, x, y, 2.8),
    at(-10, 10, who.carried ?? []),
  ];
}

/**
 * Someone twice as broad, with a head sunk between the shoulders.
 * @param {{ skin: string, head: Part, belly?: string, cloth?: string, feet?: string, behind?: Part, dress?: Part, held?: Part }} who
 * @returns {Part}
 */
export function brute({ skin, head, belly = pale(skin, 0.3), cloth = LEATHER, feet = skin, ...who }) {
  return [
    who.behind ?? [],
    limb(dark(skin, 0.12), "9,-6,10 16,3,8 22,4,7; 5,14,10 9,20,8.6 9,25,7"),
    limb(skin, "-7,14,10 -10,20,8.6 -11,25,7"),
    blob(feet, "5,29! 5.4,24.6 11,24 16,26.6 16,29!; -15.4,29! -15,24.6 -9,24 -4.4,26.6 -4.4,29!"),
    line("11,27 11,29; 13.6,27 13.6,29; -9.4,27 -9.4,29; -6.8,27 -6.8,29", 0.7),
    blob(skin, "-16,-8 -7,-16 7,-14 13,-5 13.6,6 10,15 -10,15 -14,4"),
    flat(blob(belly, "-5,1 3,-2 11,1 11.6,8 8,13 -4,12")),
    line("-5,0 -1,1.6 3.4,0! 7,1.4 10.6,0", 0.7, dark(skin, 0.55)),
    blob(cloth, "-12.6,10! 0,12 12.4,10! 13,17! 8,16! 5,23! 0,19.6! -3,22! -7,16.6! -13.6,18!"),
    who.dress ?? [],
    join(limb(skin, "-12,-7,11.6 -19,2,8.6 -19.6,9,8.6"), oval(skin, -18.4, 14, 5.2)),
    line("-17.6,15.4 -17.6,18.6; -15,14.6 -15,17.4", 0.7),
    at(4, -14, head),
    at(23, 4, who.held ?? [], 1, 6),
    oval(skin, 23, 4, 4.3),
    line("24,2.6 27,2.6; 24,5.2 27,5.2", 0.7),
  ];
}
