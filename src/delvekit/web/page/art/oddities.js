// Things that should not be alive, and are.

import { eye, glare, glares, grin, teeth } from "./anatomy.js";
import {
  BLACK,
  BONE,
  BROWN,
  dark,
  FLAME,
  GOLD,
  GREEN,
  GREY,
  INK,
  MOUTH,
  PINK,
  pale,
  RED,
  STEEL,
  WHITE,
  WOOD,
} from "./colours.js";
import { sparkle } from "./gear.js";
import { at, blob, box, dots, flat, glow, join, limb, line, oval, pair, poly, star } from "./pen.js";

/** @param {string} colour */
export const leaf = (colour) => [
  blob(colour, "0,0! -4.6,-7 0,-17! 4.6,-7"),
  line("0,-1 0,-12", 0.6, dark(colour, 0.5)),
];

/** @type {Record<string, import("./pen.js").Drawing>} */
export const ODDITIES = {
  mushroom: (cap = RED) => [
    limb(dark(BONE, 0.12), "5,19,7 9,26,6 14,27,4; 9,7,4.6 17,11,3.6 20,7,4"),
    limb(BONE, "-5,19,7 -9,26,6 -4,27.4,4"),
    blob(BONE, "-8,-6 9,-6 11,8 11,19 0,22 -11,19 -10,6"),
    limb(BONE, "-9,8,4.6 -16,12,3.6 -16,17,4"),
    glares(2.6, 6, 2.4, WHITE),
    blob(MOUTH, "-1,15! 3,12 7,15!"),
    at(
      0,
      -6,
      [
        oval(dark(BONE), 0, 0, 22, 5),
        blob(cap, "-25,0! -20,-12 -4,-21 14,-17 25,-1! 12,-1 -8,-0.6"),
        dots(pale(cap, 0.85), "-13,-9,3.6 1,-14,4 13,-8,3.2 -2,-5,2 -20,-3.6,1.4"),
      ],
      1,
      -6,
    ),
  ],

  puffball: (skin = "#dcc78e") => [
    join(oval(pale(GREEN), -6, -22, 5), oval(pale(GREEN), 2, -24, 5.6), oval(pale(GREEN), 9, -21, 4)),
    dots(GREEN, "-16,-19,1.6 18,-17,1.8 21,-24,1.1 -19,-25,1"),
    pair(oval(dark(skin), 9, 26, 6, 3)),
    star(dark(skin, 0.15), 0, 7, 17, 22, 14),
    oval(skin, 0, 7, 18.6, 18),
    oval(dark(skin, 0.55), 1, -9, 4, 1.6),
    eye(-2, 4, 3.6),
    eye(10, 4, 3),
    dots(PINK, "-6,12,3.4 14,11.6,2.6"),
    oval(MOUTH, 5, 13, 1.8, 2.2),
    dots(dark(skin), "-11,-1,1.2 -13,6,1 -7,-5,0.9 0,21,1"),
  ],

  vine: (stem = GREEN) => [
    poly(BONE, "-21,8 -28,6 -22,2; -20,-5 -24,-11 -16,-8; 22,19 29,19 24,14; -7,2 -13,3 -9,-4"),
    limb(dark(stem, 0.2), "-6,27,6 -17,17,5 -21,3,4 -16,-7,2.8 -12,-3,0.8; 4,27,6 17,23,4.6 24,13,3 19,9,0.8"),
    at(-2, 22, leaf(stem), 1, -50),
    at(2, 22, leaf(stem), 1, 55),
    limb(stem, "0,27,8 1,14,6 -6,0,5.4 -4,-13,5.4"),
    blob(BROWN, "-17,29! -10,24.6 8,24.6 17,29!"),
    at(4, -14, [
      star(PINK, -4, 0, 8, 13, 7),
      poly(MOUTH, "-2,0 18,-8 17,8"),
      teeth(3, 2.6, 17, 7, 4, -4),
      teeth(3, -2, 18, -7, 4, 4.4),
      blob(stem, "-7,0! 2,2 18,7! 11,12 -1,10"),
      blob(stem, "-8,1! -5,-9 7,-14 20,-8! 2,-1.6"),
      dots(pale(stem), "0,-7,1.6 6,-10,1.3 12,-9.6,1 4,7,1.2"),
    ]),
  ],

  slime: (ooze = "#6cc860") => [
    blob(ooze, "-28,28! -23,22 -19,7 -11,-7 -1,-12 2,-19! 7,-12 17,-3 21,12 23,22 29,28! 14,29 0,28 -14,29"),
    oval(ooze, -17, -13, 2.6),
    oval(ooze, 22, -11, 1.8),
    flat(
      limb(pale(ooze, 0.7), "8,-7,2 13,-3,2.6 15,1,1.6"),
      limb(pale(ooze, 0.5), "-14,20,2 -6,23,2"),
      oval(pale(ooze), -14.6, 19, 1.8),
      oval(pale(ooze), -5.4, 24, 1.8),
    ),
    eye(-2, 4, 4.4),
    eye(11, 5, 3.4),
    blob(dark(ooze, 0.7), "-3,13! 5,14.6 14,13! 11,20 8,18 5,21 0,19"),
    dots(pale(ooze), "-12,6,1.6 -14,12,1 17,22,1.4"),
  ],

  wisp: (light = "#8fe0e0") => [
    glow(light, 2, 4, 25),
    blob(light, "2,20 -9,18 -17,23 -25,20! -17,15 -14,5 -17,-7! -9,-4! -7,-15 3,-26! 3,-16 9,-9! 14,-14! 18,2 14,15"),
    flat(blob(pale(light, 0.85), "3,17 -7,12 -8,2 -1,-10! 3,-4 12,0 12,11")),
    flat(oval(INK, 0, 5, 1.9, 3.2), oval(INK, 8.6, 5, 1.7, 3)),
    dots(WHITE, "0.6,3.8,0.7 9.2,3.8,0.7"),
    line("2,11 4.6,12.4 7,11"),
    sparkle(22, -14, 4, light),
    sparkle(-20, -15, 3, light),
    sparkle(19, 22, 3, light),
  ],

  elemental: (element = "#4a9be0") => [
    blob(pale(element), "-20,29! -23,21! -14,25 -9,20! 8,21! 14,25 23,20! 20,29!"),
    join(
      limb(element, "8,-5,10 19,2,7 24,-6,9; -9,-5,11 -20,1,8 -22,10,10"),
      blob(
        element,
        "-6,28! -2,19 -10,8 -14,-6 -8,-13! -17,-17! -9,-20! -15,-27! 0,-27 11,-21 12,-11 14,-3 9,10 10,19 7,28!",
      ),
    ),
    line(
      "-6,2 -1,-2 5,0 5,6 0,7 -1,3; -2,13 6,14; 1,21 6,20; -8,-23 0,-23.6 6,-21; -24,8 -20,6; 22,-8 26,-7",
      1.3,
      pale(element, 0.75),
    ),
    glares(4, -15, 2.4, WHITE),
    blob(dark(element, 0.65), "0,-8! 4,-10 8.6,-8! 4,-6"),
    oval(element, 24, -17, 1.8),
    oval(element, -24, -11, 1.6),
  ],

  mimic: (wood = WOOD) => [
    limb(dark(wood), "-14,23,6 -17,27.6,4 -12,28,3; 12,23,6 15,27.6,4 20,28,3"),
    poly(MOUTH, "-20,8 -19,2 15,-13 19,8"),
    teeth(-15, 8, 20, 8, 6, -6),
    box(wood, -21, 8, 42, 16),
    line("-21,16 21,16", 0.7),
    box(GOLD, -21, 8, 5, 16),
    box(GOLD, 16, 8, 5, 16),
    at(
      -21,
      4,
      [
        teeth(7, 0, 41, 0, 6, 6.6),
        blob(wood, "0,0! 2,-10 8,-14! 34,-14! 40,-10 42,0!"),
        box(GOLD, 0, -2.6, 42, 2.6),
        glares(24, -7.6, 3.2),
      ],
      1,
      -24,
    ),
    limb(PINK, "-2,5,5 9,5,7 16,13,7 22,19,5 27,15,1"),
    line("5,5 12,8 16,14", 0.7, RED),
  ],

  turret: (metal = "#c99a48") => [
    limb(GREY, "0,12,4 -13,17,3.6! -18,28,2.6; 0,12,4 13,17,3.6! 18,28,2.6; 0,10,6 0,27,4"),
    box(BLACK, -5, 26, 10, 3),
    box(BLACK, -9, 8, 18, 5),
    star(GREY, -15, -11, 5.6, 8, 8),
    limb(STEEL, "22,-4,2.4 30,-4,0.3"),
    box(GREY, 8, -8, 14, 8),
    box(metal, 20, -9.6, 4, 11.2),
    blob(metal, "-17,8! -16,-7 -3,-17 10,-10 13,8!"),
    line("-16.6,3 12.4,3", 0.7),
    dots(INK, "-13,5.6,0.7 -6,5.6,0.7 1,5.6,0.7 8,5.6,0.7"),
    oval(BLACK, 0, -5, 6),
    glare(0, -4.6, 3.8, RED),
  ],

  horror: (flesh = "#7c4f9e") => [
    pair(limb(dark(flesh, 0.2), "8,2,8 21,0,6 26,-10,4 22,-19,2.4 26,-24,0.6; 8,8,8 20,14,6 27,12,3.6 27,6,0.6")),
    pair(limb(flesh, "8,8,9 12,21,6.6 20,27,4 26,23,0.6"), dots(PINK, "11,19,1.2 15,24.6,1.1 20,27,0.9")),
    limb(flesh, "0,10,9 -2,21,6 2,27,3.6 6,25,0.6"),
    pair(limb(BONE, "8,-17,5 13,-23,3.4 11,-29,0.4")),
    blob(flesh, "-16,-4 -12,-18 0,-23 12,-18 17,-4 12,12 0,15 -12,12"),
    oval(FLAME, 2, -8, 9, 7),
    dots(RED, "3.4,-8,4.8"),
    flat(oval(INK, 3.6, -8, 1.5, 4.6)),
    blob(dark(flesh), "-8,-10! -4,-16 7,-16 12,-10! 2,-11.6"),
    grin(1.6, 6, 1.6),
    eye(-11.4, -1, 1.7, FLAME),
  ],
};
