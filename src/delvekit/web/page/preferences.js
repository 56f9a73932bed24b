// What this browser's player likes, kept between visits.

const USUAL = { theme: "", keys: "on", sound: "on", volume: "50" };

/** @param {keyof USUAL} name */
export const preference = (name) => localStorage.getItem(name) ?? USUAL[name];

/**
 * @param {keyof USUAL} name
 * @param {string} value
 */
export function prefer(name, value) {
  localStorage.setItem(name, value);
  applyTheme();
}

export const isDark = () =>
  preference("theme") ? preference("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}
