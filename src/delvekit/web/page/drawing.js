// @ts-nocheck
// A scene as SVG: rooms with walls and doors, touching tiles, or hexes.

import { svg } from "./dom.js";

export const SIZE = 64;
export const SMALL = ["plan", "tiles"]; // grids whose cells are shown small
const HALF = SIZE / 2;
const HEX = HALF / Math.cos(Math.PI / 6);

// Tokens with one of these glyphs get a picture. Any other glyph is written on a medallion.
const PICTURES = {
  "@": "M0-11c1 4 6 5 6 10a6 5.5 0 0 1-12 0c0-2 1.5-3 2.3-5 .7.8 1.4 1.5 1.4 3C-.8-4.5 0-8 0-11zM-4 5h8l-2.5 2.5-.5 4h-2l-.5-4z",
  "&": "M0-9a8.5 8 0 0 1 6 13.5V9H3.5V6.5h-2V9h-3V6.5h-2V9H-6V4.5A8.5 8 0 0 1 0-9zM-3.6-2.5a2.3 2.3 0 1 0 .01 0zM3.6-2.5a2.3 2.3 0 1 0 .01 0z",
  ">": "M-8-7h5v4.5h5.5V2H8v6H-8z",
  "<": "M8-7H3v4.5h-5.5V2H-8v6H8z",
  "!": "M0-10 10 7h-20zM-1.2-4v6h2.4v-6zM-1.2 3.3v2.2h2.4V3.3z",
  "*": "M0-10 2.8-2.8 10 0 2.8 2.8 0 10-2.8 2.8-10 0-2.8-2.8z",
};

export function centre(grid, x, y) {
  return grid === "hexes" ? [(x + y / 2) * SIZE, y * HEX * 1.5] : [x * SIZE, y * SIZE];
}

export function medallion({ glyph, role }) {
  const face = PICTURES[glyph] ? svg("path", { d: PICTURES[glyph] }) : svg("text", {}, glyph);
  return svg("g", { class: `token ${role}` }, svg("circle", { r: 14 }), face);
}

export function swatch(symbol, grid) {
  return grid === "rooms" ? room({ x: 0, y: 0, mark: "", edges: ["wall", "door", "wall", "door"] }, symbol) : tile({}, symbol, grid);
}

export function drawScene(scene) {
  const symbols = Object.fromEntries(scene.legend.map((symbol) => [symbol.kind, symbol]));
  const at = ({ x, y }) => `translate(${centre(scene.grid, x, y)})`;
  const minor = (token) => scene.grid === "rooms" && symbols[token.kind].glyph === "*";
  const openings = scene.cells.some((cell) => cell.edges.includes("open"));
  const crowds = new Map();
  for (const token of scene.tokens) crowds.set(`${token.x},${token.y}`, [...(crowds.get(`${token.x},${token.y}`) ?? []), token]);

  const cells = scene.cells.map((cell, index) => {
    const crowd = crowds.get(`${cell.x},${cell.y}`) ?? [];
    const shape = scene.grid === "rooms" ? room(cell, symbols[cell.terrain], crowd.length > 0 && !minor(crowd.at(-1)), openings) : tile(cell, symbols[cell.terrain], scene.grid);
    const live = cell.action ? "cell live next" : cell.place ? "cell live" : "cell";
    const title = svg("title", {}, [cell.label, ...crowd.map((token) => token.label)].join(" · "));
    return svg("g", { class: live, transform: at(cell), "data-cell": index }, title, shape, outline(scene.grid, "target"));
  });
  const tokens = [...crowds.values()].map((crowd) => {
    const spots = ["translate(15,14) scale(.62)", "translate(-15,14) scale(.62)", "translate(15,-14) scale(.62)"];
    const [top, ...rest] = crowd.toReversed();
    const small = rest.slice(0, spots.length).map((token, n) => svg("g", { transform: spots[n] }, medallion(symbols[token.kind])));
    const big = svg("g", { transform: SMALL.includes(scene.grid) ? "scale(1.9)" : minor(top) ? spots[0] : null }, medallion(symbols[top.kind]));
    return svg("g", { class: "crowd", transform: at(top) }, big, small);
  });
  const walls = scene.grid === "plan" && scene.cells.map((cell) => svg("g", { class: "crowd", transform: at(cell) }, sides(cell)));
  const [x, y] = centre(scene.grid, ...scene.focus);
  const glow = svg("circle", { class: "glow", cx: x, cy: y, r: SIZE * 2.6 });
  return svg("g", { class: scene.grid }, cells, walls, glow, tokens);
}

