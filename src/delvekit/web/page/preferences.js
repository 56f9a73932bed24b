// What this browser's player likes, kept between visits.

const USUAL = { theme: "", keys: "on", sound: "on", speech: "on", volume: "50" };
/** A browser that blocks a site's data keeps nothing beyond the visit. */
const forNow = { ...USUAL };

/** @param {keyof USUAL} name */
export function preference(name) {
  try {
    return localStorage.getItem(name) ?? forNow[name];
  } catch {
    return forNow[name];
  }
}

/**
 * @param {keyof USUAL} name
 * @param {string} value
 */
export function prefer(name, value) {
  forNow[name] = value;
  try {
    localStorage.setItem(name, value);
  } catch {}
  applyTheme();
}

export const isDark = () =>
  preference("theme") ? preference("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}
