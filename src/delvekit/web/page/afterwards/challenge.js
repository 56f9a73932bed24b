// Challenges: taking one by its code or link, and handing one to a friend.

import { call, playLink } from "../api.js";
import { buttons, dialog } from "../dialogs.js";
import { button, el, labelled } from "../dom.js";
import { Notice } from "../notice.js";
import { chosen, packOf } from "../packs.js";

/** @import { Ending } from "../messages.js" */

/**
 * @param {string} typed
 * @param {AbortSignal} signal
 * @param {(id: string) => void} open
 * @param {...unknown} more Buttons.
 */
function codeForm(typed, signal, open, ...more) {
  const notice = new Notice();
  /** @type {HTMLInputElement} */
  const code = el("input", { type: "text", value: typed, autocomplete: "off", spellcheck: "false", required: true });
  /** @type {HTMLInputElement} */
  const files = el("input", { type: "file", accept: ".toml,.zip", multiple: true });
  const begin = () =>
    notice.attempt("Setting it up…", async () => {
      const wanted = { code: code.value, pack: await packOf(chosen(files), signal) };
      open((await call("POST", "api/challenges", wanted, signal, (news) => notice.report(news))).id);
    });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    begin();
  };
  /** @type {HTMLElement} */
  const node = el(
    "form",
    { onsubmit, oninput: () => notice.clear() },
    labelled("Code or link", code, "It begins the very game that your friend played."),
    labelled("Its pack", files, "Only for a designer's own adventure."),
    notice.node,
    buttons(more, el("button", { class: "primary" }, "Begin")),
  );
  return { node, begin };
}

/**
 * The screen at a challenge's link. It stays only if the code is refused: the game takes its place in the history, so
 * that going back or reloading does not begin another.
 * @param {string} code
 * @param {AbortSignal} signal
 */
export function challenge(code, signal) {
  const back = el("a", { class: "button", href: "#/" }, "Back to the games");
  const { node, begin } = codeForm(code, signal, (id) => location.replace(playLink(id)), back);
  const body = el("div", { class: "home challenged" }, el("h1", { tabindex: -1 }, "A challenge"), node);
  return { title: "A challenge", body, shown: () => code && begin() };
}

/** Closing the dialog stops the work. */
export async function askForACode() {
  const closed = new AbortController();
  await dialog("Take a challenge", (close) => {
    const cancel = button("Cancel", () => close());
    return codeForm("", closed.signal, (id) => location.assign(playLink(id)), cancel).node;
  });
  closed.abort();
}

/** @param {Ending} ending */
export function share({ share: lines, record }) {
  /** @type {HTMLTextAreaElement} */
  const text = el("textarea", { readonly: true, rows: 6, "aria-label": "The lines" }, lines.join("\n"));
  const status = el("p", { role: "status", class: "help" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text.value);
      status.textContent = "Copied.";
    } catch {
      text.focus();
      text.select();
      status.textContent = "This browser will not copy them for you. They are selected, so copy them as usual.";
    }
  };
  const code = record.challenge && ["Challenge code: ", el("code", {}, record.challenge)];
  return dialog("Lines for a friend", (close) => [
    el("p", {}, code || record.why_no_challenge),
    text,
    status,
    buttons(
      button("Close", () => close()),
      button("Copy", copy, { class: "primary", autofocus: true }),
    ),
  ]);
}
