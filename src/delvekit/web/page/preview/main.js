// The author's preview: the whole adventure on one page, drawn again whenever a file is saved.

import { call, playLink } from "../api.js";
import { el, labelled, put } from "../dom.js";
import { MapWindow } from "../map/window.js";
import { applyTheme } from "../preferences.js";
import { findingOf, shelves } from "./cards.js";
import { drawGraph } from "./graph.js";
import { keyOf } from "./messages.js";

/** @import { Proof } from "./messages.js" */

const LOOK_AGAIN_MS = 600;

const title = el("h1");
const status = el("p", { role: "status" });
const findings = el("ul", { class: "findings" });
const party = el("select");
const picker = el("select", { onchange: drawChart });
const partyField = labelled("Play as", party);
const pickerField = labelled("Map", picker);
const chart = el("div", { class: "chart" });
const atlas = el("section", { class: "atlas", "aria-label": "Maps" }, pickerField, chart);
const lists = el("section", { class: "lists", "aria-label": "Entries" });
const map = new MapWindow((key) => reveal(key.slice(1)));
/** @type {Map<string, boolean>} */
const folds = new Map();
/** @type {Proof | undefined} */
let proof;

/** @param {string} key */
function reveal(key) {
  const card = document.getElementById(key);
  card?.closest("details")?.setAttribute("open", "");
  card?.scrollIntoView({ block: "center" });
  card?.focus({ preventScroll: true });
}

/**
 * The tab is opened at the press itself, since a browser blocks one that comes later.
 * @param {string} key
 */
async function play(key) {
  const tab = window.open("", "delvekit-trial");
  try {
    const id = await call("POST", `/api/preview/games?${new URLSearchParams({ source: key, party: party.value })}`);
    (tab ?? window).location.href = new URL(`./${playLink(id)}`, location.href).href;
  } catch (error) {
    tab?.close();
    say(error instanceof Error ? error.message : String(error), true);
  }
}

/**
 * @param {string} words
 * @param {boolean} isBad
 */
function say(words, isBad) {
  if (status.textContent !== words) status.textContent = words;
  status.className = isBad ? "alert" : "";
}

/** @param {Proof} shown */
function verdict({ findings, summary, is_stale, entries }) {
  const faults = findings.filter(({ is_fault }) => is_fault).length;
  const stale = is_stale && entries.length ? " Below is the adventure as it last was." : "";
  say(faults ? `${faults} ${faults > 1 ? "faults" : "fault"} to mend.${stale}` : summary, faults > 0);
}

/**
 * Keeps the choice that was made, if it is still on offer.
 * @param {HTMLSelectElement} select
 * @param {string[]} labels
 */
function offer(select, labels) {
  const chosen = select.selectedOptions[0]?.text;
  put(
    select,
    labels.map((label, n) => el("option", { value: n, selected: label === chosen }, label)),
  );
}

function drawChart() {
  if (!proof?.outline) return;
  const { entries, findings, outline } = proof;
  const scene = outline.maps[picker.selectedIndex];
  const graph = outline.graphs[picker.selectedIndex - outline.maps.length];
  const order = new Map(entries.map(({ card }, n) => [keyOf(card.source), n]));
  graph?.nodes.sort((a, b) => (order.get(keyOf(a.source)) ?? 0) - (order.get(keyOf(b.source)) ?? 0));
  const about = (/** @type {string} */ key) => {
    const finding = findings.find(({ source }) => keyOf(source) === key);
    const name = entries.find(({ card }) => keyOf(card.source) === key)?.card.name ?? key;
    return { name, mark: finding ? (finding.is_fault ? "fault" : "warning") : "" };
  };
  put(chart, graph ? drawGraph(graph, about, reveal) : scene && map.node);
  if (!scene) return;
  map.show({ scene, places: [], stage: null }, [], 0);
  requestAnimationFrame(() => requestAnimationFrame(() => map.fit()));
}

/** @param {Proof} latest */
function draw(latest) {
  const { graphs = [], maps = [], parties = [] } = latest.outline ?? {};
  const charts = [...maps, ...graphs].map(({ title }) => title);
  const focused = document.activeElement?.closest(".entry")?.id;
  document.title = `${latest.title} · Preview`;
  document.documentElement.dataset.look = latest.look;
  title.textContent = latest.title;
  put(
    findings,
    latest.findings.map((finding) => findingOf(finding, reveal)),
  );
  offer(
    party,
    parties.map(({ label }) => label),
  );
  offer(picker, charts);
  partyField.hidden = parties.length < 2;
  pickerField.hidden = charts.length < 2;
  atlas.hidden = charts.length === 0;
  put(lists, shelves(latest, folds, play));
  drawChart();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

async function watch() {
  try {
    /** @type {Proof | null} */
    const latest = await call("GET", `/api/preview?known=${proof?.version ?? ""}`);
    if (latest) {
      proof = latest;
      draw(latest);
      verdict(latest);
    }
  } catch {
    say("The preview has stopped. Start it again with “delvekit pack preview”.", true);
    if (proof) proof.version = 0;
  }
  setTimeout(watch, LOOK_AGAIN_MS);
}

applyTheme();
map.node.querySelector(".legend")?.setAttribute("inert", ""); // its words are explained only in a game
put(
  document.querySelector("main"),
  el("header", {}, el("div", {}, title, status), partyField),
  findings,
  el("div", { class: "spread" }, atlas, lists),
);
watch();
