// The pack's entries as a player would read them, and its faults beside the lines that they are about.

import { portrait } from "../art/figures.js";
import { button, el } from "../dom.js";
import { keyOf } from "./messages.js";

/** @import { Entry, Finding, Proof } from "./messages.js" */

/**
 * @param {Finding} finding
 * @param {((key: string) => void)} [choose] With it, the finding leads to its entry.
 */
export function findingOf({ text, is_fault, line, excerpt, source }, choose) {
  const numbered = excerpt.map(([n, code]) => el(n === line ? "mark" : "span", {}, `${n}`.padStart(4), `  ${code}\n`));
  const words = text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? el("code", {}, part) : part));
  return el(
    "li",
    { class: is_fault ? "finding fault" : "finding warning" },
    el("p", {}, el("b", {}, is_fault ? "Fault: " : "Warning: "), words),
    choose && excerpt.length > 0 && el("pre", {}, numbered),
    choose && source.length > 0 && button("Show the entry", () => choose(keyOf(source))),
  );
}

/**
 * A fold for each of the pack's lists. One that is all borrowed begins shut.
 * @param {Proof} proof
 * @param {Map<string, boolean>} folds Which of them the reader has opened or shut.
 * @param {(key: string) => void} play
 */
export function shelves({ entries, findings, is_stale, outline }, folds, play) {
  const cells = (outline?.maps ?? []).flatMap(({ cells }) => cells);
  const numbers = new Map(cells.filter(({ mark }) => /^\d+$/.test(mark)).map(({ place, mark }) => [place, mark]));
  const lists = [...new Set(entries.map(({ card }) => card.source[0]))];
  return lists.map((list) => {
    const all = entries.filter(({ card }) => card.source[0] === list);
    const [own, borrowed] = [all.filter((entry) => !entry.is_borrowed), all.filter((entry) => entry.is_borrowed)];
    const [mine, theirs] = [own, borrowed].map((some) => some.filter(({ card }) => card.source.length <= 2).length);
    const count = [mine && `${mine}`, theirs && `${theirs} borrowed`].filter(Boolean);
    const title = list[0].toUpperCase() + list.slice(1).replaceAll("_", " ");
    const cards = [...own, ...borrowed].map((entry) =>
      cardOf(entry, numbers.get(keyOf(entry.card.source)), findings, is_stale ? undefined : play),
    );
    const fold = el(
      "details",
      { open: folds.get(list) ?? own.length > 0, ontoggle: () => folds.set(list, fold.open) },
      el("summary", {}, el("h2", {}, title), el("span", { class: "help" }, count.join(" and "))),
      el("div", { class: "entries" }, cards),
    );
    return fold;
  });
}

/**
 * @param {Entry} entry
 * @param {string | undefined} number What the map has written on it.
 * @param {Finding[]} findings
 * @param {(key: string) => void} [play]
 */
function cardOf({ card, place }, number, findings, play) {
  const key = keyOf(card.source);
  const own = findings.filter(({ source }) => keyOf(source) === key).map((finding) => findingOf(finding));
  const facts = card.facts.map(({ label, value }) => el("div", {}, el("dt", {}, label), el("dd", {}, value)));
  const start = play && card.start && button("Play from here", () => play(key), { "aria-description": card.name });
  return el(
    "article",
    { id: key, class: "entry", tabindex: -1 },
    card.likeness && portrait(card.likeness.figure, card.likeness.tint),
    el("h3", {}, number && el("span", { class: "help" }, `${number} `), card.name),
    own.length > 0 && el("ul", {}, own),
    card.prose.filter(Boolean).map((text) => el("p", { class: "prose" }, text)),
    facts.length > 0 && el("dl", {}, facts),
    el("div", { class: "under" }, el("span", { class: "help" }, place), start),
  );
}
