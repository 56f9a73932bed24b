// Fixtures of a dungeon, and landmarks of the country round it.

import { embers, skull } from "./anatomy.js";
import {
  BLACK,
  BLUE,
  BONE,
  BROWN,
  dark,
  FLAME,
  GOLD,
  GREEN,
  GREY,
  ICE,
  INK,
  LEATHER,
  pale,
  RED,
  STEEL,
  STONE,
  TEAL,
  VOID,
  WHITE,
  WOOD,
} from "./colours.js";
import { flame, sparkle } from "./gear.js";
import { at, blob, box, dots, flat, glow, join, limb, line, oval, pair, poly } from "./pen.js";

/** @import { Drawing, Part } from "./pen.js" */

/** @param {string} colour */
const doorway = (colour) => blob(colour, "-16,29! -16,-4! -11.6,-15.6 0,-20.6 11.6,-15.6 16,-4! 16,29!");

const arch = (stone = STONE) => [
  blob(stone, "-24,29! -24,-5! -17.6,-21 0,-28 17.6,-21 24,-5! 24,29!"),
  pair(line("16,18 24,18; 16,7 24,7; 16,-4 24,-5; 13,-13 20,-18", 0.8)),
  poly(pale(stone, 0.25), "-5,-29.6 5,-29.6 3.4,-19 -3.4,-19"),
];

const turf = () => blob(GREEN, "-29,29! -24,24 0,22 24,24 29,29!");

/** @type {(x: number, y: number, colour: string) => Part} */
const casement = (x, y, colour) => at(x, y, blob(colour, "-1.8,3! -1.8,-1 0,-3 1.8,-1 1.8,3!"));

/** @type {(x: number, top: number, roof: string) => Part} */
const house = (x, top, roof) => [
  box(BONE, x - 9, top, 18, 27 - top),
  at(x, top, poly(roof, "-12,1 0,-13 12,1")),
  casement(x - 4, top + 7, FLAME),
  casement(x + 4, top + 7, FLAME),
];

/** @type {(x: number, bottom: number, size: number) => Part} */
const candle = (x, bottom, size) => at(x, bottom, [box(WHITE, -1.8, -size, 3.6, size), at(0, -size - 1, flame(), 0.4)]);

