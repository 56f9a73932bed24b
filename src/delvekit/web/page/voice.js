// What a screen reader is told. Nothing that is seen is live: one hidden paragraph says each thing once, in order.

import { el, put } from "./dom.js";

/** A reader drops what it is saying when the focus moves, so the words wait for that to pass. */
const AFTER_FOCUS_MS = 150;
/** It does the same while it echoes the keys of a typed line. */
const AFTER_TYPING_MS = 600;

const region = el("div", { class: "unseen", "aria-live": "polite" });
document.querySelector("main")?.after(region);

/** @type {string[]} */
let waiting = [];
let timer = 0;
let holds = 0;

/**
 * Keeps what is to be said until the work is done, so that what follows is said with it and not in its place.
 * @template T
 * @param {Promise<T>} work
 */
export async function sayNothingDuring(work) {
  holds++;
  try {
    return await work;
  } finally {
    holds--;
    say();
  }
}

/** @param {...string} lines */
export function say(...lines) {
  waiting.push(...lines.filter(Boolean).map((line) => (/[.!?:]["”)]?$/.test(line) ? line : `${line}.`)));
  if (!waiting.length) return;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      if (holds) return;
      put(region, el("p", {}, waiting.join(" ")));
      waiting = [];
    },
    document.activeElement instanceof HTMLInputElement ? AFTER_TYPING_MS : AFTER_FOCUS_MS,
  );
}
