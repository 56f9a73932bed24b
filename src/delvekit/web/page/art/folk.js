// Heroes and other people. A tint colours their clothes.

import { body, cape, cowl, embers, face, pointedEar } from "./anatomy.js";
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
  TEAL,
  UMBER,
  VIOLET,
  VOID,
  WHITE,
  WOOD,
} from "./colours.js";
import {
  arrow,
  axe,
  bow,
  buckler,
  dagger,
  flame,
  lantern,
  pick,
  rapier,
  shield,
  sparkle,
  spear,
  staff,
  sword,
  torch,
} from "./gear.js";
import { at, blob, box, dots, flat, glow, join, limb, line, oval, poly, star } from "./pen.js";

/** @param {string} colour */
const mop = (colour) =>
  blob(
    colour,
    "-8,1! -11.6,0! -12.6,-6 -15,-9! -10.6,-10 -6,-13.6 -6,-16.4! 0,-14 7,-13 13.6,-8.6! 10.6,-7.6! 11.6,-4! 6,-7! 4,-4.6! 0,-7! -3,-4.4! -6,-5!",
  );

/** @param {string} colour */
const parting = (colour) =>
  blob(colour, "-8,3! -11.6,0 -10.6,-8 -3,-13 6,-12.4 11.6,-7 11.8,-1! 8.6,-5.4 5,-8.4! 0,-5.4 -6,-3");

/** Hair that falls behind the shoulders. @param {string} colour */
const tresses = (colour) => blob(colour, "-9,-9 -14,0 -15,9 -19,15! -12,15 -8,17! -3,11 9,12 13,11! 12,0 8,-9");

/** @param {string} colour */
const beard = (colour, length = 20) => [
  blob(colour, `-8,2! -3,5.6 4,4.6 11,3.6! 11,10 7,${length - 4} 1,${length}! 0,${length - 4}! -3,${length - 3}! -7,9`),
  blob(pale(colour, 0.2), "4.6,4.2! 0.6,4.6 -2.6,8.6! 2,8 4.6,6.4! 7,8 11.4,8! 8.6,4.6"),
  oval("#e89a7c", 5, 3.4, 2, 1.6),
];

/** @param {string} cloth */
const hoodBack = (cloth) => blob(cloth, "-12,9 -14,-2 -13,-9 -19,-13! -6,-15 6,-13.6 13,-5 12.6,7 2,13");

/** @param {string} cloth */
const hoodBrim = (cloth) => blob(cloth, "-7,11! -12.4,4 -11,-8 -1,-13.6 9,-11.6 14,-2! 9,-5.6 4,-7.4 -3,-5 -6.4,2");

/** @param {string} cloth */
const pointedHat = (cloth, band = GOLD) => [
  blob(cloth, "-17,-3.6! -9,-9 8,-10 17,-6.6! 9,-5 -4,-4.2"),
  blob(cloth, "-9,-7.6! -7,-14 -7,-18! -15,-16! -9,-22.6 -1,-23 4,-17 9,-9! 0,-7.4"),
  blob(band, "-9,-7.6! -8.2,-10.4! 0,-10.4 7.4,-11.8! 9,-9! 0,-7.4"),
];

const crown = (metal = GOLD) => [
  poly(metal, "-9,-6.6 -11.6,-17 -5.4,-12.4 0,-19.6 5,-12.6 11,-17.6 9.4,-7.4"),
  dots(RED, "0.2,-10.6,1.7"),
  dots(TEAL, "-6,-9.4,1.1 6.2,-9.8,1.1"),
];

/** @param {string} cloth */
const scarf = (cloth) =>
  blob(cloth, "-4,-3! -13,-5 -23,-3! -19,-0.6! -22,3! -12,0.6 -5,2!; -8,-3! 8,-3! 7,2 0,4 -7,1.6");

export const explorer = (cloth = BROWN, leaping = false) =>
  body({
    cloth,
    leaping,
    hose: BONE,
    skin: TAN,
    pose: "raised",
    dress: [poly(BONE, "-1,-2 6,-2 5,10 0,10"), blob(RED, "-4,-2! 7,-2! 3,5!")],
    head: [
      face(TAN),
      blob(LEATHER, "-11,-5! -5,-5! -7,1! -11,0!"),
      blob(cloth, "-9,-7! -7.6,-15 -1,-15! 6,-16.4 9.4,-7!"),
      poly(BLACK, "-9,-7 -8.8,-10 9,-10.4 9.4,-7"),
      blob(cloth, "-17,-7! -8,-7.6 8,-8 18,-7! 11,-4.4 -9,-3.8"),
    ],
    held: [
      limb(WOOD, "0,-5,1.8 1,-14,1.6 7,-18,1.4 10,-11,1.3 6,2,1.2 9,12,1 6,19,0.5"),
      limb(LEATHER, "0,4,2.6 0,-6,2.6"),
    ],
    tilt: 0,
  });

