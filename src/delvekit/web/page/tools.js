// The bar of tools. On a phone it lies under the thumb, shows the map or the sheet, and folds the rest into a menu.

import { button, el, svg } from "./dom.js";

const ICONS = {
  Map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  Sheet: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h4",
  Story: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  Undo: "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  Menu: "M4 6h16M4 12h16M4 18h16",
};

/** @param {keyof ICONS} name */
const pictured = (name) => [
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] })),
  name,
];

export class Tools {
  /** @type {HTMLElement[]} */
  #panes;

  /**
   * @param {HTMLElement} table Its `data-pane` says what has the screen.
   * @param {(() => void) | false} undo
   * @param {(HTMLElement | false)[]} others
   * @param {AbortSignal} signal
   */
  constructor(table, undo, others, signal) {
    this.table = table;
    this.#panes = /** @type {const} */ (["Map", "Sheet", "Story"]).map((name) => {
      const pane = name.toLowerCase();
      const flip = () => this.showPane(table.dataset.pane === pane ? "play" : pane);
      return button(pictured(name), flip, { class: "narrow", "data-shows": pane });
    });
    /** @type {HTMLElement | false} */
    this.undo = undo && button(pictured("Undo"), undo);
    const menu = button(pictured("Menu"), () => unfold(menu.ariaExpanded !== "true"), { class: "narrow" });
    const unfold = (/** @type {boolean} */ isOpen) => menu.setAttribute("aria-expanded", String(isOpen));
    /** @type {HTMLElement} */
    this.node = el("nav", { class: "tools", "aria-label": "Tools" }, this.#panes, this.undo, menu);
    this.node.append(el("div", { class: "folded" }, others));
    addEventListener("click", ({ target }) => menu.contains(target) || unfold(false), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && unfold(false), { signal });
    unfold(false);
    this.showPane("play");
  }

  /** @param {string} pane */
  showPane(pane) {
    this.table.dataset.pane = pane;
    for (const node of this.#panes) node.ariaPressed = String(node.dataset.shows === pane);
  }
}
