// Monsters that stand on two legs. A tint colours their hide.

import {
  batWing,
  body,
  brute,
  claws,
  embers,
  eye,
  face,
  featherWing,
  glare,
  glares,
  grin,
  pointedEar,
  skullcap,
  teeth,
} from "./anatomy.js";
import {
  BLACK,
  BLUE,
  BONE,
  BROWN,
  dark,
  FAIR,
  FLAME,
  GOLD,
  GREEN,
  GREY,
  ICE,
  INK,
  LEATHER,
  ORANGE,
  PINK,
  pale,
  RED,
  STEEL,
  TAN,
  VIOLET,
  VOID,
  WHITE,
  WOOD,
} from "./colours.js";
import { axe, buckler, club, dagger, flame, spear } from "./gear.js";
import { at, blob, box, dots, flat, join, limb, line, mirror, oval, pair, poly, star } from "./pen.js";

/** A jutting jaw with two tusks. @param {string} skin */
const tusks = (skin) => [
  blob(skin, "-6,4! 3,4.6 12,3.6! 12,9 4,12.4 -4,10.6"),
  poly(WHITE, "-3,5.4 -2.6,0.6 0,5.4; 8,5 10.6,0.4 10.8,4.8"),
];

/** One lock of a gorgon's hair. @param {string} scales */
const asp = (scales) => [
  limb(scales, "0,-7,5 1,-12,4.2 -2.6,-16,3.6 -1,-20,3.6"),
  line("5,-19.6 8,-18.6", 0.9, RED),
  blob(scales, "-2.6,-20 0,-23 6,-20! 1,-17.6"),
  dots(FLAME, "1,-20.6,1.1"),
  dots(INK, "1.3,-20.6,0.6"),
];

