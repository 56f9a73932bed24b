// The question and its choices: the real ones in sight, the others behind "More", and a fixed pad for a game on tiles.

import { portrait } from "./art/figures.js";
import { buttons, dialog } from "./dialogs.js";
import { button, el, put, unseen } from "./dom.js";
import { actionsOf } from "./messages.js";

/** @import { Action, View } from "./messages.js" */
/** @typedef {Pick<Action, "id" | "label"> & Partial<Action> & { number: number } & Partial<Mark>} Offer */
/** @typedef {{ owner: string, isBarred: boolean }} Mark At a shared table, whose a choice is. */

const PAD = {
  "up-left": "↖",
  up: "↑",
  "up-right": "↗",
  left: "←",
  centre: "●",
  right: "→",
  "down-left": "↙",
  down: "↓",
  "down-right": "↘",
};
const [FEW, MANY] = [4, 8];

/** A walk's key is "@" and its place. */
export class Choices {
  /** @type {Offer[]} */
  offers = [];
  /** @type {HTMLElement} */
  #prompt = el("div", { class: "prompt" });
  /** @type {HTMLElement} */
  #list = el("div", { class: "choices" });
  /** @type {HTMLElement} */
  #pad = el("div", { class: "pad", role: "group", "aria-label": "Moves" });
  /** @type {HTMLElement} */
  node = el(
    "section",
    { class: "asking" },
    el("h2", { class: "unseen" }, "Choices"),
    this.#prompt,
    el("div", { class: "controls" }, this.#list, this.#pad),
  );
  /** @type {Map<string, HTMLElement>} A choice that stays keeps its button, and so the focus. */
  #buttons = new Map();
  /** @type {string[]} */
  #said = [];
  #more = button("", () => this.showMore(), { class: "choice more" });

  /**
   * @param {(key: string) => void} choose
   * @param {(key?: string) => void} consider
   */
  constructor(choose, consider) {
    this.choose = choose;
    this.consider = consider;
  }

  /**
   * @param {View} view
   * @param {HTMLElement[]} afterwards What is offered once the game is over.
   * @param {(offer: Partial<Action>) => Mark | undefined} mark
   */
  show(view, afterwards, mark) {
    const actions = actionsOf(view);
    const walks = view.places
      .filter((p) => p.offered)
      .map(({ id, label }) => ({ id: `@${id}`, label: `Go to ${label}` }));
    const inOrder = [...actions.filter((a) => !a.aside), ...walks, ...actions.filter((a) => a.aside)];
    this.offers = inOrder.map((offer, index) => ({ ...offer, ...mark(offer), number: index + 1 }));
    const hasPad = view.scene?.grid === "tiles" && !view.outcome;
    const onPad = Object.keys(PAD).map((place) => (hasPad ? this.offers.find((o) => o.pad === place) : undefined));
    const listed = this.offers.filter((offer) => !offer.aside && !onPad.includes(offer));
    const others = this.#asides().length;
    const earlier = this.#buttons;
    this.#buttons = new Map();
    const draw = (/** @type {Offer} */ offer, /** @type {string} */ sign = "") => {
      if (offer.isBarred) return dress(el("div", { class: `choice barred${sign && " key"}` }), offer, sign);
      const name = `${sign}${offer.id}`;
      const node = earlier.get(name) ?? this.#button(offer, sign ? "choice key" : "choice");
      this.#buttons.set(name, dress(node, offer, sign));
      return node;
    };
    put(this.#more, el("span", {}, "More", unseen(" choices"), ` (${others})`));
    const shown = [
      ...listed.map((offer) => draw(offer)),
      ...(others ? [this.#more] : []),
      ...(view.outcome ? afterwards : []),
    ];
    arrange(this.#list, shown);
    this.#list.dataset.length = shown.length > MANY ? "many" : shown.length > FEW ? "several" : "few";
    const keys = Object.values(PAD).map((sign, index) => {
      const offer = onPad[index];
      return offer ? draw(offer, sign) : el("span", { class: "key", "aria-hidden": "true" });
    });
    arrange(this.#pad, keys);
    this.#pad.hidden = !hasPad;
    const verdict = view.outcome && !view.dashboard && (view.outcome === "won" ? "Victory" : "The end");
    const lines = view.prompt.map((line) => el("p", {}, line));
    put(this.#prompt, verdict && el("p", { class: "verdict" }, verdict), lines);
  }

  /** The lines of the question, and the menu, that have not just been said. */
  whatIsNew() {
    const own = this.offers.filter((offer) => !offer.aside && !offer.isBarred);
    const menu = own.map(({ number, label }) => `${number}, ${label}`);
    const lines = [...this.#prompt.children].map((line) => line.textContent ?? "");
    if (menu.length) lines.push(`Choices: ${menu.join("; ")}`);
    const fresh = lines.filter((line) => !this.#said.includes(line));
    this.#said = lines;
    return fresh;
  }

  /**
   * @param {string} [key] The choice to focus if it is still there.
   * @returns {boolean} Whether there was any.
   */
  focus(key) {
    const same = [...this.#buttons.values()].find((node) => node.dataset.key === key);
    const target = same ?? this.node.querySelector(".choice[data-key], .choices a, .choices .primary");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    return Boolean(target);
  }

  async showMore() {
    const others = this.#asides();
    /** @type {string | undefined} */
    const key = await dialog("More choices", (close) => {
      const choice = (/** @type {Offer} */ offer) =>
        dress(
          button("", () => close(offer.id), { class: "choice", "data-key": offer.id }),
          offer,
        );
      return [el("div", { class: "choices pages" }, others.map(choice)), buttons(button("Close", () => close()))];
    });
    if (key) this.choose(key);
  }

  #asides() {
    return this.offers.filter((offer) => offer.aside && !offer.isBarred);
  }

  /**
   * @param {Offer} offer
   * @param {string} kind
   */
  #button({ id }, kind) {
    const [attend, ignore] = [() => this.consider(id), () => this.consider()];
    const attention = { onpointerenter: attend, onfocus: attend, onpointerleave: ignore, onblur: ignore };
    return button("", () => this.choose(id), { class: kind, "data-key": id, ...attention });
  }
}

/**
 * A button whose words are the same is left alone, so that a screen reader does not read it again.
 * @param {HTMLElement} node
 * @param {Offer} offer
 * @param {string} [sign] Its arrow, on the pad.
 */
function dress(node, { number, label, warning, likeness, errand, owner, isBarred }, sign = "") {
  const words = JSON.stringify([number, label, warning, owner]);
  if (node.dataset.words === words) return node;
  Object.assign(node.dataset, { words, term: label });
  node.classList.toggle("errand", Boolean(errand));
  node.classList.toggle("warned", Boolean(warning));
  if (sign) {
    const caption = el("small", { "aria-hidden": "true" }, label.split(/[\s,:]/)[0]);
    return put(node, el("b", { "aria-hidden": "true" }, sign), caption, unseen(`${label} ${warning}`));
  }
  const whose =
    owner && !isBarred ? el("small", { class: "owner" }, ` For ${owner}`) : owner && unseen(` (for ${owner})`);
  const picture = likeness && portrait(likeness.figure, likeness.tint);
  return put(
    node,
    el("kbd", {}, number),
    " ",
    picture,
    el("span", {}, label, warning && el("small", {}, ` ${warning}`), whose),
  );
}

/**
 * Like `put`, but the child that has the focus is never taken out.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  const held = children.findIndex((child) => child === document.activeElement && child.parentNode === parent);
  if (held < 0) return parent.replaceChildren(...children);
  for (const child of [...parent.children]) if (child !== children[held]) child.remove();
  children[held].before(...children.slice(0, held));
  children[held].after(...children.slice(held + 1));
}
