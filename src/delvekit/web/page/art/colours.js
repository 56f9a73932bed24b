// The paintbox. A drawing names flat colours, and its shade and highlight are mixed from them.

export const INK = "#231a26";
export const RED = "#cf4039";
export const ORANGE = "#ec8433";
export const GOLD = "#f0bd42";
export const GREEN = "#63a548";
export const TEAL = "#31a39a";
export const BLUE = "#4479cc";
export const ICE = "#a5dcee";
export const VIOLET = "#8b5cc0";
export const PINK = "#ec92a8";
export const BROWN = "#9a6840";
export const GREY = "#9094a1";
export const BLACK = "#4b465c";
export const WHITE = "#f6f3ee";
export const BONE = "#e5d5ae";

export const STEEL = "#c0ccd8";
export const STONE = "#a5a099";
export const WOOD = "#a9713c";
export const LEATHER = "#6e4630";
export const FLAME = "#ffe36e";
export const MOUTH = "#6b1f30";
export const VOID = "#191323";

export const FAIR = "#f6c9a0";
export const TAN = "#dba070";
export const UMBER = "#a96f48";

/** @type {Map<string, string>} */
export const TINTS = new Map(
  Object.entries({
    red: RED,
    orange: ORANGE,
    gold: GOLD,
    green: GREEN,
    teal: TEAL,
    blue: BLUE,
    ice: ICE,
    violet: VIOLET,
    pink: PINK,
    brown: BROWN,
    grey: GREY,
    black: BLACK,
    white: WHITE,
    bone: BONE,
  }),
);

/**
 * The colour that lies a share of the way from one `#rrggbb` to another.
 * @type {(from: string, to: string, share: number) => string}
 */
export function mix(from, to, share) {
  const channels = [1, 3, 5].map((place) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(place, place + 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, "0");
  });
  return `#${channels.join("")}`;
}

/** Shade is cool and light is warm. @param {string} colour */
export const dark = (colour, share = 0.3) => mix(colour, "#2c1745", share);

/** @param {string} colour */
export const pale = (colour, share = 0.5) => mix(colour, "#fff8dc", share);
