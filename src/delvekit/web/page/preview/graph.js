// An adventure's places as boxes, and the ways between them as lines.

import { el, svg } from "../dom.js";
import { keyOf } from "./messages.js";

/** @import { Pair } from "../messages.js" */
/** @import { Graph, Link } from "./messages.js" */

const BOX = { width: 128, height: 46 };
const PITCH = { x: 164, y: 96 };
const LETTERS_ACROSS = 18;
const MOST_ACROSS = 6;

/**
 * @param {Graph} graph
 * @param {(key: string) => { name: string, mark: string }} about
 * @param {(key: string) => void} choose
 */
export function drawGraph(graph, about, choose) {
  const squares = laidOut(graph);
  /** @type {(source: string[]) => Pair} */
  const centre = (source) => {
    const [x, y] = squares.get(keyOf(source)) ?? [0, 0];
    return [x * PITCH.x, y * PITCH.y];
  };
  const points = graph.nodes.map(({ source }) => centre(source));
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(0, ...xs) - PITCH.x / 2, Math.min(0, ...ys) - PITCH.y / 2];
  const [width, height] = [Math.max(0, ...xs) + PITCH.x / 2 - left, Math.max(0, ...ys) + PITCH.y / 2 - top];
  const links = graph.links.filter(({ start, end }) => squares.has(keyOf(start)) && squares.has(keyOf(end)));
  const ways = links.map((link) => way(link, centre(link.start), centre(link.end)));
  const boxes = graph.nodes.map(({ source }) => box(keyOf(source), centre(source), about(keyOf(source)), choose));
  const viewBox = `${left} ${top} ${width} ${height}`;
  const picture = svg("svg", { viewBox, width, role: "group", "aria-label": graph.title }, ways, boxes);
  picture.style.minWidth = `${width * 0.7}px`;
  const name = (/** @type {string[]} */ source) => about(keyOf(source)).name;
  const words = links.map(({ start, end, label, one_way }) =>
    el("li", {}, `${name(start)} ${one_way ? "to" : "and"} ${name(end)}${label && `: ${label}`}`),
  );
  return el(
    "div",
    { class: "graph" },
    el("div", { class: "scroller" }, picture),
    el("details", { class: "in-words" }, el("summary", {}, "The ways in words"), el("ul", {}, words)),
  );
}

/**
 * A place with no square of its own goes in a row by its distance from the first, under all that have one.
 * @param {Graph} graph
 * @returns {Map<string, Pair>}
 */
function laidOut({ nodes, links }) {
  /** @type {Map<string, Pair>} */
  const squares = new Map(nodes.flatMap(({ source, at }) => (at ? [[keyOf(source), at]] : [])));
  const waiting = new Set(nodes.map(({ source }) => keyOf(source)).filter((key) => !squares.has(key)));
  const pairs = links.flatMap(({ start, end, one_way }) => {
    const pair = [keyOf(start), keyOf(end)];
    return one_way ? [pair] : [pair, [pair[1], pair[0]]];
  });
  const linked = new Set(pairs.flat());
  let y = Math.max(-1, ...[...squares.values()].map(([, down]) => down));
  /** @type {string[]} */
  let row = [...squares.keys()];
  while (waiting.size) {
    const onward = row.flatMap((key) => pairs.filter(([from, to]) => from === key && waiting.has(to)));
    const nextRoot = [...waiting].filter((key) => linked.has(key)).slice(0, 1);
    row = [onward.map(([, to]) => to), nextRoot, [...waiting]].find((keys) => keys.length) ?? [];
    row = [...new Set(row)];
    for (const [n, key] of row.entries()) {
      const across = Math.min(MOST_ACROSS, row.length - n + (n % MOST_ACROSS));
      if (n % MOST_ACROSS === 0) y += 1;
      squares.set(key, [(n % MOST_ACROSS) - (across - 1) / 2, y]);
      waiting.delete(key);
    }
  }
  return squares;
}

/**
 * A way to a place that is not next door bows out, so that it does not hide behind those between.
 * @param {Link} link
 * @param {Pair} from
 * @param {Pair} to
 */
function way({ label, one_way }, [x1, y1], [x2, y2]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const length = Math.hypot(dx, dy) || 1;
  const isFar = dy ? Math.abs(dy) > PITCH.y : Math.abs(dx) > PITCH.x;
  const bow = isFar ? (dy ? BOX.width * 1.2 : BOX.height * 1.6) : one_way ? 20 : 0;
  const [bx, by] = [(-dy / length) * bow, (dx / length) * bow];
  const [mx, my] = [x1 + dx / 2 + bx / 2, y1 + dy / 2 + by / 2];
  const turned = `translate(${mx} ${my}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return svg(
    "g",
    { class: isFar ? "way far" : "way", "aria-hidden": "true" },
    svg("path", { d: `M${x1} ${y1}Q${x1 + dx / 2 + bx} ${y1 + dy / 2 + by} ${x2} ${y2}` }),
    one_way && svg("path", { class: "arrow", d: "M7 0-6 6v-12z", transform: turned }),
    label && svg("text", { x: mx, y: my + (one_way ? -11 : 0) }, svg("title", {}, label), lines(label)[0]),
  );
}

/**
 * @param {string} key
 * @param {Pair} centre
 * @param {{ name: string, mark: string }} about
 * @param {(key: string) => void} choose
 */
function box(key, [x, y], { name, mark }, choose) {
  const shown = lines(name);
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    choose(key);
  };
  return svg(
    "a",
    { href: `#${key}`, class: `node ${mark}`, "aria-label": `${name}${mark && `, which has a ${mark}`}`, onclick },
    svg("title", {}, name),
    svg("rect", { x: x - BOX.width / 2, y: y - BOX.height / 2, ...BOX, rx: 7 }),
    shown.map((line, n) => svg("text", { x, y: y + (n - (shown.length - 1) / 2) * 16 }, line)),
  );
}

/**
 * At most two lines that fit a box.
 * @param {string} words
 */
function lines(words) {
  const all = words.match(new RegExp(`\\S.{0,${LETTERS_ACROSS - 1}}(?=\\s|$)|\\S{${LETTERS_ACROSS}}`, "g")) ?? [];
  return all.length > 2 ? [all[0], `${all[1]}…`] : all;
}
