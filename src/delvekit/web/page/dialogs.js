// Modal dialogs. The browser keeps focus inside one, and gives it back on closing.

import { button, el, freshId } from "./dom.js";

// `body` is given a function that closes the dialog with a result. Escape gives undefined.
export function dialog(title, body, kind = "") {
  return new Promise((resolve) => {
    const id = freshId();
    const box = el("dialog", { class: kind, "aria-labelledby": id });
    const close = (result) => {
      box.close();
      box.remove();
      resolve(result);
    };
    box.append(el("h2", { id }, title), ...[body(close)].flat().filter(Boolean));
    box.addEventListener("close", () => close());
    document.body.append(box);
    box.showModal();
  });
}

export const buttons = (...children) => el("div", { class: "buttons" }, children);

export const confirm = (title, text, yes) =>
  dialog(title, (close) => [
    el("p", {}, text),
    buttons(
      button("Cancel", () => close(false), { autofocus: true }),
      button(yes, () => close(true), { class: "danger" }),
    ),
  ]);

export const reading = (title, content, ...more) =>
  dialog(
    title,
    (close) => [
      el("div", { class: "pages", tabindex: 0, role: "group", "aria-label": title, autofocus: true }, content),
      buttons(more, button("Close", () => close(), { class: "primary" })),
    ],
    "wide",
  );

export function askDie({ name, sides }) {
  return dialog(`Roll a d${sides} for ${name}`, (close) => {
    const input = el("input", { type: "number", min: 1, max: sides, required: true, autofocus: true });
    const submit = (event) => {
      event.preventDefault();
      close(input.valueAsNumber);
    };
    const faces = sides <= 20 ? Array.from({ length: sides }, (_, index) => index + 1) : [];
    return el(
      "form",
      { onsubmit: submit },
      el("label", { class: "field" }, `It shows (1 to ${sides})`, input),
      el("div", { class: "faces" }, faces.map((face) => button(String(face), () => close(face)))),
      buttons(button("Cancel the move", () => close()), el("button", { class: "primary" }, "Enter")),
    );
  });
}
