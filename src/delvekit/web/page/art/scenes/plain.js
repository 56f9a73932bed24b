// A door ajar, with light behind it.

import { actor, masonry, motes, shadow, shape, stroke, wash } from "./scenery.js";

/** @param {import("./scenery.js").Paints} paints */
export function plain(paints) {
  const opening = "M214 182V96a40 40 0 0 1 80 0v86Z";
  const edged = { stroke: "#17141f", "stroke-width": 1.6 };
  const wall = [
    wash(paints.around(250, 125, 270, "0 #8a7a78, 0.45 #454560, 1 #1a1a2c")),
    stroke(masonry(-10, 2, 17, 12, 30), "#17141f", 1, { opacity: 0.5 }),
    stroke(opening, "#17141f", 25),
    stroke(opening, "#a59a94", 22, { "stroke-dasharray": "16 1.6", "stroke-linecap": "butt" }),
    shape(opening, paints.around(232, 140, 100, "0 #fffdf0, 0.5 #ffe08a, 1 #f0a03c"), edged),
  ];
  const floor = [
    shape("M0 182h480v58H0Z", paints.down(182, 240, "0 #3e3a50, 1 #191826"), edged),
    shape("M214 182h42l24 58H90Z", paints.down(182, 240, "0 #ffe9a8 0.95, 1 #f0a03c 0.15")),
    stroke("M0 196h480M0 217h480M120 182 40 240M190 182l-36 58M320 182l44 58M390 182l84 58", "#17141f", 0.9, {
      opacity: 0.5,
    }),
  ];
  const door = [
    shape("M294 182V96q-4-40-44-46v142Z", paints.down(50, 190, "0 #8a5630, 1 #573420"), edged),
    stroke("M262 54v135M274 61v125M285 73v111", "#2c1a16", 1),
    stroke("M251 51v140", "#ffd98a", 2),
    stroke("M260 92l34 6M260 166l34-4", "#272334", 5),
    stroke("M260 126a5 6 0 1 0 .1 0", "#f0bd42", 2),
  ];
  return [
    wall,
    floor,
    paints.light(232, 128, 120, "#ffe08a", 0.55),
    door,
    [128, 376].map((x) => [paints.light(x, 78, 56, "#ffb85c"), actor("torch", x, 112, 0.78, { lean: -10 })]),
    shadow(170, 194, 24),
    actor("person", 174, 195, 1.3),
    shadow(350, 192, 16),
    actor("rat", 350, 193, 0.5, { facingLeft: true }),
    motes(22, "#fff3c4", [190, 70, 60, 110]),
    paints.vignette("#0b0a14", 0.7),
  ];
}
