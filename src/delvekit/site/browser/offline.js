// The service worker. The build puts SITE ahead of this: the version, and the hash of each of its files.
// A version is installed only when all of it has arrived. A tab keeps the version that it opened with.

const PREFIX = `${new URL(registration.scope).pathname} `;
const CACHE = PREFIX + SITE.version;
const PAGE = "index.html";

/** A file that an older version has too, as Pyodide's mostly are, is not downloaded again. */
async function obtain([path, integrity]) {
  const kept = path.includes("/") && ((await caches.match(path)) ?? (await leftByTheWorker(path, integrity)));
  const get = (cache) => fetch(path, { integrity, cache });
  return [path, kept || (await get("force-cache").catch(() => get("reload")))];
}

async function leftByTheWorker(path, integrity) {
  const bytes = await (await caches.match(`${path}?unchecked`))?.arrayBuffer();
  const digest = bytes && new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return digest && integrity === `sha256-${btoa(String.fromCharCode(...digest))}` && new Response(bytes);
}

/** Some hosts add to a page, or redirect to it, so it is known by its version and stored afresh. */
async function obtainPage() {
  const text = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!text.includes(SITE.version)) throw new Error("The page is of another version.");
  return [PAGE, new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } })];
}

async function install() {
  const files = await Promise.all([obtainPage(), ...Object.entries(SITE.hashes).map(obtain)]);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  await skipWaiting();
}

/** Versions that no tab is using, unless one of them is still being installed. */
async function clearAway() {
  const names = await caches.keys();
  const { held } = await navigator.locks.query();
  const isUnused = (name) => name.startsWith(PREFIX) && !held.some((lock) => lock.name === name);
  if (registration.installing || registration.waiting) return;
  const others = names.filter((name) => name !== CACHE);
  await Promise.all(others.filter(isUnused).map((name) => caches.delete(name)));
}

async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const wanted = address === registration.scope ? PAGE : address;
  return (await caches.match(wanted, { cacheName: CACHE })) ?? (await caches.match(wanted)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
addEventListener("message", (event) => {
  event.source.postMessage(SITE.version);
  event.waitUntil(clearAway());
});