/** @type {Record<string, import("./pen.js").Drawing>} */
export const MONSTERS = {
  goblin: (skin = "#86b83f") => [
    limb(skin, "3,18,5 8,22,3.6 6,27,3; -4,18,5 -6,23,3.6 -10,27,3; 5,8,4 11,14,3.4 18,12,3"),
    blob(skin, "4,29! 5,26 14,28.6!; -13,29! -11,26 -3,28.6!"),
    blob(LEATHER, "-7,5 6,5 8,14 9,21! 4,19.6! 1,23! -3,20! -9,22! -8,13"),
    limb(BONE, "-8,15,1.4 8,15.6,1.4"),
    limb(skin, "-6,8,4 -13,12,3.4 -12,17,3"),
    oval(skin, -11.6, 18.6, 2.6),
    at(
      1,
      -4,
      [
        at(0, -1, mirror(pointedEar(skin)), 1.15),
        limb(BLACK, "-1,-10,4 -2,-15,3 -7,-17,0.4"),
        skullcap(skin),
        at(1, -1, pointedEar(skin), 1.35),
        glares(3.6, -2, 2.6),
        grin(3, 5.6, 1.05),
        blob(dark(skin, 0.1), "3,-0.6! 8,0 13.6,3.4! 4,3"),
      ],
      1.12,
    ),
    at(20, 12, dagger(), 1, 24),
    oval(skin, 20, 12, 2.6),
  ],

  orc: (skin = "#6b9a58") =>
    brute({
      skin,
      cloth: RED,
      feet: LEATHER,
      dress: [limb(LEATHER, "-10,-8,3.6 10,10,3.6; -12,10.6,3.4 12,11,3.4"), oval(STEEL, 3, 11, 2.8)],
      head: [
        limb(BLACK, "-1,-10,5 -4,-15,5 -11,-15,4 -15,-10,0.6"),
        skullcap(skin),
        pointedEar(skin),
        glares(4, -2.6, 2.3, ORANGE),
        dots(INK, "3.4,2,0.8 6,2,0.8"),
        tusks(skin),
        poly(BONE, "-23,4 -28,-3 -19,1"),
        blob(GREY, "-25,11! -22,3 -14,1.6 -9,9!"),
      ],
      held: axe(),
    }),

  ogre: (skin = "#d6a560") =>
    brute({
      skin,
      cloth: BROWN,
      dress: [blob(pale(skin, 0.2), "-9,3 2,-2 14,2 15,11 3,15 -8,12"), line("4,9 5.4,10 6.6,9")],
      head: [
        limb(BONE, "1,-10,4 2,-15.6,0.6"),
        blob(skin, "-9,-3 -5,-10 4,-10.6 9.6,-5 12,5 3,11 -9,7"),
        oval(skin, -9.6, 0, 2.4, 3),
        eye(0, -2.4, 2.2),
        eye(7, -2.4, 1.6),
        line("-3.4,-6 3.6,-4.4 9.6,-5.6", 1.7),
        tusks(skin),
        oval(dark(skin, 0.1), 4.6, 1.6, 2.8, 2),
      ],
      held: club(),
    }),

  troll: (skin = "#6f9fa6") => [
    limb(dark(skin), "8,-6,9 19,4,6.4 22,16,7; 2,12,9 8,19,7 5,26,6"),
    claws(23, 19, 80),
    limb(skin, "-10,12,10 -7,20,7 -11,26,6"),
    blob(skin, "-15,29! -13,24.6 -2,27 -2,29!; 2,29! 3,24.6 13,27 13,29!"),
    poly(dark(GREEN), "-19,-4 -25,-11 -18,-12 -20,-21 -12,-19 -10,-28 -4,-22 2,-28 5,-20 12,-22 10,-12"),
    blob(skin, "-19,0 -15,-15 -3,-21 9,-15 11,0 6,14 -14,15"),
    poly(LEATHER, "-17,10 8,10 8,17 3,16 -1,22 -6,17 -16,19"),
    join(limb(skin, "-9,-8,11 -17,5,7 -20,17,8")),
    claws(-20, 21, 85),
    dots(dark(skin), "-10,-10,1.4 -6,-7,1 -12,-5,0.9 -18,8,1"),
    at(
      11,
      -9,
      [
        skullcap(skin),
        pointedEar(skin),
        glares(3, -3.4, 2),
        tusks(skin),
        blob(pale(skin, 0.15), "3,-3! 9,-2 16,4 13,7.4 4,3"),
      ],
      0.95,
      8,
    ),
  ],

  giant: (cloth = BROWN) =>
    brute({
      skin: FAIR,
      cloth,
      feet: LEATHER,
      dress: [blob(cloth, "-13,-12! -6,-14! 4,0 13,5! 13,13! -13,13!"), limb(BONE, "-12,11,2.4 13,11.6,2.4")],
      head: at(
        0,
        -3,
        [
          blob(ORANGE, "-12,-6 -15,6 -11,15! 9,15! 14,4 10,-9 0,-14"),
          face(FAIR, "grim"),
          blob(ORANGE, "-11,0! -11,-9 0,-14 10,-10 12,-3! 5,-7! 0,-5! -5,-6!"),
          limb(ORANGE, "-9,4,5 -9,13,4.6 -7,22,3"),
          box(GOLD, -9.6, 16, 4, 2),
        ],
        0.82,
      ),
      held: [
        limb(WOOD, "0,20,5 0,0,4 0,-18,3.6"),
        poly(WOOD, "-2,18 -5,24 0,22 4,24 2,18"),
        poly(dark(GREEN, 0.15), "0,-33 6,-22 3,-22 8,-12 -8,-12 -3,-22 -6,-22"),
      ],
    }),

  minotaur: (hide = "#92573a") =>
    brute({
      skin: hide,
      cloth: RED,
      feet: BLACK,
      behind: limb(hide, "-10,15,2.4 -20,23,2 -26,21,4 -28,17,0.4"),
      head: [
        blob(dark(hide, 0.5), "-14,4! -12,-6 -3,-12 8,-9 8,10 -2,15! -5,10! -10,12! -9,6!"),
        at(1, 0, pair(limb(BONE, "6,-6,5 13,-8,4.4 15.6,-13,3 13,-19,0.4"))),
        blob(hide, "-6,-3! -12,-4 -15,0! -9,2"),
        blob(hide, "-7,-5 1,-10 9,-6 10,4 4,10 -5,5"),
        poly(dark(hide, 0.5), "-4,-9 1,-12 7,-9 4,-5 2,-7 -1,-5"),
        glares(3, -2, 2.1, RED),
        oval("#d9a58c", 5, 6, 7, 4.8),
        dots(INK, "2.4,5,1.2 8.4,5,1.1"),
        limb(GOLD, "3,8,1.2 2.6,11.6,1.2 5.4,13.4,1.2 8.2,11.6,1.2 7.8,8,1.2"),
      ],
      held: [at(0, 0, mirror(axe()), 0.9), at(0, 0, axe(), 0.9)],
    }),

  lizardfolk: (scales = "#4fa877") =>
    body({
      cloth: scales,
      hose: scales,
      boots: dark(scales),
      skin: scales,
      behind: limb(scales, "-4,14,9 -15,22,7 -24,20,4.4 -27,11,0.6"),
      dress: [flat(blob(pale(scales, 0.6), "-1,-2 6,-2 8,16 -1,17")), line("0,3 6,3; 0,6 7,6; 0,15 7,15", 0.6)],
      head: [
        poly(ORANGE, "-8,7 -16,4 -11,0 -17,-6 -9,-7 -12,-15 -4,-11 -2,-18 4,-9"),
        blob(scales, "-9,-2 -4,-10 5,-9 10,-4 16,-2 16.6,4 8,8 -1,10 -8,6"),
        line("0,3 5,4.6 16,3"),
        teeth(5, 4.8, 15, 3.6, 4, 2),
        glare(3, -3, 2.8),
        dots(INK, "14,-0.6,0.7"),
      ],
      held: at(2, 0, spear(BONE)),
      carried: buckler(BROWN),
    }),

  imp: (skin = RED) => [
    at(-3, 7, batWing(skin), 0.9),
    at(4, 6, mirror(batWing(skin)), 0.7),
    limb(skin, "-3,18,3 -12,24,2.2 -20,22,1.8 -21,16,1.4"),
    poly(skin, "-25,17 -21,10 -17.6,17"),
    limb(skin, "3,18,5 8,21,3.6 6,26,2.6 10,28,2; -3,18,5 -2,23,3.6 -6,27,2.6 -2,28.4,2; 4,9,3.6 11,14,3 17,13,3"),
    oval(skin, 0, 13, 7, 8),
    flat(oval(pale(skin, 0.35), 2, 15, 3.6, 4.4)),
    limb(skin, "-5,9,3.6 -10,14,3 -6,17,3"),
    at(1, -3, [
      pair(limb(BONE, "5,-8,4.4 8,-13,3.2 6,-18,0.4")),
      skullcap(skin),
      pointedEar(skin),
      glares(3.4, -1.4, 2.6),
      grin(3.4, 5.4, 0.9),
    ]),
    at(19, 11, flame(), 0.75),
  ],

  demon: (skin = "#c23438") =>
    brute({
      skin,
      cloth: BLACK,
      feet: BLACK,
      behind: [
        at(-7, -7, batWing(dark(skin), dark(skin, 0.55)), 0.95),
        at(7, -7, mirror(batWing(dark(skin), dark(skin, 0.55))), 0.9),
      ],
      head: [
        at(1, 0, pair(limb(BLACK, "5,-6,6 11,-10,5 12,-16,3.2 8,-21,0.4"))),
        blob(skin, "-9,-4 -4,-10 5,-10 10.6,-4 9.6,6 3,14! -6,7"),
        pointedEar(skin),
        glares(3, -2, 2.5),
        grin(3, 5.4),
      ],
      held: at(1, -4, flame(), 1),
    }),

  gargoyle: (stone = GREY) => [
    at(-4, -2, batWing(stone), 1.05),
    at(5, -3, mirror(batWing(stone)), 0.95),
    box(dark(stone, 0.15), -16, 23, 33, 6),
    limb(stone, "-8,18,4 -19,18,3 -22,25,1"),
    blob(stone, "-11,2 0,-6 10,0 10,16 -9,19"),
    limb(
      stone,
      "-7,18,7 -14,10,7; -14,10,6 -12,21,4; 9,17,7 15,10,6; 15,10,5 13,21,4; -4,3,6.6 -5,12,5 -2,20,4.6; 8,3,6 8,12,4.6 6,20,4.4",
    ),
    claws(-2, 21, 90),
    claws(6.6, 21, 90),
    at(3, -8, [
      pair(limb(dark(stone), "5,-7,5 9,-12,3.6 7,-18,0.4")),
      skullcap(stone),
      pointedEar(stone),
      glares(3.4, -2, 2.4, ICE),
      grin(3.4, 5.4),
      dots(INK, "2.6,2,0.7 5,2,0.7"),
      line("-2,-10.6 -1,-7! -3.4,-6", 0.7),
    ]),
  ],

  harpy: (plumage = "#9a6aa0") => [
    at(-4, 3, featherWing(plumage)),
    at(5, 3, mirror(featherWing(plumage)), 0.95),
    poly(dark(plumage), "-3,12 -17,18 -12,20 -14,25 -2,19"),
    limb(GOLD, "-3,18,2.6 -4,26,2; 5,18,2.6 8,25,2"),
    claws(-4, 26.4, 30),
    claws(8, 25, 10),
    blob(plumage, "-7,0 7,0 8,10 9,17 5,21! 1,17! -3,22! -8,16"),
    blob(pale(plumage), "-5,0! 7,0! 6,8! 3.6,6! 1,11! -1.4,6! -4,8!"),
    at(
      1,
      -9,
      [
        poly(BLACK, "-8,10 -16,7 -12,2 -18,-3 -12,-6 -15,-14 -6,-12 -3,-19 2,-13 10,-16 10,-9 14,-5 10,8"),
        skullcap(TAN),
        poly(BLACK, "-11,2 -10,-9 0,-12 10,-8 11,-4 6,-7 4,-4 -1,-7 -6,-4"),
        glares(3.6, -0.6, 2.2),
        grin(3.6, 6, 0.7),
      ],
      0.92,
    ),
  ],

  medusa: (scales = GREEN) => [
    limb(dark(scales, 0.15), "8,24,9 -8,25,8 -20,22,6 -24,14,3.6 -20,8,0.6"),
    limb(scales, "0,6,12 3,14,12 13,20,10 9,25,8 -5,25,7"),
    line("-1,14 7,11.6; 4,19 11,15; 9,22 16,19", 0.6),
    limb(pale(scales), "6,0,4.6 13,5,3.8 19,1,3.4; -5,0,4.6 -12,5,3.8 -17,1,3.4"),
    claws(20, 0, -50),
    mirror(claws(18, 0, -50)),
    blob(VIOLET, "-6,-3 7,-3 6,5 7,10! -6,10! -5,5"),
    limb(GOLD, "-6,10,2.2 7,10,2.2"),
    at(
      1,
      -11,
      [
        [-112, -76, -38].map((degrees) => at(0, 0, mirror(asp(scales)), 1, degrees)),
        [0, 35, 72].map((degrees) => at(0, 0, asp(scales), 1, degrees)),
        skullcap(pale(scales)),
        limb(GOLD, "-9.6,-5,2 0,-8,2.2 9.6,-6,2"),
        glares(3.4, -0.6, 2.4),
        grin(3.6, 6, 0.65),
      ],
      0.9,
    ),
  ],

  golem: (stone = "#a8957f") => [
    poly(dark(stone, 0.2), "12,-13 23,-10 26,4 16,5; 2,12 12,12 13,23 17,29 3,29"),
    poly(stone, "16,4 28,3 30,15 25,19 16,16"),
    poly(stone, "-12,12 -1,12 -3,23 0,29 -15,29; -15,-15 -2,-19 15,-14 15,0 9,15 -10,15 -15,0"),
    poly(stone, "-25,-3 -15,-3 -15,7 -26,7; -26,-12 -18,-19 -9,-14 -11,-3 -24,-1; -29,6 -15,5 -13,17 -18,21 -28,19"),
    poly(stone, "-5,-24 1,-28 11,-26 13,-13 9,-9 -3,-10"),
    flat(poly(VOID, "-2,-21.6 12,-21.6 12.4,-16 -1.6,-16")),
    embers(5.4, -19, ICE),
    line(
      "1,-12.6 9,-12.6; -9,4 -5,7! -6,12; -22,15 -22,20; -18,15 -18,20; 22,13 22,17.6; 26,12 26,17; 14,-6 10,-4! 11,0",
    ),
    line("3,-5 7,0! 3,5! -1,0! 3,-5; 3,5 3,9", 1.4, ICE),
    flat(blob(GREEN, "-25,-12! -18,-18.6! -11,-15! -15,-13 -18,-10.6 -21,-13")),
  ],

  automaton: (metal = "#d3a040") =>
    body({
      cloth: metal,
      sleeves: GREY,
      hose: GREY,
      boots: metal,
      skin: metal,
      belt: BLACK,
      behind: [
        limb(STEEL, "-6,0,2.4 -19,-3,2.4"),
        oval(STEEL, -21, -7, 3.6),
        oval(STEEL, -20, 1, 3.6),
        dots(INK, "-21,-7,1.3 -20,1,1.3"),
      ],
      dress: [
        oval(BLACK, 2, 4, 3.8),
        flat(star(ORANGE, 2, 4, 2.2, 3.4, 8)),
        dots(INK, "-6,15,0.6 -2,15.6,0.6 3,15.6,0.6 7,15,0.6"),
      ],
      head: [
        limb(GREY, "0,-10,1.6 0,-15,1.6"),
        oval(RED, 0, -16, 2),
        blob(metal, "-10,8! -10,-5 -5,-11 5,-11 11,-5 11,8!"),
        oval(GREY, -9.6, 0, 2.6, 3.6),
        oval(GREY, 0, -2, 3.8),
        oval(GREY, 8, -2, 3),
        dots(ICE, "0.3,-2,2.5 8.2,-2,1.9"),
        dots(WHITE, "1,-2.6,1 8.6,-2.6,0.8"),
        box(STEEL, -2, 4.4, 12, 4.6),
        line("1,4.4 1,9; 4,4.4 4,9; 7,4.4 7,9", 0.8),
      ],
      held: [limb(GREY, "0,21,2 0,-28,2"), blob(STEEL, "0,-34! 2,-26! 8,-29! 9.6,-22 8,-16! 1,-20! -5,-23! -2,-26!")],
      tilt: 4,
    }),

  scarecrow: (cloth = BLUE) => [
    limb(WOOD, "0,10,3.4 0,28,3.4"),
    pair(poly(GOLD, "18,-1 28,-3 24,1 29,4 23,5 25,10 17,6")),
    poly(GOLD, "-7,14 -9,24 -4,20 -1,25 2,20 7,24 7,14"),
    blob(cloth, "-20,-1! 0,-3 20,-1! 19,8! 15,6! 8,8! 10,18! 4,16! 0,19! -4,16! -10,19! -8,8! -14,6! -19,9!"),
    at(-4, 7, box(RED, -2, -2, 4.6, 4.6), 1, 12),
    limb(BONE, "-8,12.6,1.4 8,12,1.4"),
    at(
      1,
      -10,
      [
        poly(GOLD, "-9,-5 -16,3 -11,2 -13,8 12,8 11,2 16,2 10,-6"),
        skullcap(BONE),
        flat(poly(VOID, "-4,-3 2,-0.6 -2,3; 10,-3 5,-0.6 8.6,3")),
        dots(ORANGE, "-1.2,0,1.1 7.8,0,1"),
        line("-3,5.6 3,7.6 9,5.4; -1,5 -1.6,8; 2,6 2,9; 5,6 5.4,8.6; 7.4,4.8 8,7.4", 0.8),
        blob(BROWN, "-8,-7! -6,-15 2,-19! 5,-14 8,-8!; -17,-3! -8,-8.6 8,-9 17,-7! 12,-4! 9,-5.4! 0,-4.6"),
      ],
      1,
      8,
    ),
  ],

  treant: (leaves = GREEN) => [
    join(
      oval(dark(leaves, 0.15), -14, -17, 9, 7),
      oval(dark(leaves, 0.15), 14, -18, 9, 7),
      oval(leaves, 0, -21, 12, 8.6),
    ),
    join(
      limb(
        BROWN,
        "-7,0,7 -18,6,5 -24,0,3.6 -25,-7,0.6; -22,3,3 -29,4,0.6; 7,0,7 17,5,5 24,0,3.6 27,-7,0.6; 22,3,3 29,5,0.6",
      ),
      blob(
        BROWN,
        "-12,-19! -6,-14! -2,-20! 3,-14! 11,-19! 10,-4 10,14 13,24 19,29! 7,28! 1,20! -4,28! -18,29! -12,23 -10,10",
      ),
    ),
    flat(
      blob(VOID, "-7,-9! 0,-6! -2,-2 -6,-3; 9,-9! 3,-6! 4.6,-2 8,-3"),
      poly(VOID, "-5,5 -2,2 0,4 3,2 5,4 8,2 7,10 4,8 1,11 -2,8 -5,11"),
    ),
    dots(FLAME, "-3,-5,1.5 6,-5,1.4"),
    line("-7,13 -7,19 -10,25; 6,14 7,20 10,25; 0,13 -1,17", 0.7),
    dots(PINK, "-15,-19,1.2 4,-25,1.2 17,-19,1.2 -5,-24,1"),
  ],
};
