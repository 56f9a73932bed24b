// What can be picked up. A tint colours the part that matters: a blade, a potion's draught, a ring's stone.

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
  LEATHER,
  ORANGE,
  pale,
  RED,
  STEEL,
  TEAL,
  VIOLET,
  VOID,
  WHITE,
  WOOD,
} from "./colours.js";
import { arrow, axe, bow, dagger, hammer, lantern, pick, shield, sparkle, spear, staff, sword, torch } from "./gear.js";
import { leaf } from "./oddities.js";
import { at, blob, box, dots, flat, join, limb, line, oval, pair, poly, star } from "./pen.js";

/** @param {string} colour */
const jewel = (colour) => [
  poly(colour, "-10,-3 -5.6,-9 5.6,-9 10,-3 0,10"),
  flat(poly(pale(colour), "-4,-3 0,-9 4,-3; 4,-3 5.6,-9 10,-3"), poly(pale(colour, 0.2), "-4,-3 4,-3 0,10")),
  line("-10,-3 10,-3; -5.6,-9 -4,-3! 0,10! 4,-3! 5.6,-9", 0.45, dark(colour, 0.55)),
];

/** A closed loop. @type {(colour: string, rx: number, ry: number, width: number) => import("./pen.js").Part} */
function hoop(colour, rx, ry, width) {
  const angles = Array.from({ length: 13 }, (_, index) => (index * Math.PI) / 6);
  return limb(colour, angles.map((angle) => `${rx * Math.sin(angle)},${-ry * Math.cos(angle)},${width}`).join(" "));
}

/** @type {(metal: string, x: number, count: number) => import("./pen.js").Part} */
const stack = (metal, x, count) =>
  Array.from({ length: count }, (_, index) =>
    at(x + (index % 2), 22 - index * 5, [
      blob(dark(metal, 0.12), "-9,0! 9,0! 9,3.6! 0,6.4 -9,3.6!"),
      oval(pale(metal, 0.2), 0, 0, 9, 3),
    ]),
  );

