// @ts-nocheck
// The map's window: pan, zoom, clicks, the legend, and the same in words.

import { button, el, put, svg } from "./dom.js";
import { SIZE, SMALL, centre, drawScene, medallion, swatch } from "./drawing.js";

const ZOOM = { least: 0.12, most: 2.5, step: 1.25 };
const DRAG_FROM = 6;

export class MapWindow {
  constructor({ act, travel }) {
    this.on = { act, travel };
    this.camera = { x: 0, y: 0, zoom: 1 };
    this.layer = svg("g");
    this.trail = svg("polyline", { class: "trail" });
    this.picture = svg("svg", { class: "picture", role: "img" }, definitions(), this.layer, this.trail);
    this.title = el("h2", { id: "map-title" });
    this.legend = el("ul", { class: "legend", "aria-label": "Legend" });
    this.words = el("div");
    const tool = (sign, name, act) => el("button", { type: "button", "data-repeats": true, "aria-label": name, title: name, onclick: act }, sign);
    const tools = [
      tool("+", "Zoom in", () => this.zoom(ZOOM.step)),
      tool("−", "Zoom out", () => this.zoom(1 / ZOOM.step)),
      tool("Fit", "Fit the map", () => this.refit()),
    ];
    const label = "Map window. Shift and the arrow keys pan it.";
    const window = el("div", { class: "window", tabindex: 0, role: "group", "aria-label": label }, this.picture);
    window.addEventListener("keydown", (event) => this.key(event));
    this.node = el(
      "section",
      { class: "map", "aria-labelledby": "map-title" },
      el("div", { class: "frame" }, this.title, window, el("div", { class: "map-tools" }, tools)),
      this.legend,
      el("details", { class: "in-words" }, el("summary", {}, "The map in words"), this.words),
    );
    this.listen();
    new ResizeObserver(() => this.scene && this.frame()).observe(window);
  }

  show({ scene, places }) {
    this.node.hidden = !scene;
    const before = this.scene;
    [this.scene, this.places] = [scene, places];
    if (!scene) return;
    this.title.textContent = scene.title;
    this.picture.ariaLabel = scene.words[0];
    put(this.layer, drawScene(scene));
    this.preview();
    put(this.legend, legend(scene));
    const walk = (place) => el("li", {}, button(`Go to ${place.label}`, () => this.on.travel(place.id), { "data-key": `place:${place.id}`, onfocus: () => this.preview(place.id) }));
    put(this.words, el("ul", {}, scene.words.map((line) => el("li", {}, line))), places.length > 0 && el("ul", { class: "places" }, places.map(walk)));
    if (before?.title !== scene.title) this.zoomed = false;
    this.frame();
  }

  // Show everything if it can be read at that size, and otherwise as much as can be around the focus.
  frame(whole = false) {
    const { grid, cells, focus } = this.scene;
    const points = cells.map((cell) => centre(grid, cell.x, cell.y));
    const box = this.picture.getBoundingClientRect();
    if (!box.width) return;
    const spans = [0, 1].map((axis) => [Math.min(...points.map((p) => p[axis])) - SIZE * 0.8, Math.max(...points.map((p) => p[axis])) + SIZE * 0.8]);
    const room = [box.width, box.height];
    const fit = Math.min(...spans.map(([low, high], axis) => room[axis] / (high - low)));
    const readable = SMALL.includes(grid) ? 0.3 : 0.7;
    if (!this.zoomed) this.camera.zoom = Math.max(whole ? ZOOM.least : readable, Math.min(fit, SMALL.includes(grid) ? 0.8 : 1.45));
    [this.camera.x, this.camera.y] = spans.map(([low, high], axis) => {
      const reach = room[axis] / this.camera.zoom / 2;
      return high - low <= reach * 2 ? (low + high) / 2 : Math.max(low + reach, Math.min(centre(grid, ...focus)[axis], high - reach));
    });
    this.look();
  }

  preview(id) {
    const path = this.places.find((place) => place.id === id)?.path ?? [];
    this.trail.setAttribute("points", path.map((step) => centre(this.scene.grid, ...step)).join(" "));
  }

  refit() {
    this.zoomed = false;
    this.frame(true);
  }

  look() {
    const { x, y, zoom } = this.camera;
    const { width, height } = this.picture.getBoundingClientRect();
    this.picture.setAttribute("viewBox", [x - width / zoom / 2, y - height / zoom / 2, width / zoom, height / zoom].join(" "));
  }

  zoom(factor) {
    this.zoomed = true;
    this.camera.zoom = Math.max(ZOOM.least, Math.min(this.camera.zoom * factor, ZOOM.most));
    this.look();
  }

  pan(dx, dy) {
    this.camera.x += dx / this.camera.zoom;
    this.camera.y += dy / this.camera.zoom;
    this.look();
  }

  key(event) {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!step || !event.shiftKey) return;
    event.preventDefault();
    this.pan(step[0] * SIZE, step[1] * SIZE);
  }

  listen() {
    let last;
    let travelled = 0;
    const on = (name, listener) => this.picture.addEventListener(name, listener, { passive: false });
    on("pointerdown", (event) => ([last, travelled] = [event, 0]));
    on("pointermove", (event) => {
      if (!last || !event.buttons) return;
      const [dx, dy] = [last.clientX - event.clientX, last.clientY - event.clientY];
      travelled += Math.hypot(dx, dy);
      last = event;
      if (travelled > DRAG_FROM) this.pan(dx, dy);
    });
    on("pointerover", (event) => this.preview(this.scene.cells[event.target.closest("[data-cell]")?.dataset.cell]?.place));
    on("wheel", (event) => {
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1);
    });
    on("click", (event) => {
      const cell = this.scene.cells[event.target.closest("[data-cell]")?.dataset.cell];
      if (!cell || travelled > DRAG_FROM) return;
      if (cell.action) this.on.act(cell.action);
      else if (cell.place) this.on.travel(cell.place);
    });
  }
}

function legend(scene) {
  const [terrains, tokens] = [scene.cells.map((cell) => cell.terrain), scene.tokens.map((token) => token.kind)].map((kinds) => new Set(kinds));
  const entry = (box, drawing, label) => el("li", {}, svg("svg", { viewBox: box, "aria-hidden": "true" }, drawing), label);
  const oneWay = scene.cells.some((cell) => cell.edges.includes("one-way"));
  return [
    scene.legend.map((symbol) =>
      tokens.has(symbol.kind)
        ? entry("-16 -16 32 32", medallion(symbol), symbol.label)
        : terrains.has(symbol.kind) && symbol.role !== "void" && !(scene.grid === "tiles" && symbol.role === "floor") && entry("-32 -32 64 64", swatch(symbol, scene.grid), symbol.label),
    ),
    oneWay && entry("-10 -10 20 20", svg("path", { class: "one-way", d: "M-5-6 6 0-5 6z" }), "One-way door"),
  ];
}

function definitions() {
  const fade = (id) => svg("radialGradient", { id }, svg("stop", { offset: 0.15, class: `${id}-in` }), svg("stop", { offset: 1, class: `${id}-out` }));
  const pattern = (id, size, d) =>
    svg("pattern", { id, width: size, height: size, patternUnits: "userSpaceOnUse" }, svg("rect", { class: id, width: size, height: size }), svg("path", { class: `${id}-lines`, d }));
  return svg("defs", {}, fade("glow"), fade("mist"), pattern("flags", 16, "M0 .5h16M0 8.5h16M4 0v8M12 8v8"), pattern("rock", 32, "M2 9l9-5 8 4M17 21l7-4 7 6M3 27l8-3"));
}
