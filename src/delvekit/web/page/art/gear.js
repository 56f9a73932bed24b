// Things that are held. Each points up, with the hand at its origin.

import {
  BLACK,
  BLUE,
  BONE,
  dark,
  FLAME,
  GOLD,
  ICE,
  LEATHER,
  ORANGE,
  pale,
  RED,
  STEEL,
  WHITE,
  WOOD,
} from "./colours.js";
import { at, blob, box, dots, flat, glow, limb, line, oval, poly, star } from "./pen.js";

/** Its foot is at the origin. */
export const flame = (colour = ORANGE) => [
  blob(colour, "0,1 -5,-2 -6,-7 -4.5,-12! -2.5,-9.5! -1,-14 2,-18! 2.5,-13 4,-10! 6,-12! 6.5,-6 5,-1.5"),
  flat(blob(colour === ORANGE ? FLAME : pale(colour, 0.7), "0,0 -3,-2.5 -2.5,-6 0.5,-11! 1.8,-6.5 3.4,-3")),
];

/** @type {(x: number, y: number, size: number, colour?: string) => import("./pen.js").Part} */
export const sparkle = (x, y, size, colour = WHITE) => flat(star(colour, x, y, size * 0.28, size, 4));

export const sword = (metal = STEEL) => [
  poly(metal, "-2.3,-5 -2.9,-24 0,-30 2.9,-24 2.3,-5"),
  line("0,-7 0,-23", 0.6, dark(metal, 0.45)),
  limb(LEATHER, "0,-4,2.4 0,4,2.4"),
  limb(GOLD, "-6,-6,2 0,-4.4,2.6 6,-6,2"),
  oval(GOLD, 0, 5, 1.9),
];

export const dagger = (metal = STEEL) => [
  blob(metal, "-2,-4! -2.4,-11 2,-19! 2.8,-11 2,-4!"),
  limb(LEATHER, "0,-3,2.4 0,4,2.4"),
  limb(GOLD, "-3.8,-4.4,1.6 3.8,-3.4,1.6"),
  oval(RED, 0, 4.6, 1.6),
];

export const rapier = () => [limb(STEEL, "0,-3,1.8 0,-31,0.5"), blob(GOLD, "-4.5,-2! -3,-5.5 3,-5.5 4.5,-2!")];

export const axe = (metal = STEEL) => [
  limb(WOOD, "0,9,2.6 0,-24,2.4"),
  blob(metal, "-2,-21! 3,-21.5 8,-27! 12,-18 8,-8! 3,-14.5 -2,-15! -7,-18!"),
  line("7.6,-23.5 9.4,-18 7.6,-11.5", 0.6, dark(metal)),
  line("-1.2,3 1.2,2; -1.2,6 1.2,5", 0.7),
];

export const hammer = (metal = STEEL) => [
  limb(WOOD, "0,9,2.6 0,-24,2.6"),
  box(metal, -8, -23, 16, 10),
  box(dark(metal, 0.15), -10, -23.6, 3.4, 11.2),
  box(dark(metal, 0.15), 6.6, -23.6, 3.4, 11.2),
  box(GOLD, -2, -23, 4, 10),
  line("-1.2,3 1.2,2; -1.2,6 1.2,5", 0.7),
];

export const spear = (metal = STEEL) => [
  limb(WOOD, "0,22,2 0,-24,2"),
  blob(RED, "0,-23! 5,-21 8,-16! 4,-17.5! 3,-14! 0,-19!"),
  blob(metal, "0,-22! -3.4,-27 0,-37! 3.4,-27"),
];

export const club = () => [
  poly(STEEL, "-3,-23 -9,-22 -3,-18; 4,-22 10,-19 4,-17; 2,-14 8,-11 2,-10"),
  limb(WOOD, "0,5,3 0,-8,4.6 0.5,-21,10"),
  line("-1,-22 -1.5,-17; 2,-17 1,-12", 0.7),
];

export const bow = (wood = WOOD) => [
  line("-6,-19 -6,19", 0.7),
  limb(wood, "-5,-22,1.2 -5.6,-18,1.8 -0.5,-10,2.6 0.6,0,3 -0.5,10,2.6 -5.6,18,1.8 -5,22,1.2"),
];

export const arrow = () => [
  poly(RED, "0,6 -2.6,9 -2.6,14 0,12 2.6,14 2.6,9"),
  limb(BONE, "0,12,1.1 0,-12,1.1"),
  poly(STEEL, "-2.6,-11 0,-17 2.6,-11"),
];

export const staff = (light = ICE) => [
  glow(light, 0, -25, 9),
  limb(WOOD, "0,22,2 0.4,0,2.4 -0.4,-16,2.6 -4.6,-22,2.4 -4.6,-28,1.8 -1,-31.5,0.8; 0,-16,2.4 4,-20,1.8 5,-25,0.8"),
  oval(light, 0, -25, 3.6),
  dots(WHITE, "1,-26,1.3"),
];

export const torch = (fire = ORANGE) => [
  glow(fire === ORANGE ? GOLD : fire, 0, -17, 11),
  limb(WOOD, "0,7,2.2 0,-8,3.4"),
  at(0, -10, flame(fire)),
  poly(LEATHER, "-3.6,-11 3.6,-11 2.4,-6 -2.4,-6"),
];

export const pick = (metal = STEEL) => [
  limb(WOOD, "0,9,2.6 0,-22,2.4"),
  limb(metal, "-12,-14,0.5 -6,-18.4,3 0,-19.5,4.2 6,-18.4,3 12,-14,0.5"),
  box(dark(metal), -1.8, -22, 3.6, 5.4),
];

/** It hangs below the hand. */
export const lantern = (metal = BLACK) => [
  glow(GOLD, 0, 10, 9),
  line("-2.5,4 -2.5,0.5 0,-1 2.5,0.5 2.5,4", 1.1),
  poly(FLAME, "-4.6,6 4.6,6 3.6,15 -3.6,15"),
  flat(blob(ORANGE, "0,14 -1.6,12 0,8! 1.6,12")),
  line("-2.4,6 -2,15; 2.4,6 2,15", 0.4),
  poly(metal, "-5.6,6 -2,3 2,3 5.6,6; -4.6,15 4.6,15 4.6,16.6 -4.6,16.6"),
];

export const shield = (field = BLUE) => [
  blob(STEEL, "-8,-8! 0,-9.5! 8,-8! 7,3 0,11! -7,3"),
  blob(field, "-6,-6.4! 0,-7.4! 6,-6.4! 5.2,2.2 0,8.4! -5.2,2.2"),
  flat(star(field === GOLD ? RED : GOLD, 0, -0.6, 1.9, 5.2, 4)),
];

export const buckler = (field = WOOD) => [
  oval(STEEL, 0, 0, 8),
  oval(field, 0, 0, 6),
  line("-3,-5 -3,5; 3,-5 3,5", 0.5),
  oval(STEEL, 0.3, 0, 2),
];
