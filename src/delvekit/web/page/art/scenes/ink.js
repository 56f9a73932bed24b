// A duel with a dragon, among chambers drawn on a page.

import { mix } from "../colours.js";
import { actor, disc, scatter, shape, stroke, times, wash } from "./scenery.js";

const [INK, WASH, PAPER, RED] = ["#1b2650", "#6480b8", "#f8f0da", "#c22f2c"];

/** A colour as two inks can show it: reds stay red, and the rest become a wash of blue-black. @param {string} colour */
function inked(colour) {
  const [red, green, blue] = [1, 3, 5].map((place) => Number.parseInt(colour.slice(place, place + 2), 16));
  if (red > 1.75 * green && red > 1.5 * blue && green < 1.25 * blue) return mix(INK, RED, Math.min(1, red / 190));
  const light = Math.max(0, Math.min(2, (0.3 * red + 0.6 * green + 0.1 * blue - 40) / 78));
  return light < 1 ? mix(INK, WASH, light) : mix(WASH, PAPER, light - 1);
}

const CHAMBERS = [
  "M150 70h40V52h170l24 24v108l-14 14H150Z",
  "M26 46h72v56H26Z",
  "M34 142h74v58H34Z",
  "M408 36h54v56h-54Z",
  "M410 140h52v60h-52Z",
  "M54 102h16v40H54Z",
  "M108 164h42v16h-42Z",
  "M384 162h26v16h-26Z",
  "M428 92h16v48h-16Z",
  "M54 0h16v46H54Z",
  "M226 198h18v42h-18Z",
  "M98 60h26V0h16v76H98Z",
].join("");

/** @param {import("./scenery.js").Paints} paints */
export function ink(paints) {
  const drawn = { recolour: inked };
  const page = [
    wash(paints.around(240, 110, 300, "0.3 #f3e8ca, 1 #dcc594")),
    stroke(times(40, (n) => `M${n * 12} 0v240M0 ${n * 12}h480`).join(""), "#6f8fbf", 0.4, { opacity: 0.4 }),
  ];
  const plan = [
    stroke(CHAMBERS, INK, 15, { opacity: 0.1 }),
    stroke(CHAMBERS, INK, 13, { "stroke-dasharray": "0.7 2.2 0.5 1.7 0.9 2.6", "stroke-linecap": "butt" }),
    stroke(CHAMBERS, INK, 4.6),
    shape(CHAMBERS, PAPER),
    stroke(
      times(12, (n) => `M${168 + n * 18} 72v124`).join("") + times(7, (n) => `M152 ${80 + n * 18}h230`).join(""),
      INK,
      0.4,
      { opacity: 0.25 },
    ),
    stroke(times(6, (n) => `M55 ${8 + n * 6}h14M227 ${206 + n * 6}h16`).join(""), INK, 1),
    shape("M124 162h6v20h-6ZM426 112h20v6h-20ZM394 160h6v20h-6Z", RED, { stroke: INK, "stroke-width": 1.2 }),
    stroke("M62 44v10M62 98v48q0 2-4 4M92 172h72", RED, 1.8, { "stroke-dasharray": "1 4.5" }),
    actor("key", 62, 96, 0.62, drawn),
    actor("wight", 68, 197, 0.76, drawn),
    actor("crown", 435, 84, 0.68, drawn),
    actor("chest", 436, 181, 0.66, drawn),
  ];
  const duel = [
    stroke(times(26, (n) => `M${166 + n * 8} ${189 + scatter(n) * 3}l7-4`).join(""), INK, 0.8),
    actor("dragon", 312, 190, 2.3, { facingLeft: true, ...drawn }),
    shape(
      "M256 92q-16-8-30-2l5-9q-20 2-27 14l-4-8q-10 12-6 24l-9-3q6 12 18 12l-3 7q14 0 22-10l3 7q10-8 12-18q10-2 19-8Z",
      RED,
      { stroke: INK, "stroke-width": 1.8 },
    ),
    shape("M252 95q-18-2-30 5l1-6q-14 8-15 20q10 0 16-7l2 5q8-12 26-17Z", PAPER),
    actor("duellist", 190, 189, 1.08, drawn),
  ];
  const blots = [
    [16, 216, 7],
    [27, 226, 2.4],
    [8, 203, 1.6],
    [396, 18, 4],
    [404, 12, 1.4],
    [160, 26, 2],
  ].map(([x, y, r]) => disc(x, y, r, INK));
  const quill = [
    shape("M352 222q52-26 128-22v30q-70 14-128-8Z", "#000", { opacity: 0.14 }),
    shape("M366 214q34-26 80-28l-6 8 18-9 24-1v24l-22 6 4-7-18 10q-44 6-80-3Z", PAPER, {
      stroke: INK,
      "stroke-width": 1.6,
    }),
    stroke(times(11, (n) => `M${382 + n * 9} ${210 - n * 1.6}l12-9`).join(""), INK, 0.6),
    stroke("M338 221q70-18 144-26", INK, 2),
    stroke("M338 221q-16 8-24 0t-18 0-22-2", RED, 1.6),
  ];
  return [page, plan, duel, blots, quill, paints.vignette("#6b4a1c", 0.3)];
}
