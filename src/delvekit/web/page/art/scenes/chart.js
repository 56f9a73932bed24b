// A party on a ridge at dawn, above a wilderness of hexes and a far tower.

import { mix } from "../colours.js";
import { actor, disc, scatter, shadow, shape, stroke, times, wash } from "./scenery.js";

const HORIZON = 78;
const HAZE = "#f3dc96";
const [LAKE, WOOD, HILL] = ["#4fa6b8", "#3f8046", "#9c9a52"];
const TERRAIN = [WOOD, "#7db44e", "#d2b94e", WOOD, "#93c257", HILL, "#6aa648", LAKE];

/** Where a point of the plain appears, and at what size. @type {(across: number, away: number) => number[]} */
function seen(across, away) {
  const size = 260 / (away + 6);
  return [300 + across * size, HORIZON + size * 3.9, size];
}

/** One hex, with whatever stands on it. @type {(column: number, row: number) => Element[]} */
function hex(column, row) {
  const [across, away] = [(column + (row % 2) / 2) * Math.sqrt(3), row * 1.5];
  const [x, y, size] = seen(across, away);
  if (x < -size || x > 480 + size) return [];
  const terrain = TERRAIN[Math.floor(scatter(column * 13 + row * 7.3) * TERRAIN.length)];
  /** @param {string} colour */
  const hazy = (colour) => mix(colour, HAZE, Math.min(0.8, row / 17));
  const corners = times(6, (n) =>
    seen(across + Math.sin((n * Math.PI) / 3), away + Math.cos((n * Math.PI) / 3)).slice(0, 2),
  );
  const place = { transform: `translate(${x} ${y}) scale(${size / 20})` };
  const ground = shape(`M${corners.join(" ")}Z`, hazy(terrain), { stroke: "#fbf0bd", "stroke-width": size / 26 });
  if (terrain === WOOD) {
    return [
      ground,
      shape("M-13 1l5-14 5 14ZM2 0l5-15 5 15ZM-6 5l6-16 6 16Z", hazy("#1f5236"), place),
      shape("M-8-13l5 14h-4ZM7-15l5 15H8ZM0-11 6 5H1Z", hazy("#5c9a48"), place),
    ];
  }
  if (terrain === HILL)
    return [
      ground,
      shape("M-14 3-3-14 3-6 6-9 14 3Z", hazy("#6c6a58"), place),
      shape("M-3-14 3-6 6-9 14 3H1l-3-8Z", hazy("#e2c986"), place),
    ];
  return [
    ground,
    stroke(
      terrain === LAKE ? "M-9-1h8M1 2h8" : "M-7 1v-2M-5 1l1-2M6 3v-2M8 3l1-2",
      hazy(terrain === LAKE ? "#e6fbf2" : "#3f7038"),
      0.8,
      place,
    ),
  ];
}

/** @param {import("./scenery.js").Paints} paints */
export function chart(paints) {
  const rays = times(9, (n) => {
    const edges = [0, 0.14].map((spread) => [Math.cos, Math.sin].map((ratio) => -420 * ratio(0.1 + n * 0.35 + spread)));
    return `M330 92l${edges[0]}L${330 + edges[1][0]} ${92 + edges[1][1]}Z`;
  });
  const sky = [
    wash(paints.down(0, 112, "0 #2f7a80, 0.45 #a9c58e, 0.8 #fbd87c, 1 #ffb95c")),
    shape(rays.join(""), "#fff6c8", { opacity: 0.16 }),
    paints.light(330, 84, 120, "#fff6c8", 0.9),
    disc(330, 84, 22, "#fffbe2"),
    stroke("M30 44h70M60 51h74M396 40h60M376 47h50M204 60h54", "#fff3c9", 5, { opacity: 0.55 }),
    stroke("M262 48q4-4 7 0q3-4 7 0M282 38q3-3 5 0q2-3 5 0M246 36q3-3 5 0q2-3 5 0", "#2b4a40", 1),
    shape("M0 120V88l30-18 24 14 34-24 40 30 30-12 44 20 40-14 44 18 44-2 44-6 30-18 32 16 22-12 22 10v30Z", "#b5b784"),
    shape("M0 240V102l50-10 60 12 70-6 80 10 90-2 70-8 60 6v136Z", "#dcd08e"),
  ];
  const plain = times(15, (n) => times(36, (column) => hex(column - 22, 14 - n)));
  const tower = [
    actor("tower", 387, 106, 0.92, { recolour: (colour) => mix(colour, "#8a8a5c", 0.35) }),
    shape("M340 136l14-14 4-15 6-7 22-2 24 2 6 8 3 13 17 15q-48 10-96 0Z", "#667c54"),
    shape("M340 136l14-14 4-15 6-7 22-2-12 8-2 14-10 8-2 11Z", "#cfc678"),
    shape("M404 100h6l6 8 3 13 17 15-26 4-8-20Z", "#4e6648"),
    stroke("M386 100l8 8-14 8 14 10-10 8", "#f3dc96", 1.4),
    stroke("M226 204q66-8 58-30t42-24 56-14", "#b3302c", 2, { "stroke-dasharray": "4 4" }),
    actor("town", 330, 190, 0.6),
  ];
  const crest = "M0 168q60-8 120 2t96 10l14 6";
  const ridge = [
    shape(`${crest}-14 14 8 14-18 10 4 16H0Z`, paints.down(165, 240, "0 #3f5a3a, 1 #14261f"), {
      stroke: "#14201a",
      "stroke-width": 1.6,
    }),
    shape(`${crest}q-30 8-60 2t-70-2-100-2Z`, "#5f9a42"),
    stroke(crest, "#f3dc70", 1.8),
    stroke("M186 200l-10 14 6 12M130 204l-14 10M60 200l12 14-6 14", "#14201a", 1.2),
  ];
  /** @type {[string, number, number, number][]} */
  const party = [
    ["priest", 44, 176, 1],
    ["rogue", 92, 177, 1],
    ["wizard", 138, 181, 1.12],
    ["warrior", 190, 185, 1.18],
  ];
  return [
    sky,
    plain,
    paints.light(330, 104, 90, "#fff0b0", 0.5),
    tower,
    ridge,
    party.map(([who, x, y, scale]) => [shadow(x - 4, y - 1, 20, 0.3), actor(who, x, y, scale)]),
    paints.vignette("#10281e", 0.45),
  ];
}
