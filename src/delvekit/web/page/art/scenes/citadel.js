// A party in ranks meets a minotaur, in a maze of cold stone under a crimson sky.

import { actor, disc, masonry, motes, shadow, shape, stroke, times, wash } from "./scenery.js";

/** Path data for a wall with battlements. @type {(x: number, top: number, merlons: number, size: number) => string} */
const rampart = (x, top, merlons, size) =>
  `M${x} 240V${top}${`h${size}v${size * 0.7}h${size}v${-size * 0.7}`.repeat(merlons)}h${size}V240Z`;

/** @param {import("./scenery.js").Paints} paints */
export function citadel(paints) {
  const edged = { stroke: "#15131f", "stroke-width": 1.2 };
  /** @param {number} x */
  const banner = (x) => [
    shape(`M${x - 10} 58h20v54l-10-9-10 9Z`, "#b3202f", edged),
    stroke(`M${x - 13} 58h26`, "#e5b04a", 2),
    stroke(`M${x - 6} 88V72h12v12h-8v-8h4v4M${x - 6} 88h12`, "#e5b04a", 1.3),
  ];
  const sky = [
    wash(paints.down(0, 110, "0 #2a0a1c, 0.6 #a51f30, 1 #f0603c")),
    paints.light(196, 50, 90, "#ff9a5c"),
    disc(196, 50, 25, "#ffd7ae"),
  ];
  const maze = [
    shape(rampart(0, 62, 60, 4) + rampart(70, 36, 2, 4) + rampart(140, 48, 2, 3) + rampart(232, 40, 2, 4), "#7c2236"),
    shape(
      rampart(-4, 76, 12, 5) + rampart(142, 72, 6, 5) + rampart(226, 78, 12, 5),
      paints.down(70, 130, "0 #54263f, 1 #a23040"),
    ),
    shape(
      rampart(40, 94, 5, 6) + rampart(128, 98, 3, 6) + rampart(196, 92, 8, 6),
      paints.down(90, 160, "0 #3a3450, 1 #6c3048"),
    ),
    shape("M106 100l22 8v60h-22ZM170 104l26-6v70h-26Z", "#25192e"),
    stroke(masonry(40, 102, 5, 9, 13) + masonry(128, 106, 3, 8, 14) + masonry(196, 100, 6, 9, 14), "#1d1828", 0.6, {
      opacity: 0.5,
    }),
  ];
  const gate = "M296 172V92a56 56 0 0 1 112 0v80Z";
  const walls = [
    shape(rampart(262, 10, 11, 10) + rampart(-8, 30, 3, 9), paints.down(10, 170, "0 #2d3148, 1 #59607c"), edged),
    stroke(masonry(262, 24, 10, 14, 22) + masonry(-11, 42, 3, 12, 22), "#191a2a", 0.8, { opacity: 0.6 }),
    stroke(gate, "#15131f", 17),
    stroke(gate, "#7c819c", 14, { "stroke-dasharray": "13 1.5", "stroke-linecap": "butt" }),
    shape(gate, paints.around(352, 150, 120, "0 #ffb060, 0.4 #e03a34, 1 #4a0c20"), edged),
    stroke("M310 56v10M324 44v20M338 38v24M352 36v26M366 38v24M380 44v20M394 56v10M314 52h76", "#20101c", 2.6),
    banner(26),
    banner(446),
  ];
  const floor = [
    shape("M0 162h480v78H0Z", paints.around(340, 165, 330, "0 #c4483f, 0.3 #64485e, 0.7 #383c55, 1 #202338"), edged),
    stroke(
      `M0 170h480M0 182h480M0 199h480M0 222h480${times(19, (n) => `M${n * 28 - 12} 162L${n * 64 - 336} 240`).join("")}`,
      "#15131f",
      0.8,
      { opacity: 0.55 },
    ),
  ];
  /** @type {[string, number, number, number][]} */
  const ranks = [
    ["wizard violet", 84, 172, 0.98],
    ["elf", 136, 172, 0.98],
    ["warrior", 192, 174, 1],
    ["archer", 62, 195, 1.1],
    ["dwarf", 152, 197, 1.05],
    ["knight", 226, 196, 1.18],
  ];
  return [
    sky,
    maze,
    walls,
    floor,
    paints.light(102, 118, 30, "#a5dcee"),
    ranks.map(([who, x, y, scale]) => [shadow(x, y - 1, 20), actor(who, x, y, scale)]),
    shadow(350, 193, 56),
    actor("minotaur", 348, 195, 2.45, { facingLeft: true }),
    motes(26, "#ffb070", [250, 30, 210, 140]),
    paints.vignette("#0c0612", 0.7),
  ];
}
