// Runs the engine on Pyodide. It takes one request at a time, and answers only once what it changed is stored.

import { BUILD } from "./build.js";
import { HOME, Home, StorageFailure } from "./home.js";

/** @import { Answer } from "./engine.js" */
/** @typedef {{ id: number, isPatient: boolean, method: string, path: string, type: string, bytes: Uint8Array }} Message */

const RUNTIME = new URL(`../../../${BUILD.runtime}/`, import.meta.url).href;
const UNAVAILABLE = 503;
const GLUE = `
import gc
gc.disable()  # all that is imported stays, so looking for garbage in it only delays the start
from pyodide.ffi import to_js
from delvekit.site.engine import Engine

def start(is_patient, tell):
    engine = Engine(is_patient, tell)
    gc.set_threshold(100_000)
    gc.enable()
    return lambda method, path, kind, body: to_js(engine.answer(method, path, kind, body.to_bytes()))

start
`;

let downloaded = 0;
const plainFetch = fetch;

/**
 * Counts the bytes as they come.
 * @param {string | URL} url
 */
async function download(url) {
  const response = await plainFetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} is missing`);
  /** @type {TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
  const counter = new TransformStream({
    transform(chunk, onward) {
      downloaded += chunk.length;
      postMessage({ loaded: downloaded / BUILD.bytes });
      onward.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/** @param {string | URL} url */
const inflated = async (url) =>
  new Response((await download(url)).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** @param {Message} message */
async function start({ isPatient }) {
  // All three are asked for at once. The type is set here, since not every server knows it.
  const wasm = download(`${RUNTIME}pyodide.asm.wasm`).then((body) => new Response(body).arrayBuffer());
  const stdlib = inflated(`${RUNTIME}stdlib.bin`);
  const engine = inflated(new URL("engine.bin", import.meta.url));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${RUNTIME}pyodide.js`),
    import(`${RUNTIME}pyodide.asm.js`),
    wasm,
    stdlib,
    engine,
  ]);
  const ready = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib };
  globalThis.fetch = async (url) => {
    const [, bytes] = Object.entries(ready).find(([name]) => String(url).endsWith(name)) ?? [];
    return bytes ? new Response(await bytes, { headers: { "content-type": "application/wasm" } }) : plainFetch(url);
  };
  const pyodide = await loadPyodide({ indexURL: RUNTIME, createPyodideModule, env: { DELVEKIT_HOME: HOME } });
  globalThis.fetch = plainFetch;
  pyodide.unpackArchive(await engine, "zip", {
    extractDir: pyodide.runPython("import site; site.getsitepackages()[0]"),
  });
  const tell = (/** @type {string} */ news) => postMessage({ id: answering, news });
  return { run: pyodide.runPython(GLUE)(isPatient, tell), home: new Home(pyodide.FS) };
}

/** @type {Awaited<ReturnType<typeof start>>} */
let running;
let answering = 0;

/**
 * If another tab or worker has changed the same files meanwhile, the request is run again on what they left.
 * @param {Message} message
 * @returns {Promise<Answer | null>}
 */
async function answer({ id, method, path, type, bytes }) {
  answering = id;
  try {
    for (;;) {
      await running.home.catchUp();
      const result = running.run(method, path, type, bytes);
      if (await running.home.commit())
        return result ? { status: result[0], type: result[1], content: result[2] } : null;
    }
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
    const content = new TextEncoder().encode(JSON.stringify({ error: error.message }));
    return { status: UNAVAILABLE, type: "application/json", content };
  }
}

/** @param {Message} message */
async function handle(message) {
  try {
    if (running) return postMessage({ id: message.id, answer: await answer(message) });
    running = await start(message);
    postMessage({ id: message.id });
  } catch (error) {
    console.error(error);
    postMessage({ failure: running ? "The engine has stopped" : "The engine could not be loaded" });
  }
}

let queue = Promise.resolve();
globalThis.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
  queue = queue.then(() => handle(data));
};