function outline(grid, kind) {
  if (grid !== "hexes") return svg("rect", { class: kind, x: -HALF, y: -HALF, width: SIZE, height: SIZE });
  const corners = [0, 1, 2, 3, 4, 5].map((n) => [HEX * Math.sin((n * Math.PI) / 3), HEX * Math.cos((n * Math.PI) / 3)]);
  return svg("polygon", { class: kind, points: corners.join(" ") });
}

function tile(cell, { role, glyph }, grid) {
  if (glyph === "^" && grid === "tiles") {
    return svg("g", {}, outline(grid, "ground floor"), svg("path", { class: "spikes", d: "M-32 32l8-34 8 34 8-34 8 34 8-34 8 34 8-34 8 34z" }));
  }
  const written = cell.mark || (grid === "hexes" || !["floor", "solid"].includes(role) ? glyph.trim() : "");
  return svg("g", {}, outline(grid, `ground ${role}`), written && svg("text", { class: "mark" }, written));
}

// A plan's walls go over all of its squares.
function sides(cell) {
  return cell.edges.map(
    (edge, side) =>
      edge !== "open" &&
      svg("g", { transform: `rotate(${side * 90})` }, svg("path", { class: "side", d: `M${-HALF} ${-HALF}h${SIZE}` }), edge !== "wall" && svg("path", { class: "door", d: "M-15-41h30v18h-30z" })),
  );
}

// Each shape is drawn twice, first thick for the walls and then filled for the floor, so that doorways open through.
// A passage shows its doors only on a map that has `openings` too.
function room(cell, { role, glyph }, occupied, openings) {
  if (role === "unknown") return svg("g", { class: "fog" }, svg("circle", { r: 25 }), svg("text", {}, glyph));
  const turned = (side, props) => svg("path", { transform: `rotate(${side * 90})`, ...props });
  const open = cell.edges.flatMap((edge, side) => (edge === "wall" ? [] : [[edge, side]]));
  const body = role === "path" ? "M-10-10h20v20h-20z" : role === "rough" ? cave(cell) : "M-23-23h46v46h-46z";
  const shapes = (kind) =>
    svg("g", { class: kind }, svg("path", { d: body }), open.map(([, side]) => turned(side, { d: `M-8 0V${-HALF}h16V0z` })));
  const sills = open.map(([edge, side]) =>
    turned(side, edge === "one-way" ? { class: "one-way", d: "M-6-25 0-35 6-25z" } : { class: "sill", d: "M-8-35h16v6h-16z" }),
  );
  const doors = open.map(([edge, side]) => edge === "door" && (role === "floor" || openings) && turned(side, { class: "door", d: "M-8-26.5h16v4h-16z" }));
  const aside = occupied ? { class: "mark aside", x: -16, y: -16 } : { class: "mark" };
  return svg("g", {}, shapes("walls"), shapes("floor"), sills, doors, svg("text", aside, cell.mark));
}

// A ragged outline that is always the same for a square.
function cave({ x, y }) {
  const corner = (_, n) => {
    const radius = 22 + Math.abs(Math.sin(x * 12.9 + y * 78.2 + n * 37.7)) * 5.5;
    return [radius * Math.cos((n * Math.PI) / 7), radius * Math.sin((n * Math.PI) / 7)].map((value) => value.toFixed(1));
  };
  return `M${Array.from({ length: 14 }, corner).join(" ")}z`;
}
