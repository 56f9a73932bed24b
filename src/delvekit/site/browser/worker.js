// Runs the engine on Pyodide. It takes one request at a time, and answers only once what it changed is stored.

import { BUILD } from "./build.js";
import { download, inflated } from "./downloads.js";
import { HOME, Home, StorageFailure, StorageFull } from "./home.js";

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

    def run(method, path, kind, body, is_cramped):
        answer = engine.answer(method, path, kind, body.to_bytes())
        if is_cramped:
            engine.make_room()
        return to_js(answer)

    return run

start
`;

/** @param {Message} message */
async function start({ isPatient }) {
  const fetched = Promise.all([
    download(`${RUNTIME}pyodide.asm.wasm`),
    download(`${RUNTIME}stdlib.bin`).then(inflated),
    download(new URL("engine.bin", import.meta.url).href).then(inflated),
  ]);
  const scripts = Promise.all([import(`${RUNTIME}pyodide.js`), import(`${RUNTIME}pyodide.asm.js`)]);
  const [[wasm, stdlib, engine], [{ loadPyodide }, emscripten]] = await Promise.all([fetched, scripts]);
  postMessage({ loaded: 1 });

  // Pyodide takes these two only by fetching them. The type is set here, since not every server knows it.
  const plainFetch = fetch;
  const ready = { [`${RUNTIME}pyodide.asm.wasm`]: wasm, [`${RUNTIME}python_stdlib.zip`]: stdlib };
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (url) => (`${url}` in ready ? new Response(ready[`${url}`], { headers }) : plainFetch(url));
  const createPyodideModule = emscripten.default;
  const pyodide = await loadPyodide({ indexURL: RUNTIME, createPyodideModule, env: { DELVEKIT_HOME: HOME } });
  globalThis.fetch = plainFetch;

  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(engine, "zip", { extractDir });
  const tell = (/** @type {string} */ news) => postMessage({ id: answering, news });
  return { run: pyodide.runPython(GLUE)(isPatient, tell), home: new Home(pyodide.FS) };
}

/** @type {Awaited<ReturnType<typeof start>>} */
let running;
let answering = 0;

/**
 * If another tab or worker has changed the same files meanwhile, the request is run again on what they left.
 * If the storage is full, it is run once more, and deleted saves are given up to make room.
 * @param {Message} message
 * @returns {Promise<Answer | null>}
 */
async function answer(message, isCramped = false) {
  const { id, method, path, type, bytes } = message;
  answering = id;
  try {
    for (;;) {
      await running.home.catchUp();
      const result = running.run(method, path, type, bytes, isCramped);
      if (await running.home.commit())
        return result ? { status: result[0], type: result[1], content: result[2] } : null;
    }
  } catch (error) {
    if (error instanceof StorageFull && !isCramped) return answer(message, true);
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
