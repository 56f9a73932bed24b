// The hall of records: streaks, bests, every finished game, and the book of what has been met.

import { call, challengeLink, downloadLink } from "../api.js";
import { portrait } from "../art/figures.js";
import { button, el, labelled, put, unseen } from "../dom.js";
import { Notice } from "../notice.js";
import { Picker } from "../picker.js";
import { counted, whenOf } from "../words.js";

/** @import { Best, Chapter, GameRecord, Hall, Likeness, Streak } from "../messages.js" */

const AT_A_TIME = 10;

export async function hall() {
  /** @type {Hall} */
  let known = await call("GET", "api/records");
  const rooms = el("div");
  const which = new Picker("Show", (index) => put(rooms, roomsOf(known, known.book[index - 1]?.game ?? "")));
  const draw = () => {
    which.offer(["All", ...(known.book.length > 1 ? known.book.map(({ title }) => title) : [])]);
    put(rooms, roomsOf(known, ""));
  };
  draw();
  const merged = async () => {
    known = await call("GET", "api/records");
    draw();
  };
  const body = el(
    "div",
    { class: "home hall" },
    el("h1", { tabindex: -1 }, "Hall of records"),
    el("div", { class: "foot" }, el("a", { class: "button", href: "#/" }, "Back to the games"), which.node),
    rooms,
    el("h2", {}, "Between devices"),
    el(
      "div",
      { class: "foot" },
      merger(merged),
      downloadLink("api/records/file", "delvekit-records.json", "Export the records"),
    ),
  );
  return { title: "Hall of records", body };
}

/**
 * @param {Hall} known
 * @param {string} game Or none, for all.
 */
function roomsOf({ games, bests, streaks, book, problems }, game) {
  const isWanted = (/** @type {{ game: string }} */ each) => !game || each.game === game;
  const faults = problems.map((problem) => el("p", { class: "alert" }, problem));
  if (!games.length)
    return [faults, el("p", { class: "lead" }, "Finish a game, win or lose, and it is remembered here.")];
  const records = games.filter(isWanted);
  const wins = records.filter(({ outcome }) => outcome === "won").length;
  const tally = tile(String(records.length), records.length === 1 ? "game finished" : "games finished", `${wins} won`);
  return [
    faults,
    el("h2", { class: "unseen" }, "Streaks"),
    el("ul", { class: "tiles-of" }, tally, streaks.filter((each) => isWanted(each) && each.longest).map(streak)),
    bests.some(isWanted) && [el("h2", {}, "Bests"), el("ul", { class: "bests" }, bests.filter(isWanted).map(best))],
    el("h2", {}, "Finished games"),
    roll(records),
    el("h2", {}, "The book"),
    book.filter(isWanted).map(chapter),
  ];
}

/** @type {(figure: string, what: string, help: string) => HTMLElement} */
const tile = (figure, what, help) =>
  el("li", {}, el("b", {}, figure), ` ${what}`, el("span", { class: "help" }, ` ${help}`));

/** @param {Streak} streak */
function streak({ game, title, current, longest }) {
  const count = current || longest;
  const unit = `${game ? "win" : "day"}${count === 1 ? "" : "s"}`;
  return tile(String(count), `${unit} in a row`, `${title}, ${current ? `${longest} at best` : "your longest"}`);
}

/** @param {Best} best */
function best({ title, adventure, played, won, score, hero, quickest_win: quickest }) {
  const facts = [hero, `won ${won} of ${played}`, quickest !== null && `quickest in ${counted(quickest, "move")}`];
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("h3", {}, `${title}: ${adventure}`),
      el("p", { class: "help" }, facts.filter(Boolean).join(" · ")),
    ),
    points(score),
  );
}

/** @param {number} score */
const points = (score) => el("b", { class: "score" }, unseen("Score "), score.toLocaleString("en"));

/** @param {Likeness | null | undefined} likeness */
const face = (likeness) => el("span", { class: "face" }, likeness && portrait(likeness.figure, likeness.tint));

/**
 * The newest few, and twice as many at each asking.
 * @param {GameRecord[]} records
 */
function roll(records) {
  /** @type {HTMLElement} */
  const list = el("ul", { class: "records" }, records.slice(0, AT_A_TIME).map(record));
  const more = button("Show earlier games", () => {
    const shown = list.childElementCount;
    list.append(...records.slice(shown, shown * 2).map(record));
    list.children[shown].querySelector("h3")?.focus();
    more.hidden = list.childElementCount === records.length;
  });
  return [list, records.length > AT_A_TIME && more];
}

/** @param {GameRecord} record */
function record({ title, adventure, hero, place, outcome, cause, moves, aids, daily, challenge, ...rest }) {
  const facts = [
    `${title}: ${adventure}`,
    counted(moves, "move"),
    daily && `daily delve of ${daily}`,
    rest.practice && "practice",
    rest.ironman && "ironman",
    aids.length > 0 && `with ${aids.join(", ")}`,
    whenOf(rest.ended_at),
  ];
  const how = outcome === "lost" && cause ? `Cause: ${cause}` : rest.summary;
  const code = challenge && el("a", { href: challengeLink(challenge) }, "Play ", el("code", {}, challenge));
  return el(
    "li",
    { "data-outcome": outcome },
    face(rest.likeness),
    el(
      "div",
      {},
      el("h3", { tabindex: -1 }, el("span", {}, outcome === "won" ? "Won" : "Lost"), ` ${hero}`),
      el("p", {}, place, how && ` · ${how}`),
      el("p", { class: "help" }, facts.filter(Boolean).join(" · ")),
      el("p", { class: "help" }, code || rest.why_no_challenge),
    ),
    points(rest.score),
  );
}

/**
 * @param {Chapter} chapter
 * @param {number} index
 */
function chapter({ title, creatures, places, portraits }, index) {
  const times = (/** @type {number} */ games) => el("span", { class: "help" }, ` in ${counted(games, "game")}`);
  const looks = new Map(Object.entries(portraits));
  const met = Object.entries(creatures).map(([name, games]) => el("li", {}, face(looks.get(name)), name, times(games)));
  const seen = Object.entries(places).map(([name, games]) => el("li", {}, name, games > 1 && times(games)));
  return el(
    "details",
    { class: "chapter", open: index === 0 },
    el("summary", {}, el("h3", {}, title), ` ${counted(met.length, "creature")}, ${counted(seen.length, "place")}`),
    met.length > 0 && el("ul", { class: "bestiary", "aria-label": "Creatures" }, met),
    seen.length > 0 && el("ul", { class: "gazetteer", "aria-label": "Places" }, seen),
  );
}

/** @param {() => Promise<void>} merged */
function merger(merged) {
  const notice = new Notice();
  const status = el("p", { role: "status" });
  const chooser = el("input", { type: "file", accept: ".json" });
  const merge = async () => {
    const [file] = chooser.files;
    chooser.value = "";
    put(status);
    const counts = await call("POST", "api/records", file);
    await merged();
    put(status, `Merged ${file.name}: ${counts.new} new, of ${counted(counts.of, "record")}.`);
  };
  chooser.addEventListener("change", () => chooser.files[0] && notice.attempt("Merging…", merge));
  return el("div", {}, labelled("Merge another device's records", chooser), status, notice.node);
}
