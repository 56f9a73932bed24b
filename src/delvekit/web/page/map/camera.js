// Which part of a map is in the window. It follows the hero, and may be dragged and zoomed.

import { wantsStillness } from "../preferences.js";
import { centre, SIZE } from "./geometry.js";

/** @import { Scene } from "../messages.js" */

const ZOOM = { least: 0.12, most: 3 };
/** For each grid, the smallest zoom at which it can be read, and the largest that it is given unasked. */
const SPANS = { rooms: [0.8, 2], hexes: [0.85, 1.4], plan: [0.45, 1.1], tiles: [0.6, 1] };
export const GLIDE_MS = 280;

export class Camera {
  #now = { x: 0, y: 0, zoom: 1 };
  #isZoomed = false;
  #frame = 0;

  /** @param {SVGElement} picture */
  constructor(picture) {
    this.picture = picture;
  }

  /**
   * Shows everything if it can be read at that size, and otherwise as much as can be around the focus.
   * @param {Scene} scene
   * @param {"cut" | "glide" | "whole"} how
   */
  follow({ grid, cells: all, focus, legend }, how) {
    const blank = legend.filter(({ role }) => role === "void" && grid === "hexes").map(({ kind }) => kind);
    const cells = all.filter(({ terrain }) => !blank.includes(terrain));
    const { width, height } = this.picture.getBoundingClientRect();
    if (!width || !height || !cells.length) return;
    const points = cells.map((cell) => centre(grid, cell.x, cell.y));
    const margin = SIZE * (grid === "tiles" ? 0.5 : 0.8);
    const axes = [width, height].map((room, axis) => {
      const along = points.map((point) => point[axis]);
      return {
        room,
        low: Math.min(...along) - margin,
        high: Math.max(...along) + margin,
        wanted: centre(grid, ...focus)[axis],
      };
    });
    const fits = axes.map(({ room, low, high }) => room / (high - low));
    const [least, most] = SPANS[/** @type {keyof SPANS} */ (grid)];
    if (how === "whole") this.#isZoomed = false;
    const fit = grid === "tiles" && how !== "whole" ? Math.sqrt(fits[0] * fits[1]) : Math.min(...fits);
    const zoom = this.#isZoomed ? this.#now.zoom : Math.max(how === "whole" ? ZOOM.least : least, Math.min(fit, most));
    const [x, y] = axes.map(({ room, low, high, wanted }) => {
      const reach = room / zoom / 2;
      return high - low <= reach * 2 ? (low + high) / 2 : Math.max(low + reach, Math.min(wanted, high - reach));
    });
    if (how === "cut" || wantsStillness()) this.#look({ x, y, zoom });
    else this.#glide({ x, y, zoom });
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#isZoomed = true;
    this.#look({ ...this.#now, zoom: Math.max(ZOOM.least, Math.min(this.#now.zoom * factor, ZOOM.most)) });
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    const { x, y, zoom } = this.#now;
    this.#look({ x: x + dx / zoom, y: y + dy / zoom, zoom });
  }

  /** @param {{ x: number, y: number, zoom: number }} to */
  #glide(to) {
    const [from, start] = [this.#now, performance.now()];
    const step = () => {
      const share = Math.min(1, (performance.now() - start) / GLIDE_MS);
      const part = (/** @type {keyof to} */ name) => from[name] + (to[name] - from[name]) * share * (2 - share);
      this.#look({ x: part("x"), y: part("y"), zoom: part("zoom") });
      if (share < 1) this.#frame = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {{ x: number, y: number, zoom: number }} now */
  #look(now) {
    cancelAnimationFrame(this.#frame);
    this.#now = now;
    const { width, height } = this.picture.getBoundingClientRect();
    const [across, down] = [width / now.zoom, height / now.zoom];
    this.picture.setAttribute("viewBox", [now.x - across / 2, now.y - down / 2, across, down].join(" "));
  }
}
