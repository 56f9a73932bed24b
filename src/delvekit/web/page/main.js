// @ts-nocheck
// Which screen is showing. The address names the game, so a reload or the back button loses nothing.

import { button, el, put, unseen } from "./dom.js";
import { home } from "./home.js";
import { guardPresses } from "./presses.js";
import { table } from "./table.js";

const screen = document.getElementById("screen");
const root = document.documentElement;
let leaving;

function setTheme(theme) {
  root.dataset.theme = theme;
  put(themeButton, theme === "dark" ? "Light" : "Dark", unseen(" theme"));
}

const themeButton = button("", () => setTheme((localStorage.theme = root.dataset.theme === "dark" ? "light" : "dark")));
setTheme(localStorage.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));

async function show() {
  leaving?.abort();
  const { signal } = (leaving = new AbortController());
  for (const box of document.querySelectorAll("dialog")) box.close();
  const id = location.hash.match(/^#\/play\/(.+)/)?.[1];
  let page;
  try {
    page = await (id ? table(decodeURIComponent(id), signal) : home(show, signal));
  } catch (error) {
    const back = el("a", { href: "#/" }, "Back to the games");
    page = { body: el("div", { class: "home" }, el("h1", { tabindex: -1 }, "That did not open"), el("p", {}, error.message), back) };
  }
  if (signal.aborted) return;
  document.title = page.title ? `${page.title} · Delvekit` : "Delvekit";
  put(document.getElementById("tools"), page.tools, themeButton);
  put(screen, page.body);
  screen.querySelector("h1").focus({ preventScroll: true });
  page.shown?.();
}

addEventListener("hashchange", () => show().then(() => scrollTo(0, 0)));
guardPresses();
show();
