// The chance to win along a game, drawn: a line, the band of its intervals, and a numbered pin at each turning point.

import { svg } from "../dom.js";

/** @import { Findings, Point } from "../messages.js" */

const HEIGHT = 190;
const MARGIN = { left: 42, right: 14, top: 16, bottom: 24 };

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/**
 * @param {Findings} findings
 * @param {number} width In pixels, so that its words keep their size.
 * @returns {SVGElement}
 */
export function graph({ points, turning_points: turns, is_exact: isExact }, width) {
  const [first, last] = [points[0], points[points.length - 1]];
  const across = width - MARGIN.left - MARGIN.right;
  const x = (/** @type {number} */ move) => MARGIN.left + (across * (move - first.move)) / (last.move - first.move);
  const y = (/** @type {number} */ share) => MARGIN.top + (HEIGHT - MARGIN.top - MARGIN.bottom) * (1 - share);
  const line = (/** @type {Point[]} */ along, /** @type {"chance" | "low" | "high"} */ part) =>
    along.map((point) => `${x(point.move)},${y(point[part])}`).join(" ");
  const rules = [0, 0.5, 1].map((share) => [
    svg("path", { class: "rule", d: `M${MARGIN.left} ${y(share)}h${across}` }),
    svg("text", { x: MARGIN.left - 6, y: y(share), "text-anchor": "end" }, percent(share)),
  ]);
  const pins = turns.map(({ move, before, after }, index) =>
    svg(
      "g",
      { class: after.chance > before.chance ? "pin good" : "pin bad" },
      svg("polyline", { points: line([before, after], "chance") }),
      svg("circle", { cx: x(move - 0.5), cy: y((before.chance + after.chance) / 2), r: 10 }),
      svg("text", { x: x(move - 0.5), y: y((before.chance + after.chance) / 2), "text-anchor": "middle" }, index + 1),
    ),
  );
  const peak = points.reduce((best, point) => (point.chance > best.chance ? point : best));
  const label =
    `The chance to win begins at ${percent(first.chance)}, is highest at move ${peak.move} with ` +
    `${percent(peak.chance)}, and ends at ${percent(last.chance)} at move ${last.move}.`;
  return svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label },
    rules,
    svg("text", { x: MARGIN.left, y: HEIGHT - 9 }, `Move ${first.move}`),
    svg("text", { x: MARGIN.left + across, y: HEIGHT - 9, "text-anchor": "end" }, `Move ${last.move}`),
    !isExact &&
      svg("polygon", { class: "band", points: `${line(points, "high")} ${line(points.toReversed(), "low")}` }),
    svg("polyline", { class: "chance", points: line(points, "chance") }),
    pins.reverse(),
  );
}
