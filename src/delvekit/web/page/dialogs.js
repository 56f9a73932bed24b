// Modal dialogs. The browser keeps focus inside one, and gives it back on closing.

import { button, el, freshId } from "./dom.js";

/** @type {Map<HTMLDialogElement, () => boolean>} */
const open = new Map();

/** The open dialog, if any, whose closing would lose something that the player has entered. */
export const unfinished = () => [...open].findLast(([, holdsWork]) => holdsWork())?.[0];

/**
 * Escape gives undefined, but asks first if the dialog `holdsWork`.
 * @template T
 * @param {string} title
 * @param {(close: (result?: T) => void, heading: HTMLElement) => unknown} body
 * @param {string} [kind]
 * @param {() => boolean} [holdsWork]
 * @returns {Promise<T | undefined>}
 */
export function dialog(title, body, kind = "", holdsWork = () => false) {
  return new Promise((resolve) => {
    const heading = el("h2", { id: freshId() }, title);
    /** @type {HTMLDialogElement} */
    const box = el("dialog", { class: kind, "aria-labelledby": heading.id });
    /** @param {T} [result] */
    const close = (result) => {
      open.delete(box);
      box.close();
      box.remove();
      resolve(result);
    };
    /** @param {Event} event */
    const leave = async (event) => {
      if (!holdsWork()) return;
      event.preventDefault();
      if (await confirm("Throw this away?", "What you have entered will be lost.", "Throw it away", "Keep it")) close();
    };
    box.append(heading, ...[body(close, heading)].flat().filter((part) => part instanceof Node));
    // A browser lets a page refuse `cancel` only once in a row, so the key itself is caught too.
    box.addEventListener("keydown", (event) => event.key === "Escape" && leave(event));
    box.addEventListener("cancel", (event) => event.target === box && leave(event));
    box.addEventListener("close", () => close());
    open.set(box, holdsWork);
    document.body.append(box);
    introduce(box, heading);
    box.showModal();
  });
}

/**
 * In Firefox a screen reader may say only the control that takes the focus, so that control carries the question.
 * @param {HTMLDialogElement} box
 * @param {HTMLElement} heading
 */
function introduce(box, heading) {
  const first = box.querySelector("[autofocus]") ?? box.querySelector("input, button");
  const question = box.querySelector(":scope > p");
  if (question) question.id = freshId();
  const parts = [heading.id, question?.id, first?.getAttribute("aria-describedby")];
  first?.setAttribute("aria-describedby", parts.filter(Boolean).join(" "));
}

/** @param {...unknown} children */
export const buttons = (...children) => el("div", { class: "buttons" }, children);

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {string} [no]
 * @param {AbortSignal} [signal] It withdraws the question.
 * @returns {Promise<boolean | undefined>}
 */
export const confirm = (title, text, yes, no = "Cancel", signal = undefined) =>
  dialog(title, (close) => {
    signal?.addEventListener("abort", () => close());
    return [
      el("p", {}, text),
      buttons(
        button(no, () => close(false), { autofocus: true }),
        button(yes, () => close(true), { class: "danger" }),
      ),
    ];
  });

/**
 * @param {string} title
 * @param {unknown} content
 * @param {...unknown} more
 */
export const reading = (title, content, ...more) =>
  dialog(
    title,
    (close) => [
      el("div", { class: "pages", tabindex: 0, role: "group", "aria-label": title, autofocus: true }, content),
      buttons(
        more,
        button("Close", () => close(), { class: "primary" }),
      ),
    ],
    "wide",
  );
