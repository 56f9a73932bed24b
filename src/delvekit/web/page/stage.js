// The fight stage: both sides in their ranks, and a round played out from its events' cues.

import { portrait } from "./art/figures.js";
import { BEAT_MS, RISING, wordFor } from "./cues.js";
import { el, put } from "./dom.js";
import { wantsStillness } from "./preferences.js";
import { bar, shareOf } from "./sheet.js";

/** @import { Cue, Fighter, Stage as Sides } from "./messages.js" */

const ON_STAGE = ["blow", "miss", "spell", "heal", "death"];

/** @param {Sides | null} sides */
const castOf = (sides) => (sides ? [...sides.friends, ...sides.foes] : []);

export class Stage {
  /** @type {HTMLElement} */
  node = el("section", { class: "stage", "aria-label": "The fight", hidden: true });
  /** @type {Sides | null} */
  #sides = null;
  /** @type {Map<string, HTMLElement>} */
  #nodes = new Map();
  #timer = 0;

  /** @param {(action: string) => void} act */
  constructor(act) {
    this.act = act;
  }

  /**
   * Those who have just fallen stay until the round is played out.
   * @param {Sides | null} sides
   * @param {Cue[]} cues
   * @param {number} gap Milliseconds from each cue to the next.
   */
  show(sides, cues = [], gap = 0) {
    clearTimeout(this.#timer);
    const before = this.#sides;
    this.#sides = sides;
    const known = new Map([...castOf(sides), ...castOf(before)].map((fighter) => [fighter.id, fighter]));
    const isSeen = (/** @type {Cue} */ cue) => ON_STAGE.includes(cue.kind) && known.has(cue.whom || cue.who || "");
    if (wantsStillness() || !cues.some(isSeen)) return this.skip();
    const side = (/** @type {"friends" | "foes"} */ name) => {
      const now = new Map(sides?.[name].map((fighter) => [fighter.id, fighter]));
      const earlier = (before?.[name] ?? []).map((fighter) => ({ ...fighter, action: null, is_acting: false }));
      return [...new Map([...earlier.map((fighter) => /** @type {const} */ ([fighter.id, fighter])), ...now]).values()];
    };
    this.#draw({ friends: side("friends"), foes: side("foes") });
    const health = new Map([...known].map(([id, fighter]) => [id, fighter.health]));
    for (const [index, cue] of cues.entries()) if (isSeen(cue)) this.#perform(cue, index * gap, health);
    this.#timer = setTimeout(() => this.skip(), (cues.length - 1) * gap + BEAT_MS);
    this.node.dataset.playing = "";
  }

  get isPlaying() {
    return "playing" in this.node.dataset;
  }

  skip() {
    clearTimeout(this.#timer);
    delete this.node.dataset.playing;
    this.#draw(this.#sides);
  }

  /** @param {Sides | null} sides */
  #draw(sides) {
    this.node.hidden = !sides;
    this.#nodes.clear();
    if (!sides) return;
    const intents = new Set(sides.foes.map((foe) => foe.intent));
    const shared = intents.size === 1 ? [...intents][0] : "";
    const apart = sides.foes.map((foe) =>
      shared ? foe : { ...foe, note: [foe.note, foe.intent].filter(Boolean).join(", ") },
    );
    const [friends, foes] = [this.#side(sides.friends, "friends"), this.#side(apart, "foes")];
    const ranks = [...friends.children, ...foes.children];
    const files = Math.max(
      ...ranks.map((rank) => rank.childElementCount),
      ...castOf(sides).map(({ file }) => (file ?? 0) + 1),
    );
    this.node.style.setProperty("--ranks", String(ranks.length));
    this.node.style.setProperty("--files", String(files));
    this.node.style.setProperty("--cast", String(castOf(sides).length));
    this.node.classList.toggle("deep", files > 2);
    this.node.classList.toggle(
      "in-files",
      castOf(sides).every(({ file }) => file !== null),
    );
    const intent = shared && el("p", { class: "intent" }, shared);
    put(this.node, intent, el("div", { class: "boards" }, friends, foes));
  }

  /**
   * A rank of more than three is drawn as several.
   * @param {Fighter[]} fighters
   * @param {string} side
   */
  #side(fighters, side) {
    const numbers = [...new Set(fighters.map((fighter) => fighter.rank))].sort((a, b) => a - b);
    const ranks = numbers.flatMap((number) => {
      const rank = fighters.filter((fighter) => fighter.rank === number);
      const width = fighters.length <= 2 ? 1 : 3;
      return Array.from({ length: Math.ceil(rank.length / width) }, (_, n) => rank.slice(n * width, (n + 1) * width));
    });
    const drawn = ranks.map((rank) =>
      el(
        "div",
        { class: "rank" },
        rank.map((fighter) => this.#fighter(fighter)),
      ),
    );
    return el("div", { class: `side ${side}` }, drawn);
  }

  /** @param {Fighter} fighter */
  #fighter({ id, name, likeness, health, file, is_acting: isActing, note, action }) {
    const node = el(
      "button",
      {
        type: "button",
        class: `fighter${action ? " aim" : " term"}${health && health[0] <= 0 ? " down" : ""}`,
        "aria-current": isActing && "true",
        "data-term": name,
        onclick: () => action && this.act(action),
      },
      el("span", { class: "body" }, portrait(likeness.figure, likeness.tint)),
      el("span", { class: "name" }, name),
      health && el("span", { class: "health" }, bar(health), ` ${Math.max(0, health[0])}/${health[1]}`),
      note && el("span", { class: "state" }, ` ${note}`),
    );
    if (file !== null) node.style.gridRow = String(file + 1);
    this.#nodes.set(id, node);
    return node;
  }

  /**
   * @param {Cue} cue
   * @param {number} delay
   * @param {Map<string, [number, number] | null>} health Each fighter's, as the round has left it so far.
   */
  #perform(cue, delay, health) {
    const { kind, who = "", whom = "", amount = 0 } = cue;
    const subject = whom || who;
    const [doer, target] = [whom ? this.#nodes.get(who) : undefined, this.#nodes.get(subject)];
    const body = target?.querySelector(".body");
    if (!target || !body) return;
    const timing = { delay, duration: BEAT_MS, easing: "ease-out" };
    if (doer && doer !== target && kind !== "death") {
      const [from, to] = [doer.getBoundingClientRect(), target.getBoundingClientRect()];
      const reach = kind === "blow" || kind === "miss" ? 0.55 : 0.08;
      const lunge = `${(to.x - from.x) * reach}px ${(to.y - from.y) * reach}px`;
      doer.querySelector(".body")?.animate([{ translate: lunge, offset: 0.35 }], timing);
    }
    body.animate(REACTIONS[kind], kind === "death" ? { ...timing, fill: "forwards" } : timing);
    const word = wordFor(cue);
    if (word) {
      const burst = el("span", { class: `burst ${kind}`, "aria-hidden": "true" }, word);
      target.append(burst);
      burst.animate(RISING, timing);
    }
    const was = health.get(subject);
    if (!was || !amount) return;
    /** @type {[number, number]} */
    const now = [was[0] + (kind === "heal" ? amount : -amount), was[1]];
    health.set(subject, now);
    const fill = target.querySelector(".meter > span");
    const steps = [was, now].map((meter) => ({ scale: `${shareOf(meter)} 1` }));
    fill?.animate(steps, { ...timing, fill: fill.getAnimations().length ? "forwards" : "both" });
  }
}

/** @type {Record<string, Keyframe[]>} */
const REACTIONS = {
  blow: [
    { filter: "none", offset: 0.25 },
    { filter: "brightness(2.2) drop-shadow(0 0 8px #f33)", rotate: "-7deg", scale: "0.92", offset: 0.4 },
  ],
  miss: [{ translate: "0 -14%", offset: 0.4 }],
  spell: [{ filter: "brightness(1.6) drop-shadow(0 0 14px #a7f)", scale: "1.08", offset: 0.4 }],
  heal: [{ filter: "brightness(1.3) drop-shadow(0 0 12px #6e6)", offset: 0.4 }],
  death: [{ rotate: "80deg", translate: "0 25%", opacity: 0.15 }],
};
