// @ts-nocheck
// Making elements. Strings become text nodes, so nothing from a player or a pack is ever parsed as markup.

function fill(node, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return put(node, ...children);
}

export function put(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const el = (tag, props = {}, ...children) => fill(document.createElement(tag), props, children);

export const svg = (tag, props = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);

export const button = (label, act, props = {}) => el("button", { type: "button", onclick: act, ...props }, label);

export const unseen = (text) => el("span", { class: "unseen" }, text);

let ids = 0;
export const freshId = () => `id-${++ids}`;

export function labelled(label, input, help) {
  input.id = freshId();
  if (help) input.setAttribute("aria-describedby", `${input.id}-help`);
  const name = el("label", { for: input.id }, label);
  const note = help && el("p", { id: `${input.id}-help`, class: "help" }, help);
  return input.type === "checkbox"
    ? el("div", { class: "field check" }, input, name, note)
    : el("div", { class: "field" }, name, input, note);
}
