// A title picture for each look. Looks are named for their mood, since the page knows no game by name.

import { svg } from "../dom.js";
import { cavern } from "./scenes/cavern.js";
import { chart } from "./scenes/chart.js";
import { citadel } from "./scenes/citadel.js";
import { ember } from "./scenes/ember.js";
import { ink } from "./scenes/ink.js";
import { plain } from "./scenes/plain.js";
import { Paints } from "./scenes/scenery.js";

const SCENES = new Map(Object.entries({ ember, ink, citadel, cavern, chart }));

/**
 * A new picture that fills any box, and can lose 45 of its 240 from both top and bottom. An unknown look is "plain".
 * @type {(look: string) => SVGSVGElement}
 */
export function titlePicture(look) {
  const paints = new Paints();
  const layers = (SCENES.get(look) ?? plain)(paints);
  return svg(
    "svg",
    { viewBox: "0 0 480 240", preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" },
    paints.defs,
    svg("g", { "stroke-linejoin": "round", "stroke-linecap": "round" }, layers),
  );
}