/** @type {Record<string, import("./pen.js").Drawing>} */
export const FOLK = {
  person: (cloth = TEAL) =>
    body({
      cloth,
      sleeves: BONE,
      hose: BROWN,
      skin: TAN,
      behind: [blob(WOOD, "-19,-3 -9,-6 -6,10 -18,11"), limb(RED, "-18,-5,5 -10,-7,5")],
      head: [face(TAN, "kind"), mop(LEATHER)],
      dress: line("2,1 2,8; 0,3 4,4; 0,6 4,6.6", 0.7),
      held: limb(WOOD, "0,22,2 0,-10,2.4 1,-19,3"),
      tilt: 4,
    }),

  warrior: (cloth = RED) =>
    body({
      cloth,
      sleeves: TAN,
      skin: TAN,
      behind: cape(dark(cloth)),
      dress: blob(STEEL, "-7,-2 7,-2 8,6 1,9! -8,6"),
      head: [
        face(TAN),
        blob(LEATHER, "-11,-4! -6,-4! -7,4 -8,9! -14,7!"),
        blob(STEEL, "-11.6,-4! -9,-12 0,-16.6! 9,-12 11.6,-4.6!"),
        limb(GOLD, "-11,-4.6,2.6 0,-5.8,2.6 11,-5.2,2.6; 4,-6,2.2 4.2,0,1.4"),
      ],
      held: sword(),
      carried: buckler(cloth),
    }),

  knight: (cloth = BLUE) =>
    body({
      cloth,
      sleeves: STEEL,
      hose: STEEL,
      boots: GREY,
      skin: GREY,
      behind: cape(dark(cloth)),
      dress: flat(poly(WHITE, "1,0 4,0 4.4,17 1,17.4")),
      head: [
        blob(cloth, "1,-11! 0,-17 -8,-19 -16,-14 -21,-5! -15,-7.6! -14,-3! -9,-10"),
        blob(STEEL, "-10,8! -10.6,-4 -6,-11 3,-12 10,-7 11,8! 2,11"),
        blob(pale(STEEL, 0.2), "-7,-4! 4,-4.6 11.6,-5! 14.6,2.6! 9,9.6! 0,7 -6,2"),
        flat(poly(VOID, "-2.6,-2 12,-2.4 13,0.6 -1.6,1")),
        dots(ICE, "3,-0.6,1 9,-0.8,0.9"),
        line("5,3.6 5,6; 7.6,3.6 7.6,6.6; 10.2,3.4 10,5.6", 0.9),
        oval(GOLD, -6.4, -1.4, 1.6),
      ],
      held: sword(),
      carried: at(0, 1, shield(cloth), 1.1),
    }),

  guard: (cloth = GOLD) =>
    body({
      cloth,
      sleeves: GREY,
      dress: flat(poly(dark(cloth, 0.55), "1,-2 7,-2 8.4,9 1,9; 1,12 1,17.8 -10,16.4 -9,12")),
      head: [
        blob(GREY, "-12,-5 -12,8 -5,13 7,12 12,6 11,-5"),
        at(1, 0.6, face(FAIR, "grim"), 0.9),
        blob(LEATHER, "5,4.4! 1,4.6 -2,8.6! 5,6.6! 11.6,8! 9,4.6"),
        blob(STEEL, "-9.6,-6! -7,-13 0,-15.4 7,-13 10,-6!; -16,-2.6! -10,-7.6! 10,-8! 16.6,-3.6! 0,-4.4"),
      ],
      held: spear(),
      tilt: 4,
    }),

  duellist: (cloth = BLUE) =>
    body({
      cloth,
      sleeves: WHITE,
      hose: BONE,
      belt: RED,
      pose: "reaching",
      behind: cape(RED),
      dress: blob(WHITE, "-2,-2! 6,-2! 4.4,3 2,6.6! 0,3"),
      head: [
        at(0, -1, tresses(BLACK), 0.8),
        face(),
        line("-0.6,3.6 1.4,5.2 4.6,4.8 7.6,5.2 9.8,3.6", 1.2),
        blob(WHITE, "-2,-11! -8,-19 -17,-18 -22,-10! -16,-12.6! -15,-9.6! -10,-12"),
        blob(cloth, "-8,-7! -6,-14 4,-15.4 9,-8!; -17,-2! -10,-8 5,-9.4 16,-13! 13,-6 0,-4.6"),
        oval(GOLD, -4, -9, 1.6),
      ],
      held: rapier(),
      tilt: 16,
    }),

  rogue: (cloth = BLACK) =>
    body({
      cloth,
      hose: dark(cloth),
      skin: TAN,
      behind: cape(dark(cloth)),
      dress: [limb(LEATHER, "-6,0,2.2 7,9,2.2"), oval(WOOD, 7, 14, 2.8, 3.2)],
      head: [
        hoodBack(dark(cloth)),
        face(TAN, "grim"),
        blob(RED, "-7,3! 4,3.6 11.4,3! 9,9 3,15! -5,9"),
        hoodBrim(cloth),
      ],
      held: dagger(),
      tilt: 28,
      carried: [at(-1, 3, dagger(), 0.9, -130), oval(TAN, -1, 3, 2.8)],
    }),

  archer: (cloth = GREEN) =>
    body({
      cloth,
      sleeves: BONE,
      hose: BROWN,
      skin: UMBER,
      pose: "reaching",
      behind: [at(-13, -3, arrow(), 0.9, 150), at(-12, 0, arrow(), 0.9, 134), limb(LEATHER, "-14,-4,6 -5,10,5")],
      dress: limb(LEATHER, "-6,0,2.2 7,9,2.2"),
      head: [
        face(UMBER),
        parting(BLACK),
        blob(RED, "-4,-9! -7,-16 -15,-21! -13,-13"),
        blob(cloth, "-13,-3! -9,-11 -2,-16! 7,-11.6 17,-5.6! 2,-6.4"),
        line("-11,-6.6 0,-9.4 14,-6.4", 0.7),
      ],
      held: bow(),
      tilt: 0,
      carried: at(25, -7, arrow(), 0.9, 90),
    }),

  wizard: (cloth = BLUE) =>
    body({
      cloth,
      robed: true,
      dress: [sparkle(-5, 20, 2.8, FLAME), sparkle(7, 22, 2.2, FLAME), sparkle(-11, 24.6, 1.8, FLAME)],
      head: [
        at(0, 0, tresses(WHITE), 0.8),
        face(),
        beard(WHITE, 23),
        pointedHat(cloth),
        sparkle(-1, -15.6, 2.8, FLAME),
      ],
      held: staff(),
      tilt: 5,
    }),

  witch: (cloth = VIOLET) =>
    body({
      cloth,
      robed: true,
      belt: BLACK,
      pose: "reaching",
      head: [tresses(ORANGE), face(), parting(ORANGE), pointedHat(dark(cloth, 0.45), GREEN)],
      held: [glow(GREEN, 0, -10, 9), at(0, -4, flame("#7fdc62"), 0.85)],
      tilt: 0,
    }),

  priest: (cloth = BROWN) =>
    body({
      cloth,
      robed: true,
      belt: BONE,
      dress: [limb(BONE, "3,12,1.4 4,17,1.4 3,22,2"), blob(dark(cloth, 0.15), "-12,-4! 10,-4! 9,3 0,6.6 -10,3")],
      head: [face(FAIR, "kind"), blob(GREY, "-8,0! -12,-1 -11.6,-7 -7,-9! -1,-7.6 8,-8.6! 11.6,-5! 4,-5.6 -5,-4.6")],
      held: [limb(WOOD, "0,22,2 0,-18,2"), star(GOLD, 0, -23, 4.6, 7.6, 8), oval(FLAME, 0, -23, 2.8)],
      tilt: 5,
    }),

  cultist: (cloth = RED) =>
    body({
      cloth,
      robed: true,
      belt: BLACK,
      skin: BONE,
      pose: "raised",
      dress: [
        flat(poly(dark(cloth, 0.5), "-1,0 5,0 7,26.6 -2,27.6")),
        oval(GOLD, 2.4, 5, 2.6),
        dots(INK, "2.4,5,1"),
        line("0,17 2.6,23! 5,17! 0,17", 0.9, GOLD),
      ],
      head: [cowl(cloth), embers(3.6, 0), line("-7,1 -2.6,-7.4 5,-10.6! 11.4,-4", 1, GOLD)],
      held: dagger(),
      tilt: 8,
    }),

  king: (cloth = RED) =>
    body({
      cloth,
      robed: true,
      belt: GOLD,
      behind: cape(dark(cloth)),
      dress: [
        poly(WHITE, "0,0 5,0 7,26.6 -1,27.4"),
        blob(WHITE, "-13,-3 11,-3 10,3 0,5 -12,3"),
        dots(INK, "3,16,0.7 2,20,0.7 4.4,24,0.7"),
      ],
      head: [at(0, -1, tresses(BROWN), 0.8), face(FAIR, "grim"), beard(BROWN, 16), crown()],
      held: [limb(GOLD, "0,8,2 0,-14,2"), star(GOLD, 0, -18, 3.4, 6.4, 4), oval(TEAL, 0, -18, 2.2)],
    }),

  queen: (cloth = VIOLET) =>
    body({
      cloth,
      robed: true,
      belt: GOLD,
      skin: UMBER,
      behind: [
        blob(pale(cloth), "-6,0! -18,-16! -8,-14 10,-14 18,-15! 8,0!"),
        blob(dark(cloth), "-7,6! -16,18 -23,28.6! 17,28! 14,17 7,6!"),
      ],
      dress: [blob(pale(cloth), "2.6,12! 9,26.4! -3,27.6!"), dots(GOLD, "-2,1.6,1 0.4,3,1 3,3.4,1.4 5.6,2,1")],
      head: [
        at(0, 0, tresses(BLACK), 0.86),
        face(UMBER),
        parting(BLACK),
        line("2.8,6.6 4.4,7 6,6.4", 1.6, RED),
        at(0, -4, crown(), 0.8),
      ],
      held: [limb(GOLD, "0,7,1.6 0,-12,1.6"), poly(ICE, "0,-11 -3.4,-16 0,-23 3.4,-16")],
      tilt: 16,
    }),

  elf: (cloth = TEAL) =>
    body({
      cloth,
      sleeves: pale(cloth),
      hose: BONE,
      boots: dark(cloth),
      pose: "reaching",
      behind: cape(dark(cloth)),
      dress: blob(GOLD, "2,1! 5,3.6 2,7! -0.6,3.6"),
      head: [
        tresses("#f7e29a"),
        face(),
        parting("#f7e29a"),
        pointedEar(),
        line("-8,-6.4 0,-7.6 5,-6! 10.6,-7.4", 1.1, dark(cloth)),
        oval(ICE, 5, -6.4, 1.2),
      ],
      held: bow(BONE),
      tilt: 4,
    }),

  dwarf: (cloth = BLUE) => [
    at(-3, 4, cape(cloth), 0.95),
    limb(cloth, "8,8,8 15,14,7 19,13,6"),
    blob(LEATHER, "2,21! 10,21! 11,25 15,27 15,29! 2,29!; -13,21! -5,21! -4,25 0,27 0,29! -13,29!"),
    blob(cloth, "-11,4 0,1 11,4 13,14 13,23! 0,24.4 -14,23! -14,13"),
    box(LEATHER, -13.6, 16.6, 26.6, 3),
    limb(cloth, "-10,7,8 -16,12,7 -16,16,6"),
    oval(FAIR, -15.6, 19, 3.4),
    at(
      0,
      -4,
      [
        face(FAIR, "grim"),
        beard(ORANGE, 23),
        box(GOLD, 0, 16, 5, 2.2),
        limb(BONE, "-9,-7,5 -15,-11,4 -15,-19,0.5; 9,-8,4.6 13.6,-12,3.6 13,-19,0.5"),
        blob(STEEL, "-11.4,-4! -8,-12 0,-14.6 8,-12 11.4,-4.6!"),
        limb(GOLD, "-11,-4.6,2.6 0,-5.6,2.6 11,-5.2,2.6; 2,-6,2.4 1,-14,2.2"),
      ],
      1.08,
    ),
    at(20, 13, axe(), 1, 8),
    oval(FAIR, 20, 13, 3.3),
  ],

  torchbearer: (cloth = GREEN) =>
    body({
      cloth: WOOD,
      sleeves: BONE,
      pose: "raised",
      behind: cape(cloth),
      dress: blob(cloth, "-11,-3! 9,-3! 8,2 2,5! -9,3"),
      head: [
        hoodBack(dark(cloth)),
        face(),
        at(1, 1.4, mop(LEATHER), 0.86),
        blob(cloth, "-7,11! -13,4 -12,-9 -2,-15 8,-13.6 12,-9! 2,-10.6 -5,-7 -8,2"),
      ],
      held: torch(),
      tilt: 8,
      carried: [at(-1, 3, sword(), 0.66, -135), oval(FAIR, -1, 3, 2.8)],
    }),

  explorer,

  acrobat: (cloth = ORANGE) => [
    at(0, 1, scarf(TEAL)),
    limb(FAIR, "5,3,5 13,2,4.4 18,-4,4; -5,4,5 -12,9,4.4 -17,8,4"),
    oval(WHITE, 19, -6, 3),
    oval(WHITE, -19, 7.6, 3),
    limb(WHITE, "3,14,7 12,13,6 12,20,4.6; -3,15,7 -5,21,5.6 -11,24,4.6"),
    blob(RED, "9,18.6! 15,18.6! 21,19! 18,24 9,24!; -9,21.6! -9.6,27! -11,31! -16,27 -14,21!"),
    blob(cloth, "-7,1 0,-2 7,1 7,9 8,16! 4,14.6! 0,18.6! -3.6,15! -8.6,17! -7,9"),
    flat(poly(pale(cloth, 0.7), "1.4,4 4.4,8 1.4,12 -1.6,8")),
    at(
      2,
      -10,
      [
        blob(LEATHER, "-7,-9! -11,-16 -18,-15 -23,-8! -16,-9 -10,-4!"),
        face(FAIR, "kind"),
        parting(LEATHER),
        blob(RED, "1.6,5.4! 7,5.4! 4.4,8.4"),
        limb(cloth, "-10.6,-5,2.4 -2,-9.4,2.4 9,-9,2.2"),
      ],
      1,
      -6,
    ),
  ],

  gunner: (cloth = GREEN) =>
    body({
      cloth,
      sleeves: UMBER,
      skin: UMBER,
      hose: dark(cloth),
      boots: BLACK,
      head: [
        face(UMBER),
        blob(cloth, "-13,0! -11,-10 0,-14.6 10,-11 13.6,-4! 0,-5 -7,-4"),
        line("-11.6,-6 0,-9 11,-8.6", 1.8),
        oval(ICE, 1.6, -9, 2.6),
        oval(ICE, 8, -9, 2.2, 2.6),
      ],
      carried: at(
        13,
        -4,
        [
          blob(RED, "17,-3.6! 23,-3.6 29,0! 23,3.6 17,3.6!"),
          poly(GREY, "-23,-5.6 -17,-3.6 18,-3.6 18,3.6 -17,3.6 -23,5.6"),
          box(GOLD, 15, -4.4, 3, 8.8),
          box(GOLD, -9, -4.2, 2.4, 8.4),
          oval(UMBER, 9, 4, 2.8),
          oval(UMBER, -3, 4.4, 2.8),
        ],
        1,
        -8,
      ),
    }),

  scholar: (cloth = TEAL) =>
    body({
      cloth,
      robed: true,
      dress: [poly(BONE, "0,-2 5,-2 5,10 0,10"), poly(PINK, "-1,0 6,3.6 6,0 -1,3.6")],
      head: [
        limb(WHITE, "-9,0,0.8 -13,-8,3.6 -18,-15,0.6"),
        face(FAIR, "kind"),
        mop(GREY),
        line("-3.2,0.6 0,-2.6 3.2,0.6 0,3.8 -3.2,0.6! -8,-0.4; 4.8,0.6 7.8,-2.6 10.8,0.6 7.8,3.8 4.8,0.6! 3.2,0.6", 1),
      ],
      held: [
        poly(RED, "-9,-11 0,-8 9,-11 9,-1 0,1.4 -9,-1"),
        blob(WHITE, "-7.6,-12.6! -3,-12 0,-9.6! 3,-12 7.6,-12.6! 7.6,-3! 0,-1! -7.6,-3!"),
        line("0,-9 0,-1.4; -6,-9.6 -2,-8.4; -6,-6.6 -2,-5.4; 2,-8.4 6,-9.6; 2,-5.4 6,-6.6", 0.6),
      ],
    }),

  miner: (cloth = BLUE) =>
    body({
      cloth,
      sleeves: RED,
      hose: cloth,
      skin: TAN,
      head: [
        face(TAN),
        beard(BLACK, 14),
        blob(GOLD, "-11,-5! -8,-12 0,-14.6 8,-12 11,-5!"),
        limb(GOLD, "-12,-4.6,2.2 14,-5.4,2.2"),
        join(oval(GREY, 6, -10.6, 3.8)),
        oval(FLAME, 6.6, -10.6, 2.2),
      ],
      held: pick(),
      tilt: 18,
      carried: at(-2, 4, lantern(), 0.8),
    }),
};
