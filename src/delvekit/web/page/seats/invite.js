// The host's view of the table: a link and a QR code for each seat, and who plays whom.

import { buttons, confirm, dialog } from "../dialogs.js";
import { button, el, labelled, put, svg } from "../dom.js";
import { Notice } from "../notice.js";
import { say } from "../voice.js";
import { HOST, holderOf } from "./turns.js";

/** @import { Guest, Invitation } from "../messages.js" */
/** @import { Company } from "./company.js" */

const QUIET_ZONE = 4;

export class Invitations {
  /** @type {Map<string, Invitation>} The server does not keep a link, so it can be shown only until a reload. */
  #links = new Map();
  /** @type {HTMLElement} */
  #body = el("div", { class: "pages" });
  #notice = new Notice();
  #shown = "";

  /** @param {Company} company */
  constructor(company) {
    this.company = company;
  }

  open() {
    const { state } = this.company;
    const content = (/** @type {() => void} */ close) => [
      this.#body,
      this.#notice.node,
      buttons(
        button("Add a player", () => this.#add("player"), { autofocus: true }),
        button(state.is_refereed ? "Add a big screen" : "Add a watcher", () =>
          this.#add("watcher", state.is_refereed ? "Big screen" : ""),
        ),
        state.is_refereed && button("Add a referee", () => this.#add("referee")),
        button("Close", () => close(), { class: "primary" }),
      ),
    ];
    const closed = dialog("Invite", content, "wide invite");
    this.show();
    if (!state.company.seats.length) this.#add("player");
    return closed;
  }

  /** It is drawn again as guests come and go, and the focus stays where it was. */
  show() {
    const { company, characters, is_refereed } = this.company.state;
    const facts = JSON.stringify([company, characters, [...this.#links.values()].map(({ token }) => token)]);
    if (!this.#body.isConnected || facts === this.#shown) return;
    this.#shown = facts;
    const focused = this.#body.contains(document.activeElement) && document.activeElement?.getAttribute("data-control");
    const leader = this.#whoHas("The party's choices", company.leader, "Any player", (who) => ({ leader: who }));
    const holders = characters.map((name) =>
      this.#whoHas(name, holderOf(this.company.state, name), "Nobody yet", (who) => ({ holders: { [name]: who } })),
    );
    const players = company.seats.filter(({ role }) => role === "player").length;
    const tooFew = "There are more players than characters. For one each, begin a game with a larger party.";
    put(
      this.#body,
      [...this.#links.values()].some(({ is_local }) => is_local) && howToOpenIt(),
      el(
        "p",
        { class: "help" },
        "Each guest scans their own code, or opens its link. It lets them into this game only.",
      ),
      el(
        "ul",
        { class: "seats" },
        company.seats.map((seat, index) => this.#card(seat, index)),
      ),
      el("h3", {}, "Who plays whom"),
      characters.length > 0 && players > characters.length && el("p", { class: "help" }, tooFew),
      el("div", { class: "holders" }, !is_refereed && leader, holders),
    );
    if (focused) this.#focus(focused);
  }

  /** @param {string} control */
  #focus(control) {
    const same = this.#body.querySelector(`[data-control="${CSS.escape(control)}"]`);
    const target = same ?? this.#body.parentElement?.querySelector("[autofocus]");
    if (target instanceof HTMLElement) target.focus();
  }

  /**
   * @param {Guest} seat
   * @param {number} index
   */
  #card(seat, index) {
    const invitation = this.#links.get(seat.id);
    const title = seatName(seat, index);
    const isHere = this.company.state.company.here.includes(seat.id);
    /** @type {(label: string, act: () => Promise<unknown>) => HTMLElement} */
    const tool = (label, act) =>
      button(label, () => this.#notice.attempt("One moment…", act), {
        "aria-label": `${label}: ${title}`,
        "data-control": `${label} ${seat.id}`,
      });
    const link = { type: "text", readonly: true, "aria-label": `Link for ${title}`, "data-control": seat.id };
    const address = invitation && el("input", { ...link, value: invitation.link, onfocus: () => address.select() });
    const copy = async () => {
      await navigator.clipboard.writeText(address.value);
      say("Copied");
    };
    return el(
      "li",
      {},
      el("p", {}, el("b", {}, el("bdi", {}, title)), ` ${seat.role}, ${isHere ? "here" : "not here"}`),
      invitation && (!isHere || seat.role === "watcher") && qrCode(invitation.qr, title),
      address,
      el(
        "div",
        { class: "buttons" },
        invitation && isSecureContext && tool("Copy", copy),
        !invitation && tool("New link", () => this.#renew(seat, title)),
        tool("Remove", () => this.#remove(seat, title)),
      ),
    );
  }

  /**
   * @param {string} label
   * @param {string} chosen
   * @param {string} nobody
   * @param {(who: string) => object} arrangement
   */
  #whoHas(label, chosen, nobody, arrangement) {
    const players = this.company.state.company.seats.flatMap((seat, index) =>
      seat.role === "player" ? [[seat.id, seatName(seat, index)]] : [],
    );
    const options = [["", nobody], [HOST, "You"], ...players].map(([value, name]) =>
      el("option", { value, selected: value === chosen }, name),
    );
    const select = el("select", { "data-control": `who ${label}` }, options);
    select.addEventListener("change", () =>
      this.company.change("PATCH", "seats", arrangement(select.value)).catch(({ message }) => {
        select.value = chosen;
        this.#notice.complain(message);
      }),
    );
    return labelled(label, select);
  }

  /**
   * @param {string} role
   * @param {string} [name]
   */
  #add(role, name = "") {
    return this.#notice.attempt("Making a seat…", () => this.#invite("seats", { role, name }));
  }

  /**
   * @param {string} part
   * @param {object} [wanted]
   */
  async #invite(part, wanted) {
    /** @type {Invitation} */
    const invitation = await this.company.change("POST", part, wanted);
    this.#links.set(invitation.id, invitation);
    this.show();
    this.#focus(invitation.id);
  }

  /**
   * @param {Guest} seat
   * @param {string} title
   */
  async #renew({ id, name }, title) {
    const cost = "Their old link will stop working. They keep their characters.";
    if (!name || (await confirm(`A new link for ${title}?`, cost, "Make one"))) await this.#invite(`seats/${id}/link`);
  }

  /**
   * @param {Guest} seat
   * @param {string} title
   */
  async #remove({ id, name }, title) {
    if (name && !(await confirm(`Remove ${title}?`, "Their link will stop working at once.", "Remove"))) return;
    await this.company.change("DELETE", `seats/${id}`);
    say(`${title} is removed`);
  }
}

/**
 * @param {Guest} seat
 * @param {number} index
 */
const seatName = ({ name }, index) => name || `Seat ${index + 1}`;

const howToOpenIt = () =>
  el(
    "p",
    { class: "only-here" },
    el("b", {}, "These links open only on this computer. "),
    "To let in the other phones on your network, stop Delvekit and start it with ",
    el("code", {}, "delvekit serve --host 0.0.0.0"),
    ". Then open this game, press Invite, and give each seat a new link.",
  );

/**
 * @param {string[]} rows
 * @param {string} title
 */
function qrCode(rows, title) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": `QR code for ${title}` },
    svg("path", { d: runs.join("") }),
  );
}
