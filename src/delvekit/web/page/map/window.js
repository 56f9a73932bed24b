// The map's window: the picture with its light, what a tap on it chooses, its legend, and the same in words.

import { button, el, put, svg } from "../dom.js";
import { wantsStillness } from "../preferences.js";
import { Camera, GLIDE_MS } from "./camera.js";
import { at, centre, outline, SIZE, shape } from "./geometry.js";
import { ground } from "./ground.js";
import { legend } from "./legend.js";
import { burst, tokens, trace } from "./pieces.js";

/** @import { Cell, Cue, MapSymbol, Place, Scene, Token, View } from "../messages.js" */

const ZOOM_STEP = 1.25;
const DRAG_FROM = 6;
const FAR = 1e4;
/** @type {MapSymbol} */
const UNLISTED = { kind: "", label: "", glyph: "?", role: "unknown", likeness: null, texture: "" };

export class MapWindow {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Place[]} */
  #places = [];
  #layer = svg("g");
  #considered = svg("g", { class: "considered" });
  #dark = svg("radialGradient", { id: "dark", gradientUnits: "userSpaceOnUse" }, stops("dark", [0, 0.45, 1]));
  /** @type {SVGElement} */
  #picture = svg("svg", { class: "picture", role: "img" }, definitions(this.#dark), this.#layer, this.#considered);
  #camera = new Camera(this.#picture);
  #title = el("h2", { id: "map-title" });
  #legend = el("ul", { class: "legend", "aria-label": "Legend" });
  #words = el("div");
  #isWhole = false;

  /** @param {(key: string) => void} choose */
  constructor(choose) {
    this.choose = choose;
    const tool = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {() => void} */ act) =>
      button(sign, act, { "data-repeats": true, "aria-label": name, title: name });
    const tools = [
      tool("+", "Zoom in", () => this.#camera.zoom(ZOOM_STEP)),
      tool("−", "Zoom out", () => this.#camera.zoom(1 / ZOOM_STEP)),
      tool("Fit", "Fit the map", () => this.fit()),
    ];
    const label = "Map window. Shift and the arrow keys pan it.";
    /** @type {HTMLElement} */
    const pane = el("div", { class: "window", tabindex: 0, role: "group", "aria-label": label }, this.#picture);
    /** @type {HTMLElement} */
    this.node = el(
      "section",
      { class: "map", "aria-labelledby": "map-title" },
      el("div", { class: "frame" }, this.#title, pane, el("div", { class: "map-tools" }, tools)),
      el(
        "div",
        { class: "key-to-map" },
        this.#legend,
        el("details", { class: "in-words" }, el("summary", {}, "The map in words"), this.#words),
      ),
    );
    this.#listen(pane);
    new ResizeObserver(() => this.#follow("cut")).observe(pane);
  }

  /**
   * @param {Pick<View, "scene" | "places" | "stage">} view
   * @param {Cue[]} cues With no stage, blows are shown where they fall.
   * @param {number} gap Milliseconds from each cue to the next.
   */
  show({ scene, places, stage }, cues, gap) {
    const before = this.#scene?.title === scene?.title && this.#scene?.grid === scene?.grid ? this.#scene : null;
    this.node.hidden = !scene;
    this.#scene = scene;
    this.#isWhole = false;
    this.#places = places;
    if (!scene) return;
    this.#title.textContent = scene.title;
    this.#picture.ariaLabel = scene.words[0];
    this.#draw(scene, before);
    this.consider();
    const seen = [...scene.tokens, ...(before?.tokens ?? [])];
    if (!stage && !wantsStillness())
      this.#layer.append(...cues.flatMap((cue, n) => burst(cue, seen, scene.grid, n * gap)));
    put(this.#legend, legend(scene));
    const walk = (/** @type {Place} */ { id, label }) =>
      el(
        "li",
        {},
        button(`Go to ${label}`, () => this.choose(`@${id}`), { onfocus: () => this.consider(`@${id}`) }),
      );
    const words = scene.words.map((line) => el("li", {}, line));
    put(this.#words, el("ul", {}, words), places.length > 0 && el("ul", { class: "places" }, places.map(walk)));
    this.#follow(before ? "glide" : "cut");
  }

  /**
   * All of a map at once, out of the dark.
   * @param {Scene} scene
   */
  showWhole(scene) {
    this.show({ scene: { ...untouchable(scene), light: null }, places: [], stage: null }, [], 0);
    this.#isWhole = true;
    this.fit();
  }

  /**
   * Shows where a choice would lead, or with none, every jump faintly.
   * @param {string} [key]
   */
  consider(key) {
    if (!this.#scene) return;
    const { grid, traces } = this.#scene;
    const own = traces.filter(({ action }) => action && action === key);
    const path = this.#places.find(({ id }) => `@${id}` === key)?.path ?? [];
    const lines = [...own, { kind: "trail", cells: path }].map((line) => trace(line, grid));
    const arcs = traces.filter(({ kind, action }) => kind === "arc" && action).map((line) => trace(line, grid));
    put(this.#considered, svg("g", { class: "faint" }, arcs), lines);
  }

  /**
   * @param {Scene} scene
   * @param {Scene | null} before
   */
  #draw(scene, before) {
    const { grid, cells, light } = scene;
    const symbols = new Map(scene.legend.map((symbol) => [symbol.kind, symbol]));
    const pieces = tokens(scene, symbols);
    const [cx, cy] = centre(grid, ...scene.focus);
    for (const [name, value] of Object.entries({ cx, cy, r: ((light ?? 0) * 1.6 + 1.2) * SIZE }))
      this.#dark.setAttribute(name, value);
    const gloom =
      light !== null &&
      svg("rect", {
        class: light ? "gloom" : "gloom unlit",
        x: cx - FAR,
        y: cy - FAR,
        width: 2 * FAR,
        height: 2 * FAR,
      });
    const targets = cells.map((cell, index) => target(scene, cell, index));
    const lines = scene.traces.filter(({ action }) => !action).map((line) => trace(line, grid));
    const layers = [ground(scene, (cell) => symbols.get(cell.terrain) ?? UNLISTED), gloom, lines, targets];
    put(
      this.#layer,
      svg(
        "g",
        { class: grid },
        layers,
        pieces.map(([, node]) => node),
      ),
    );
    if (before && !wantsStillness()) for (const [token, node] of pieces) walk(grid, token, node, before.tokens);
  }

  fit() {
    this.#follow("whole");
  }

  skip() {
    for (const animation of this.#layer.getAnimations({ subtree: true })) animation.finish();
  }

  /** @param {"cut" | "glide" | "whole"} how */
  #follow(how) {
    if (this.#scene) this.#camera.follow(this.#scene, this.#isWhole ? "whole" : how);
  }

  /** @param {Event} event */
  #keyAt({ target }) {
    const index = target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell");
    const cell = index ? this.#scene?.cells[Number(index)] : undefined;
    return cell?.action ?? (cell?.place ? `@${cell.place}` : undefined);
  }

  /** @param {HTMLElement} pane */
  #listen(pane) {
    /** @type {PointerEvent | undefined} */
    let last;
    let travelled = 0;
    pane.addEventListener("pointerdown", (event) => {
      last = event;
      travelled = 0;
    });
    pane.addEventListener("pointermove", (event) => {
      if (!last || !event.buttons) return;
      const [dx, dy] = [last.clientX - event.clientX, last.clientY - event.clientY];
      travelled += Math.hypot(dx, dy);
      last = event;
      if (travelled > DRAG_FROM) this.#camera.pan(dx, dy);
    });
    pane.addEventListener("pointerover", (event) => this.consider(this.#keyAt(event)));
    pane.addEventListener("click", (event) => {
      const key = this.#keyAt(event);
      if (key && travelled <= DRAG_FROM) this.choose(key);
    });
    /** @param {WheelEvent} event */
    const wheeled = (event) => {
      event.preventDefault();
      this.#camera.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1);
    };
    pane.addEventListener("wheel", wheeled, { passive: false });
    pane.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!step || !event.shiftKey) return;
      event.preventDefault();
      this.#camera.pan(step[0] * SIZE, step[1] * SIZE);
    });
  }
}

/**
 * A map that is only looked at.
 * @param {Scene} scene
 * @returns {Scene}
 */
export const untouchable = (scene) => ({
  ...scene,
  cells: scene.cells.map((cell) => ({ ...cell, action: null, place: null })),
  traces: scene.traces.filter(({ action }) => !action),
});

/**
 * What is pointed at and tapped.
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {number} index
 */
function target({ grid, tokens: all }, cell, index) {
  const labels = [cell.label, ...all.filter(({ x, y }) => x === cell.x && y === cell.y).map(({ label }) => label)];
  const node = at(grid, cell, svg("title", {}, labels.join(" · ")), outline(grid, "target"));
  const isAimedAt = cell.action && labels.length > 1;
  node.setAttribute("class", isAimedAt ? "cell live next" : cell.action || cell.place ? "cell live" : "cell");
  node.setAttribute("data-cell", String(index));
  if (grid === "tiles" && (cell.place || cell.action) && !isAimedAt)
    node.append(svg("circle", { class: "spot", r: 5 }));
  return node;
}

/**
 * @param {string} grid
 * @param {Token} token
 * @param {SVGElement} node
 * @param {Token[]} earlier
 */
function walk(grid, token, node, earlier) {
  const was = token.id && earlier.find(({ id }) => id === token.id);
  if (!was || (was.x === token.x && was.y === token.y)) return;
  const [from, to] = [centre(grid, was.x, was.y), centre(grid, token.x, token.y)];
  const [dx, dy] = [from[0] - to[0], from[1] - to[1]];
  const steps = [1, 0.75, 0.5, 0.25, 0].map((left, n) => ({
    translate: `${dx * left}px ${dy * left - (n % 2) * 5}px`,
  }));
  node.animate(steps, GLIDE_MS);
}

/**
 * @param {string} name
 * @param {number[]} offsets
 */
function stops(name, offsets) {
  return offsets.map((offset, index) => svg("stop", { offset, class: `${name}-${index}` }));
}

/** @param {SVGElement} dark */
function definitions(dark) {
  /** @type {(id: string, size: number, d: string) => SVGElement} */
  const pattern = (id, size, d) => {
    const square = { width: size, height: size };
    const parts = [svg("rect", { class: id, ...square }), shape(`${id}-lines`, d)];
    return svg("pattern", { id, ...square, patternUnits: "userSpaceOnUse" }, parts);
  };
  return svg(
    "defs",
    {},
    dark,
    svg("radialGradient", { id: "mist" }, stops("mist", [0.15, 1])),
    pattern(
      "flags",
      32,
      "M0 .5h32M0 8.5h32M0 16.5h32M0 24.5h32M4 0v8M20 0v8M12 8v8M28 8v8M2 16v8M17 16v8M10 24v8M25 24v8",
    ),
    pattern(
      "hatch",
      14,
      "M0 1l6 6M0 5l3 3M3 0l4 4M8 6l6-6M11 7l3-3M7 3l3-3M1 13l5-5M4 14l3-3M8 8l6 6M11 8l3 3M7 11l3 3",
    ),
    pattern(
      "rock",
      128,
      "M0 22l26-8 22 12 30-10 24 14 26-8M0 66l18 10 34-12 28 14 26-16 22 4M0 108l30-6 24 12 36-12 38 6M26 14 22-2M48 26l4 38M102 30l4 32M18 76l12 26M80 78l10 24M54 114l-4 14M78 16l4-16",
    ),
  );
}
