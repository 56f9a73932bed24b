// An explorer in mid-jump, with water behind and lava below.

import { BROWN, mix } from "../colours.js";
import { explorer } from "../folk.js";
import { print } from "../press.js";
import { actor, disc, motes, scatter, shape, stroke, times, wash } from "./scenery.js";

/** Path data for stalactites, or stalagmites if their length is negative. @type {(base: number, length: number, width: number) => string} */
function dripstones(base, length, width) {
  const edge = length > 0 ? 0 : 240;
  const spikes = times(Math.ceil(480 / width), (n) => {
    const drop = length * (0.2 + scatter(n + base) ** 2);
    return `l${width * 0.25} ${drop * 0.22} ${width * 0.22} ${drop * 0.78} ${width * 0.2} ${-drop * 0.66} ${width * 0.33} ${-drop * 0.34}`;
  });
  return `M0 ${edge}V${base}${spikes.join("")}V${edge}Z`;
}

/** @param {import("./scenery.js").Paints} paints */
export function cavern(paints) {
  const edged = { stroke: "#120c26", "stroke-width": 1.6 };
  /** @type {(x: number, y: number, size: number, colour: string) => Element[]} */
  const fungus = (x, y, size, colour) => {
    const place = { transform: `translate(${x} ${y}) scale(${size})`, stroke: "#120c26", "stroke-width": 1.1 / size };
    return [
      paints.light(x, y - 12 * size, 26 * size, colour, 0.55),
      shape("M-2 0q2-6 0-12h4q1 6 1 12Z", "#d9f3ea", place),
      shape("M-10-11q2-10 10-10t10 10q-10 3-20 0Z", colour, place),
      stroke("M-5-14h.1M1-17h.1M5-13.5h.1", "#fff", 2.2, { transform: place.transform }),
    ];
  };
  const depths = [
    wash(paints.around(215, 105, 280, "0 #45c4bb, 0.3 #22788c, 0.65 #35296f, 1 #170f36")),
    shape(dripstones(36, 70, 26) + dripstones(178, -76, 30), "#2b4f8a", { opacity: 0.5 }),
    shape(dripstones(22, 56, 38) + dripstones(204, -64, 44), "#2c2866", { opacity: 0.9 }),
    shape("M196 0h26l60 210h-130Z", paints.down(0, 210, "0 #d8fff2 0.35, 1 #d8fff2 0")),
  ];
  const water = [
    shape("M44 20h26q4 90 6 176H38q6-86 6-176Z", paints.down(20, 196, "0 #3a8fc0 0.8, 1 #a8f4ee")),
    stroke("M50 30v160M58 50v140M66 24l3 166", "#eafffb", 1.2, { "stroke-dasharray": "20 12 8 16", opacity: 0.8 }),
    shape("M0 190h130v50H0Z", paints.down(190, 240, "0 #48dcd2, 1 #164a80")),
    times(7, (n) => disc(34 + n * 8, 190 - scatter(n) * 3, 4 + scatter(n + 9) * 3, "#eafffb")),
    stroke("M8 202h22M50 206h30M20 216h26M62 222h20", "#c8fff6", 1.2, { opacity: 0.7 }),
  ];
  const lava = [
    paints.light(258, 208, 110, "#ff7a2e", 0.8),
    shape(`M160 194${"q8-5 16 0t16 0".repeat(6)}v46H160Z`, paints.down(190, 240, "0 #ffe36e, 0.3 #ff8a2a, 1 #b81f2c")),
    stroke("M200 208q10-4 22 0M256 214q14-4 28 0M226 226q12-4 26 0", "#ffe9a0", 1.6),
    disc(236, 184, 3, "#ffc24a"),
    disc(278, 178, 2, "#ffc24a"),
    motes(14, "#ffc24a", [195, 145, 120, 45]),
  ];
  const rock = paints.down(90, 240, "0 #54408e, 1 #1a1238");
  const ledges = [
    shape(
      "M92 154h92l4 10-12 14 2 18 12 44H96l10-46-2-20-14-10ZM308 146h84v-36h88v130H318l14-46-6-22-20-14Z",
      rock,
      edged,
    ),
    stroke(
      "M112 176l16 6 18-6M140 200l14 8 16-2M116 216l14 6M340 172l20 8 22-8M408 138l18 8 24-6M396 190l22 10 26-8M352 214l18 6",
      "#120c26",
      1.2,
      { opacity: 0.6 },
    ),
    stroke("M186 166l-10 13 2 17M308 159l18 13 6 22", "#ff9a4a", 1.6),
    shape(
      `M90 152h96v6${"q-4 7-8 0t-8 0".repeat(6)}ZM305 144h88v6${"q-5 7-11 0t-11 0".repeat(4)}ZM390 108h96v6${"q-4 7-8 0t-8 0".repeat(6)}Z`,
      "#43d1b0",
      edged,
    ),
    shape(dripstones(10, 40, 32), "#140d2c"),
    shape("M0 0h84l-8 26-34 4-18 30-10 60-14 30Z", "#140d2c"),
  ];
  return [
    depths,
    water,
    lava,
    ledges,
    fungus(112, 153, 1.6, "#5ff0d8"),
    fungus(132, 153, 0.9, "#d98bff"),
    fungus(464, 109, 1.5, "#d98bff"),
    fungus(318, 145, 0.7, "#5ff0d8"),
    paints.light(424, 92, 36, "#ffe36e"),
    actor("chest", 424, 109, 0.62),
    actor("mushroom violet", 362, 145, 0.78, { facingLeft: true }),
    actor("bat", 338, 84, 0.62, { facingLeft: true, lean: -14 }),
    actor("bat", 136, 78, 0.36, { lean: 12, recolour: (colour) => mix(colour, "#22487c", 0.7) }),
    stroke("M166 148q14-30 40-42", "#eafffb", 2.2, { "stroke-dasharray": "0.1 6" }),
    actor(print(explorer(BROWN, true)), 234, 134, 1.4, { lean: 8 }),
    motes(30, "#b8fff0", [70, 40, 390, 100]),
    paints.vignette("#0b0720", 0.6),
  ];
}
