// One torch in a vast ruin, and eyes in the dark.

import { mix } from "../colours.js";
import { actor, masonry, motes, shadow, shape, stroke, wash } from "./scenery.js";

/** Path data for a pointed arch. @type {(x: number, half: number, top: number) => string} */
const archway = (x, half, top) =>
  `M${x - half} 240V${top + half * 1.3}q0 ${-half * 0.9} ${half} ${-half * 1.3}q${half} ${half * 0.4} ${half} ${half * 1.3}V240Z`;

/** @param {import("./scenery.js").Paints} paints */
export function ember(paints) {
  /** @param {string} stops */
  const torchlit = (stops) => paints.around(196, 122, 235, stops);
  /** @type {(x: number, y: number, size: number, colour?: string) => Element[]} */
  const eyes = (x, y, size, colour = "#ffc23d") => {
    const place = { transform: `translate(${x} ${y}) scale(${size})` };
    return [
      paints.light(x, y, size * 15, colour, 0.3),
      shape("M-9-3-2 1Q-8 4-9-3ZM9-3 2 1Q8 4 9-3Z", colour, place),
      shape("M-6-1.4q1 1.8 0 3.4q-1-1.6 0-3.4M5.2-1q1 1.6 0 3q-1-1.4 0-3", "#140806", place),
    ];
  };
  /** @param {number} share */
  const gloom = (share) => ({ recolour: (/** @type {string} */ colour) => mix(colour, "#3a1708", share) });

  const nave = [
    wash(torchlit("0 #ffc868, 0.25 #d9761f, 0.6 #4a1c0a, 1 #0a0506")),
    shape(
      `M0 0h480v240H0Z${[112, 150, 188, 226, 264].map((x) => archway(x, 13, 84)).join("")}`,
      torchlit("0 #e89a3c, 0.3 #a44e16, 0.7 #2a1008, 1 #0a0506"),
      { "fill-rule": "evenodd" },
    ),
    stroke("M90 74h200M90 70h200", "#5c260c", 1, { opacity: 0.5 }),
  ];
  const wall = `M0 0h480v240H0Z${archway(186, 66, 22)}${archway(40, 44, 56)}${archway(366, 80, 14)}`;
  const hall = [
    shape(archway(366, 80, 14) + archway(40, 44, 56), "#080405"),
    shape(wall, torchlit("0.2 #b85c1c, 0.5 #57230d, 1 #0d0607"), { "fill-rule": "evenodd" }),
    stroke(masonry(84, 0, 2, 22, 18) + masonry(252, 0, 2, 22, 17), "#1c0b07", 0.7, { opacity: 0.55 }),
    stroke(
      archway(186, 66, 22) + archway(366, 80, 14) + archway(40, 44, 56),
      torchlit("0.2 #f2a344, 0.55 #7a3411, 1 #140907"),
      4,
    ),
    shape("M79 104h46l-4 8H83ZM247 104h44l-4 8h-36Z", torchlit("0.2 #f2a344, 0.6 #6a2c0f"), { stroke: "#1c0b07" }),
    stroke("M150 0v52M228 0v70", "#1c0b07", 2, { "stroke-dasharray": "3 2.5" }),
    actor("statue", 102, 186, 1.15, gloom(0.72)),
  ];
  const lurker = [
    shape(
      "M296 200q-4-52 20-78q-18-22-8-56q6 24 26 32q32-14 62 0q20-8 26-32q10 34-8 56q26 28 22 78Z",
      paints.around(280, 130, 170, "0 #3d190c, 0.5 #170a08, 1 #0b0506"),
    ),
    stroke("M296 200q-4-52 20-78q-18-22-8-56", "#8a3c12", 1.2),
    eyes(360, 122, 3.4),
    shape("M326 142q34 13 68 0q-6 38-34 38t-34-38Z", paints.around(360, 176, 36, "0 #8a2410, 1 #1a0605")),
    shape("M338 170l3-9 5 11 5-8 5 10 4-9 5 9 5-10 4 8 5-11 3 9q-22 19-44 0Z", "#8f5622"),
    shape("M330 146l6 13 4-10 6 11 4-9 6 11 4-10 5 10 5-11 5 9 5-11 5 10 5-13q-30 11-60 0Z", "#b9772f"),
    eyes(42, 120, 0.9, "#ff6a35"),
    eyes(60, 160, 0.6),
    eyes(458, 70, 0.7, "#ff6a35"),
  ];
  const floor = [
    shape(
      "M0 186l120-4h170l190 8v50H0Z",
      paints.around(190, 180, 210, "0 #d98330, 0.3 #7a3512, 0.7 #22100a, 1 #0a0506"),
    ),
    stroke(
      "M0 196h480M0 211h480M0 232h480M150 183 90 240M186 183l-4 57M222 183l54 57M258 183l112 57M114 183 0 238",
      "#1c0b07",
      0.9,
      { opacity: 0.6 },
    ),
    shape("M166 190 70 226l52 6 66-42Z", "#140806", { opacity: 0.5 }),
    actor("bones", 268, 197, 0.38, gloom(0.4)),
    shape("M0 240V150l12-8 6 12 12-4v54l22 4 10 14 30 6 8 12ZM480 240v-66l-16 6-8-8-6 36-34 6-12 14-34 12Z", "#070304"),
  ];
  return [
    nave,
    hall,
    lurker,
    floor,
    paints.light(199, 138, 80, "#ffe9a0", 0.75),
    shadow(176, 190, 22),
    actor("torchbearer", 178, 191, 1.1),
    motes(22, "#ffd978", [180, 66, 66, 66]),
    paints.vignette("#050203", 0.8),
  ];
}
