// @ts-nocheck
// An action's fields on one screen, with running totals. The server has the last word on what is legal.

import { buttons, dialog } from "./dialogs.js";
import { button, el, freshId, labelled, put, unseen } from "./dom.js";
import { Notice } from "./notice.js";
import { formation } from "./ranks.js";

// Gives true once `submit(values)` has said that the move was made, or nothing if the player cancels.
export function askFields(action, submit) {
  const form = new Form(action);
  return dialog(action.label, (close) => form.draw(submit, close), action.fields.length > 3 ? "wide form" : "form", () => Object.keys(form.changes).length > 0);
}

class Form {
  constructor(action) {
    this.action = action;
    this.values = Object.fromEntries(action.fields.map((field) => [field.id, field.default]));
    this.updates = [];
    this.notice = new Notice();
  }

  // Only these are sent, since the other fields' defaults may change if the game moves on elsewhere.
  get changes() {
    const changed = this.action.fields.filter((field) => String(this.values[field.id]) !== String(field.default));
    return Object.fromEntries(changed.map((field) => [field.id, this.values[field.id]]));
  }

  draw(submit, close) {
    const send = (event) => {
      event.preventDefault();
      this.notice.attempt("Playing it…", async () => (await submit(this.changes)) && close(true));
    };
    const groups = new Map();
    for (const field of this.action.fields) groups.set(field.group, [...(groups.get(field.group) ?? []), field]);
    const sections = [...groups].map(([title, fields]) => {
      const named = fields.length === 1 && fields[0].label === title;
      return el("section", {}, title && !named && el("h3", {}, title), fields.map((field) => this.field(field)));
    });
    const totals = this.action.tallies.length > 0 && el("ul", { class: "tallies" }, this.action.tallies.map((t) => this.tally(t)));
    this.update();
    (sections[0].querySelector("input:not([type=radio]), input[checked]") ?? sections[0].querySelector("button")).autofocus = true;
    return el(
      "form",
      { onsubmit: send },
      totals,
      el("div", { class: "pages" }, el("div", { class: "fields" }, sections)),
      this.notice.node,
      buttons(button("Cancel", () => close()), el("button", { class: "primary" }, "Done")),
    );
  }

  field(field) {
    const node = this[field.type](field);
    if (field.only_with) this.updates.push(() => (node.hidden = !this.chosen().some(([name]) => name === field.only_with)));
    return node;
  }

  set(field, value) {
    this.values[field.id] = value;
    this.notice.clear();
    this.update();
  }

  update() {
    for (const update of this.updates) update();
  }

  // The options picked, as [name, option], leaving out one field's.
  chosen(except) {
    return this.action.fields
      .filter((field) => field.options && field !== except)
      .flatMap((field) =>
        field.options.filter((o) => [this.values[field.id]].flat().includes(o.id)).map((o) => [`${field.id}=${o.id}`, o]),
      );
  }

  total(tally, except) {
    const numbers = this.action.fields.filter((field) => field.type === "number" && field !== except);
    const parts = numbers.map((field) => this.values[field.id] * (field.counts[tally.id] ?? 0));
    return [...parts, ...this.chosen(except).map(([, option]) => option.counts[tally.id] ?? 0)].reduce((a, b) => a + b, 0);
  }

  get budgets() {
    return this.action.tallies.filter((tally) => tally.limit !== null);
  }

  affords(counts, except) {
    return this.budgets.every((t) => !(counts[t.id] > 0) || this.total(t, except) + counts[t.id] <= t.limit);
  }

  price(counts) {
    return this.budgets.reduce((sum, tally) => sum + (counts[tally.id] ?? 0), 0);
  }

  tally(tally) {
    const figure = el("output");
    this.updates.push(() => {
      const left = tally.limit - this.total(tally);
      const text = tally.limit === null ? this.total(tally) : left < 0 ? `${-left} over` : `${left} left`;
      if (figure.textContent !== String(text)) figure.textContent = text;
      figure.classList.toggle("wrong", tally.limit !== null && (left < 0 || (tally.exact && left > 0)));
    });
    return el("li", {}, el("label", {}, tally.label, figure));
  }

  text(field) {
    const input = el("input", { type: "text", value: field.default, required: true });
    input.addEventListener("input", () => {
      const isTooLong = [...input.value.normalize()].length > field.max_length;
      input.setCustomValidity(isTooLong ? `${field.label} may have ${field.max_length} characters at most.` : "");
      this.set(field, input.value);
    });
    input.addEventListener("focus", () => input.select());
    return labelled(field.label, input);
  }

  number(field) {
    const id = freshId();
    const input = el("input", { id, type: "number", min: field.low, value: field.default, required: true, "aria-describedby": `${id}-help` });
    input.addEventListener("input", () => this.set(field, input.valueAsNumber || 0));
    // A stepper that has run out is only marked disabled, so that it keeps the focus.
    const stepper = (sign, name, change) =>
      el("button", {
        type: "button",
        "data-repeats": true,
        "aria-label": `${name} ${field.label}`,
        onclick: ({ currentTarget }) => {
          if (currentTarget.ariaDisabled !== "true") this.set(field, (input.value = this.values[field.id] + change));
        },
      }, sign);
    const [less, more] = [stepper("−", "Less", -1), stepper("+", "More", 1)];
    this.updates.push(() => {
      input.max = Math.max(field.high, ...this.chosen().map(([name]) => field.raised_by[name] ?? field.high));
      less.ariaDisabled = this.values[field.id] <= field.low;
      more.ariaDisabled = this.values[field.id] >= input.max || !this.affords(field.counts);
    });
    const price = this.price(field.counts);
    return el(
      "div",
      { class: "stepper" },
      el("label", { for: id }, field.label, price > 1 && el("span", { class: "price" }, ` ${price} each`)),
      el("div", {}, less, input, more),
      el("p", { id: `${id}-help`, class: "help" }, field.help),
    );
  }

  ranks(field) {
    return formation(field, (order) => this.set(field, order));
  }

  choice(field) {
    return this.options(field, "radio", field.label);
  }

  picks(field) {
    return this.options(field, "checkbox", field.most < field.options.length ? `${field.label} (${field.least === field.most ? "choose" : "up to"} ${field.most})` : field.label);
  }

  options(field, type, title) {
    const name = freshId();
    const rows = field.options.map((option) => {
      const input = el("input", { type, name, checked: [field.default].flat().includes(option.id) });
      const reason = el("em");
      input.addEventListener("change", () => {
        const others = type === "checkbox" && this.values[field.id].filter((id) => id !== option.id);
        this.set(field, !others ? option.id : input.checked ? [...others, option.id] : others);
      });
      this.updates.push(() => {
        put(reason, input.checked ? "" : this.barred(field, option));
        input.disabled = Boolean(reason.textContent) || (!input.checked && this.values[field.id].length === field.most);
      });
      const price = this.price(option.counts);
      const words = [el("b", {}, option.label), price !== 0 && el("span", { class: "price" }, " ", unseen("costs "), price)];
      return el("label", { class: "option" }, input, el("span", {}, words, " ", el("span", { class: "help" }, option.help, " ", reason)));
    });
    return el("fieldset", {}, el("legend", {}, title), rows);
  }

  barred(field, option) {
    const replacing = field.type === "choice" ? field : null;
    const rival = this.chosen(replacing).find(
      ([name, other]) => option.excludes.includes(name) || other.excludes.includes(`${field.id}=${option.id}`),
    );
    if (rival) return rival[1].label === option.label ? "Already chosen." : `Not with ${rival[1].label}.`;
    return this.affords(option.counts, replacing) ? "" : "Too few points left.";
  }
}
