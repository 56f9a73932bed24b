// The worker's big downloads. It tells the page how they are going, and leaves each where the service worker will
// find it, since a browser's own cache may not keep one so large and it would then be downloaded twice.

import { BUILD } from "./build.js";

const CACHE = `${new URL("../../..", import.meta.url).pathname} downloads`;
const NEARLY_ALL = 0.99;

let downloaded = 0;

/** @param {string} url */
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} is missing`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      downloaded += chunk.length;
      postMessage({ loaded: Math.min(downloaded / BUILD.bytes, NEARLY_ALL) });
      onward.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  await leave(url, bytes).catch(() => {}); // without it the games still play, and the page says that they are not kept
  return bytes;
}

/**
 * Under another name, so that it is never served before its hash is checked.
 * @param {string} url
 * @param {ArrayBuffer} bytes
 */
async function leave(url, bytes) {
  if (!(await caches.match(url))) await (await caches.open(CACHE)).put(`${url}?unchecked`, new Response(bytes));
}

/** @param {ArrayBuffer} bytes */
export const inflated = (bytes) =>
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
