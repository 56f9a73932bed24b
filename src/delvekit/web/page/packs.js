// Reading what a player has chosen from their own disk: a pack in any of its forms, or a file of text.

import { call } from "./api.js";

const MANIFEST = "pack.toml";

/** @param {File} file */
const pathOf = (file) => (file.webkitRelativePath || file.name).split("/");

/**
 * Hidden files are passed over, as they are in a pack's folder.
 * @param {HTMLInputElement} chooser
 */
export const chosen = (chooser) => [...(chooser.files ?? [])].filter((file) => !file.name.startsWith("."));

/**
 * The text of each file by name, from TOML files or from one zip.
 * @param {File[]} files
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, string>>}
 */
export async function packOf(files, signal) {
  const zip = files.find(({ name }) => name.toLowerCase().endsWith(".zip"));
  if (!zip) return Object.fromEntries(await Promise.all(files.map(async (file) => [file.name, await text(file)])));
  if (files.length > 1) throw new Error(`${zip.name} is a whole pack. Choose it by itself.`);
  return call("POST", `api/packs?name=${encodeURIComponent(zip.name)}`, new Blob([await bytes(zip)]), signal);
}

/**
 * The TOML files at the top of a folder.
 * @param {File[]} files
 */
export function inFolder(files) {
  const top = files.filter((file) => pathOf(file).length <= 2 && file.name.toLowerCase().endsWith(".toml"));
  if (top.some(({ name }) => name.toLowerCase() === MANIFEST)) return top;
  throw new Error(`${pathOf(files[0])[0]}: no ${MANIFEST} here. Choose the folder that holds one.`);
}

/** @param {File} file */
const bytes = (file) =>
  file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} has changed or moved since it was chosen. Choose the files again.`);
  });

/** @param {File} file */
export async function text(file) {
  const content = await bytes(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(content);
  } catch {
    throw new Error(`${file.name}: this is not UTF-8 text. Save it again as UTF-8.`);
  }
}