/** @type {Record<string, Drawing>} */
export const PLACES = {
  door: (wood = WOOD) => [
    arch(),
    doorway(wood),
    line("-8,-17 -8,29; 0,-19 0,29; 8,-17 8,29", 0.8, dark(wood, 0.6)),
    poly(BLACK, "-16,-6 4,-6 8,-4 4,-2 -16,-2; -16,17 4,17 8,19 4,21 -16,21"),
    dots(STEEL, "-12,-4,0.9 -4,-4,0.9 3,-4,0.9 -12,19,0.9 -4,19,0.9 3,19,0.9"),
    oval(GOLD, 10, 8, 3.6),
    dots(dark(wood, 0.6), "10,8.6,1.8"),
  ],
  gate: (iron = GREY) => [
    arch(),
    doorway(VOID),
    limb(iron, "-15,-5,2.4 15,-5,2.4; -15,6,2.4 15,6,2.4; -15,17,2.4 15,17,2.4"),
    pair(limb(iron, "11,-14,2.6 11,22,2.6 11,28,0.3; 3.7,-18,2.6 3.7,22,2.6 3.7,28,0.3")),
  ],
  "stairs-up": (stone = STONE) => [
    poly(stone, "-28,29 -28,19 -17,19 -17,9 -6,9 -6,-1 5,-1 5,-11 16,-11 16,-21 28,-21 28,29"),
    line(
      "-17,19 28,19; -6,9 28,9; 5,-1 28,-1; 16,-11 28,-11; -4,19 -4,29; 14,19 14,29; 6,9 6,19; 18,-1 18,9",
      0.7,
      dark(stone, 0.5),
    ),
    [0, 1, 2, 3, 4].map((step) => box(pale(stone), -29 + step * 11, 17.6 - step * 10, 13, 3)),
    poly(GOLD, "-16,-26 -6,-14 -12,-14 -12,-4 -20,-4 -20,-14 -26,-14"),
  ],
  "stairs-down": (stone = STONE) => [
    arch(stone),
    doorway(VOID),
    [3, 2, 1, 0].map((step) =>
      box(dark(pale(stone), step * 0.24), -17 + step * 2.6, 23 - step * 5.6, 34 - step * 5.2, 6),
    ),
    poly(GOLD, "0,3 9,-7 3.6,-7 3.6,-15 -3.6,-15 -3.6,-7 -9,-7"),
  ],
  lever: (knob = RED) => [
    limb(STEEL, "0,18,4.6 14,-14,3.6"),
    oval(knob, 15, -16, 7),
    dots(WHITE, "17,-18.6,1.6"),
    blob(GREY, "-16,23! -12,11 0,6 12,11 16,23!"),
    oval(GOLD, 0, 16, 3.6),
    box(STONE, -23, 22, 46, 7),
    dots(INK, "-19,25.6,1 19,25.6,1"),
  ],
  trap: (iron = STEEL) => [
    oval(BLACK, 0, 24, 17, 4.6),
    oval(GOLD, 0, 21, 7, 2.6),
    pair(
      poly(pale(iron), "11,22 7,13 16,17 11,7 21,10 14,0 24,2 16,-8 26,-7 27,8 19,21"),
      limb(dark(iron), "7,25,4.6 20,19,4.6 27,5,4.4 26,-8,3.6"),
      oval(iron, 8, 25, 3),
    ),
  ],
  spikes: (iron = STEEL) => [
    poly(dark(iron), "-17,24 -11,-6 -5,24; 5,24 11,-6 17,24"),
    poly(iron, "-28,24 -21,-1 -14,24; -8,24 0,-18 8,24; 14,24 21,-1 28,24"),
    flat(poly(RED, "0,-18 2.4,-6 0.6,-8 -0.6,-3 -2.4,-6")),
    box(STONE, -29, 23, 58, 6),
  ],
  pit: (stone = STONE) => [
    poly(stone, "-29,10 -22,-3 -8,-8 9,-7 23,-2 29,11 23,24 7,29 -10,28 -24,23"),
    poly(dark(stone, 0.55), "-23,10 -17,1 -6,-3 8,-2 19,2 23,11 18,20 6,24 -9,23 -19,19"),
    flat(poly(VOID, "-22,13 -15,8 -6,5 8,6 17,9 22,14 18,20 6,24 -9,23 -19,19")),
    line("-17,1 -22,-3; 8,-2 9,-7; 23,11 29,11; 6,24 7,29; -19,19 -24,23; -6,-3 -6,5; 12,0 12,7", 0.8),
  ],
  altar: (cloth = RED) => [
    glow(GOLD, 0, -14, 15),
    box(STONE, -19, 5, 38, 20),
    box(STONE, -25, 24, 50, 5),
    box(pale(STONE, 0.25), -25, 0, 50, 6),
    poly(cloth, "-9,0 9,0 9,17 0,22 -9,17"),
    sparkle(0, 10, 6, GOLD),
    at(0, -7, flame(), 1.1),
    blob(GOLD, "-10,-8! 10,-8! 6,-2.6 3,-0.6! -3,-0.6! -6,-2.6"),
    candle(-19, -0.6, 9),
    candle(19, -0.6, 7),
  ],
  fountain: (water = "#6cc4ea") => [
    oval(STONE, 0, 15, 26, 6),
    oval(water, 0, 15, 22, 3.6),
    limb(STONE, "0,14,8 0,6,5 0,-2,6"),
    pair(limb(water, "0,-8,3 3,-22,3.4 12,-22,3.4 19,-8,3 20,13,2"), oval(water, 24, -14, 1.3)),
    blob(STONE, "-13,-7! 13,-7! 8,0 -8,0"),
    blob(STONE, "-26,16! 0,20 26,16! 23,26! 0,29 -23,26!"),
    line("-12,19.6 -11,28; 12,19.6 11,28; 0,20 0,29", 0.7),
  ],
  statue: (stone = "#b4b4b0") => [
    box(dark(stone, 0.15), -14, 17, 28, 9),
    box(stone, -18, 25, 36, 4),
    pair(blob(dark(stone, 0.15), "4,-8! 12,-20 22,-25! 22,-12! 19,-12! 20,-3! 16,-4! 15,5! 8,2!")),
    blob(stone, "-7,-11 7,-11 9,2 12,16! -12,16! -9,2"),
    box(stone, -16, 15, 32, 3.6),
    poly(pale(stone), "-2,0 2,0 2,12 0,15 -2,12; -6,-1 6,-1 6,1 -6,1"),
    pair(limb(stone, "7,-8,5 8,-3,4.4 1.6,-4,4")),
    blob(stone, "-8,-12! -8,-22 0,-29! 8,-22 8,-12! 0,-10"),
    oval(pale(stone, 0.3), 0, -18, 4.8, 5.6),
    pair(line("1,-18.6 2.2,-17.8 3.4,-18.6", 0.7)),
    flat(blob(GREEN, "-14,19! -6,19! -9,22 -13,24")),
  ],
  mirror: (frame = GOLD) => [
    pair(limb(frame, "4,20,4 9,26,3.4 15,27.6,3"), oval(frame, 18, -2, 3)),
    poly(frame, "-8,-22 0,-30 8,-22"),
    oval(frame, 0, -1, 17.6, 23),
    oval(ICE, 0, -1, 13, 18.6),
    line("-7,1 5,-12; -6,9 8,-6", 2.2, WHITE),
    oval(RED, 0, -23, 2),
  ],
  bones: (bone = "#efe6cc") => [
    [-16, 18].map((degrees) =>
      at(
        0,
        18,
        join(limb(bone, "-22,0,4.6 22,0,4.6"), pair(oval(bone, 24, -2.4, 3.2), oval(bone, 24, 2.4, 3.2))),
        1,
        degrees,
      ),
    ),
    at(-1, 4, skull(bone, VOID), 1.45, -8),
  ],
  town: (roof = RED) => [
    box(STONE, -7, -11, 14, 36),
    poly(BLUE, "-10,-10 0,-29 10,-10"),
    oval(FLAME, 0, -4, 3),
    box(STONE, 20, -6, 4, 10),
    house(-17, 5, roof),
    house(17, 7, roof),
    turf(),
    box(BONE, -9, 15, 18, 13),
    poly(dark(roof, 0.15), "-12,16 0,4 12,16"),
    at(0, 23.6, casement(0, 0, LEATHER), 1.5),
  ],
  tower: (stone = STONE) => [
    limb(WOOD, "0,-14,1.4 0,-29,1.4"),
    blob(RED, "1,-29! 7,-28.6 15,-26! 7,-24 1,-23!"),
    poly(stone, "-10,-8 10,-8 13,26 -13,26"),
    turf(),
    poly(stone, "-14,-19 -8,-19 -8,-15 -3,-15 -3,-19 3,-19 3,-15 8,-15 8,-19 14,-19 14,-9 10,-5 -10,-5 -14,-9"),
    at(0, 3, casement(0, 0, FLAME), 1.3),
    at(0, 20, casement(0, 0, LEATHER), 2.2),
    line("-10,9 -5,9; 5,12 11,12; 5,-1 10,-1; -11,16 -7,16", 0.7),
  ],
  ruin: (stone = "#bdb29c") => [
    poly(stone, "-24,26 -24,-12 -15,-12 -15,26; -5,26 -5,-12 4,-12 4,26; 15,26 15,4 18,7 21,0 24,5 24,26"),
    line("-21,-9 -21,24; -18,-9 -18,24; -2,-9 -2,24; 1,-9 1,24; 18,10 18,24; 21,9 21,24", 0.6, dark(stone, 0.5)),
    poly(stone, "-27,-17 -4,-28 -1,-23 3,-24 5,-17; -27,-12 -27,-17 10,-17 7,-14.6 9,-12"),
    turf(),
    at(9, 23, box(stone, -6, -3.6, 12, 7.2), 1, -14),
    line("-24,20 -16,13 -23,6 -16,0", 1.8, GREEN),
  ],
  cave: (rock = "#8f8782") => [
    poly(rock, "-29,29 -27,6 -19,-4 -15,-17 -3,-24 6,-18 14,-19 22,-5 27,4 29,29"),
    blob(VOID, "-15,29! -14,8 -7,-3 4,-5 13,5 16,29!"),
    poly(pale(rock, 0.2), "-10,-1 -7,7 -4,-4; 0,-5 3,4 6,-4; -22,29 -19,21 -13,22 -10,29; 13,29 17,23 22,29"),
    embers(1, 15),
    line("-15,-17 -10,-10! -12,-6; 14,-19 12,-11! 17,-5; -27,6 -20,10", 0.8),
    flat(blob(GREEN, "-15,-17! -3,-24! 6,-18! 0,-17 -4,-19 -9,-15")),
  ],
  camp: (canvas = "#d9b878") => [
    limb(WOOD, "-10,-21,2 -5,-10,2; -2,-21,2 -7,-10,2"),
    blob(canvas, "-29,26! -16,7 -6,-14! 4,7 17,26!"),
    blob(VOID, "-15,26! -9,14 -6,2! -3,14 3,26!"),
    blob(pale(canvas), "-6,2! -10,16 -15,26! -19,18!"),
    glow(GOLD, 18, 17, 12),
    at(18, 25, flame(), 1.05),
    limb(LEATHER, "10,27.6,3 26,24.6,3; 10,24.6,3 26,27.6,3"),
  ],
  tree: (leaves = GREEN) => [
    blob(BROWN, "-13,29! -5,22 -4,4! 5,4! 5,21 13,29!"),
    join(
      oval(dark(leaves, 0.15), -15, 0, 12, 10),
      oval(dark(leaves, 0.15), 15, 0, 12, 10),
      oval(leaves, -9, -13, 12),
      oval(leaves, 9, -15, 13, 12),
      oval(leaves, 1, -2, 13, 11),
    ),
    dots(RED, "-13,-10,1.8 8,-18,1.8 16,0,1.8 -2,0,1.8 -19,3,1.8"),
    line("0,14 -1,20 1,25", 0.7),
  ],
  "standing-stones": (stone = STONE) => [
    poly(dark(stone, 0.2), "-29,26 -28,6 -23,3 -21,26; 21,26 22,2 27,5 29,26"),
    poly(stone, "-18,26 -16,-11 -6,-11 -6,26; 6,26 7,-11 16,-11 19,26"),
    poly(stone, "-21,-10 -20,-19 3,-21 20,-19 22,-10"),
    turf(),
    line("-11,-2 -11,12; -14,1 -11,5! -8.6,1; 12,-2 14.6,3! 10,7! 13,12; -6,-15 0,-17! 6,-15", 1.2, TEAL),
  ],
};