/** @type {Record<string, import("./pen.js").Drawing>} */
export const THINGS = {
  thing: (cloth = "#c39a62") => [
    blob(cloth, "-5,-10! -12,-21! -4,-19 1,-23! 5,-19 13,-20! 5,-10!"),
    blob(cloth, "-5,-11! 5,-11! 17,2 22,19 14,28 -14,28 -22,19 -17,2"),
    line("-4,-7 -9,2; 3,-7 6,0", 0.8, dark(cloth, 0.5)),
    limb(RED, "-7,-10,3 7,-10,3; 5,-10,2 12,-8,2 15,-2,2"),
    at(-7, 16, [box(dark(cloth), -4, -4, 8, 8), line("-5.4,-1 -2.6,-1; 2.6,1 5.4,1; 0,-5.4 0,-2.6", 0.7)], 1, -12),
  ],
  sword: (metal) => [at(-15, 17, sword(metal), 1.9, 42), sparkle(10, -20, 5)],
  dagger: (metal) => at(-9, 14, dagger(metal), 2.5, 36),
  axe: (metal) => at(-8, 14, axe(metal), 1.7, 22),
  hammer: (metal) => at(-10, 14, hammer(metal), 1.55, 32),
  spear: (metal) => at(-8, 8, spear(metal), 1.35, 42),
  bow: (wood) => at(2, 0, [bow(wood), at(4, 0, arrow(), 1, 90)], 1.45, -35),
  staff: (light) => at(-5, 5, staff(light), 1.35, 34),
  shield: (field) => at(0, 0, shield(field), 2.7),
  armour: (metal = STEEL) => [
    poly(LEATHER, "-14,14 14,14 18,27 -18,27"),
    line("-9,17 -11,27; -3,17 -3.6,27; 3,17 3.6,27; 9,17 11,27"),
    blob(metal, "-17,-18! -8,-22! 0,-17 8,-22! 17,-18! 17,0 13,15! 0,18! -13,15! -17,0"),
    line("0,-14 0,17; -13,0 -6,3 0,0! 6,3 13,0", 0.8, dark(metal, 0.5)),
    limb(GOLD, "-8,-21,2.6 0,-16,2.6 8,-21,2.6; -13,14,3 0,17,3 13,14,3"),
    pair(blob(metal, "17,-10! 26,-9! 27,-1! 19,-2!; 12,-20! 22,-19 27,-8! 16,-8!"), dots(GOLD, "19,-14,1.4")),
  ],
  helmet: (metal = STEEL) => [
    blob(RED, "2,-12! 2,-24 -8,-28 -21,-21 -27,-5! -19,-11! -18,-6! -11,-16"),
    blob(metal, "-18,26! -17,0 -10,-13 3,-16 15,-10 20,4 20,26! 8,29! -4,24"),
    flat(poly(VOID, "-7,3 19,3 19,9 11,10 11,27 5,27 5,10 -7,8")),
    limb(GOLD, "-17,0,3.4 0,-1.6,3.4 19,0,3.4; 8,-1,3.6 8,12,2.6"),
    dots(INK, "-12,14,1 -12,20,1"),
  ],
  boots: (hide = BROWN) =>
    [dark(hide, 0.15), hide].map((colour, index) =>
      at(4 - index * 15, 24 + index * 4, [
        blob(colour, "-9,-34! 8,-34! 7,-16 12,-11 22,-8 23,-1! -9,-1! -8,-16"),
        poly(pale(colour, 0.35), "-11,-39 10,-39 11,-29 -12,-29"),
        poly(BLACK, "-9.6,-2.6 23.6,-2.6 23,0 -9.6,0"),
        box(LEATHER, -8.4, -17, 15.6, 3.4),
        box(GOLD, 0, -18, 4, 5.4),
      ]),
    ),
  potion: (draught = RED) => [
    poly(WOOD, "-5,-26 5,-26 4,-17 -4,-17"),
    join(box("#d5eaf0", -5.4, -18, 10.8, 14), oval("#d5eaf0", 0, 10, 19, 18.6)),
    limb("#d5eaf0", "-6.6,-18,3.6 6.6,-18,3.6"),
    blob(draught, "-15.6,5! -7,3 5,6 15.6,4! 14.6,17 7,24.6 -7,24.6 -14.6,17"),
    dots(pale(draught), "-4,15,2.2 4,11,1.4 2,20,1"),
    dots(draught, "1,-1,1.4 -2,-6,1"),
    line("9,-2 13,3 14,10", 2, WHITE),
  ],
  food: (meat = "#b8623a") => [
    blob("#dca858", "-28,20 -23,4 -8,-1 5,6 6,24 -20,26"),
    line("-21,9 -17,14; -15,5 -10,11; -8,4 -4,9", 1.8, pale(GOLD, 0.7)),
    join(limb(WHITE, "12,4,5 21,-10,4.4"), oval(WHITE, 19, -14, 3.6), oval(WHITE, 25, -10, 3.6)),
    blob(meat, "10,-1! 18,4! 18,18 8,28 -3,25 -5,14 2,5"),
    line("2,15 6,18; 6,10 11,14", 1, dark(meat)),
    oval(RED, -15, 22, 7, 6.6),
    line("-15,17 -14,13", 1.3),
  ],
  herb: (green = GREEN) => [
    limb(dark(green), "0,26,3 1,8,2.4 0,-10,2"),
    [-72, 72, -36, 38].map((degrees, index) => at(0, index < 2 ? 24 : 17, leaf(green), 1.5, degrees)),
    [0, 1, 2, 3, 4].map((petal) => at(0, -14, oval(WHITE, 0, -6, 3.8, 5), 1, petal * 72)),
    oval(GOLD, 0, -14, 3.4),
    blob(BROWN, "-12,29! -6,24.6 6,24.6 12,29!"),
  ],
  torch: (fire) => at(-3, 14, torch(fire), 1.7, 14),
  lantern: (metal) => at(0, -22, lantern(metal), 2.8),
  rope: (hemp = "#cfa565") => [
    limb(hemp, "4,14,4.4 14,25,4.4 26,24,4.4"),
    at(-7, 4, hoop(dark(hemp, 0.15), 15, 20, 4.6), 1, 14),
    at(-1, 4, hoop(hemp, 15, 20, 4.6), 1, -8),
    line("12,0 15,-2; 12,7 16,6; 10,14 14,14; 5,20 8,23; -17,2 -14,5; -16,11 -12,12; -11,19 -8,19", 0.8),
    limb(hemp, "-9,-21,4 -8,-11,4; -4,-22,4 -3.6,-11,4; 1,-21,4 1,-11,4"),
  ],
  pick: (metal) => at(-9, 13, pick(metal), 1.7, 30),
  bomb: (shell = BLACK) => [
    limb(BONE, "6,-8,2.4 9,-17,2.2 17,-18,2"),
    at(5, -7, box(GREY, -5, -4, 10, 8), 1, 24),
    oval(shell, -3, 10, 18.6),
    line("4,-2 9,2 11,8", 2.4, pale(shell, 0.7)),
    star(ORANGE, 19, -19, 3.6, 8, 7),
    dots(FLAME, "19,-19,2.8"),
  ],
  key: (metal = GOLD) =>
    at(
      0,
      0,
      [
        join(
          limb(metal, "0,-9,5 0,29,5"),
          poly(metal, "0,15 12,15 12,19 8,19 8,23 12,23 12,27 0,27"),
          at(0, -19, hoop(metal, 9.4, 9.4, 5.4)),
        ),
        limb(metal, "-4,-4,3.4 4,-4,3.4"),
        oval(RED, 0, -28.6, 2.6),
      ],
      1,
      -45,
    ),
  coins: (metal = GOLD) => [
    stack(metal, 0, 8),
    stack(metal, -17, 4),
    stack(metal, 17, 5),
    oval(metal, 2, 19, 9.6),
    flat(star(dark(metal), 2, 19, 2.6, 6, 5)),
    sparkle(17, -12, 6),
    sparkle(-17, -4, 4),
  ],
  gem: (colour = TEAL) => [at(0, 3, jewel(colour), 2.5), sparkle(15, -16, 7), sparkle(-17, 15, 4, pale(colour))],
  ring: (stone = RED) => [
    at(0, 11, hoop(GOLD, 14, 14, 6)),
    poly(GOLD, "-10,-10 10,-10 6,0 -6,0"),
    at(0, -13, jewel(stone), 1.15),
    sparkle(15, -19, 5),
  ],
  amulet: (stone = VIOLET) => [
    limb(LEATHER, "0,0,2 -13,-12,2 -13,-24,2 0,-27,2 13,-24,2 13,-12,2 0,0,2"),
    star(GOLD, 0, 11, 12.6, 18, 8),
    oval(stone, 0, 11, 8.6),
    sparkle(3, 8, 4.6),
  ],
  crown: (metal = GOLD) => [
    blob(RED, "-19,14! -15,-4 0,-9 15,-4 19,14!"),
    poly(metal, "-21,22 -26,-6 -12,7 0,-14 12,7 26,-6 21,22"),
    pair(oval(WHITE, 26, -8, 3)),
    oval(WHITE, 0, -16, 3.4),
    limb(metal, "-20,23,6 0,25,6 20,23,6"),
    at(0, 11, jewel(RED), 0.6),
    pair(oval(TEAL, 14, 15, 2.6)),
  ],
  scroll: (paper = "#f0dfb2") =>
    at(
      0,
      0,
      [
        blob(paper, "-17,-20! 17,-20! 16,0 18,20! -16,20! -18,0"),
        limb(WOOD, "-24,-21,4 24,-21,4; -23,21,4 25,21,4"),
        limb(paper, "-16,-21,8 16,-21,8; -15,21,8 17,21,8"),
        line(
          "-11,-11 -5,-12 2,-10.6 10,-11.6; -11,-5 -4,-6 3,-4.6 10,-5.6; -11,1 -6,0 0,1; -11,7 -7,6 -3,7",
          1.1,
          LEATHER,
        ),
        star(RED, 8, 8, 4.4, 5.4, 9),
      ],
      1,
      -8,
    ),
  bell: (metal = GOLD) =>
    at(
      0,
      0,
      [
        at(0, -21, hoop(dark(metal), 4, 4, 3)),
        oval(dark(metal, 0.5), 2, 22, 5),
        blob(metal, "-22,17! -15,7 -12,-11 0,-18 12,-11 15,7 22,17!"),
        limb(metal, "-21,17,4.6 0,18.6,4.6 21,17,4.6"),
        line("-14,5 0,6.6 14,5; -12,-6 0,-5 12,-6", 0.9, dark(metal, 0.5)),
      ],
      1,
      10,
    ),
  cog: (metal = GOLD) => [
    join(
      [0, 45, 90, 135].map((degrees) =>
        at(0, 2, poly(metal, "-3.6,-25 3.6,-25 6,-16 6,16 3.6,25 -3.6,25 -6,16 -6,-16"), 1, degrees),
      ),
      oval(metal, 0, 2, 18.6),
    ),
    oval(dark(metal), 0, 2, 12),
    limb(metal, "-11,2,4 11,2,4; 0,-9,4 0,13,4"),
    oval(STEEL, 0, 2, 5),
    dots(VOID, "0,2,2"),
  ],
  chest: (wood = WOOD) => [
    box(wood, -25, 6, 50, 22),
    blob(wood, "-25,6! -23,-7 -15,-13! 15,-13! 23,-7 25,6!"),
    line("-25,14 25,14; -25,21 25,21; -23,-4 23,-4", 0.8, dark(wood, 0.55)),
    pair(blob(GOLD, "14,28! 14,4 11,-13! 16,-13! 20,-4 20.6,28!"), dots(INK, "17,12,0.8 17,23,0.8 16,-3,0.8")),
    box(GOLD, -26, 3.6, 52, 3.6),
    blob(GOLD, "-5.6,1! 5.6,1! 5,12 0,16! -5,12"),
    flat(oval(VOID, 0, 6.6, 2), poly(VOID, "0,6 1.6,12 -1.6,12")),
    sparkle(22, -13, 5),
  ],
};
