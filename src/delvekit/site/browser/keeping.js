// Asking the browser to keep the site and the saves, and telling the player what it said.

import { button } from "../../web/page/dom.js";
import { note } from "./status.js";

const ROOT = new URL("../../..", import.meta.url);
const VERSION = document.documentElement.dataset.site;
const AT_RISK =
  "This browser has not promised to keep your saves. It may clear them when space runs short, and a private window " +
  "forgets them when it closes. Export them now and then, or add this page to your home screen.";

// While this is held, the files of this tab's version are not cleared away, whatever newer one is installed.
navigator.locks?.request(`${ROOT.pathname} ${VERSION}`, { mode: "shared" }, () => new Promise(() => {}));
Promise.resolve(navigator.storage?.persisted()).then(tellRisk, () => tellRisk(false));

/** @param {boolean | undefined} isPromised */
function tellRisk(isPromised) {
  note("saves", isPromised ? "This browser has promised to keep your saves." : AT_RISK);
}

let hasAsked = false;

/** Some browsers put the question to the player, so it waits until there is something to keep. */
export function keepSaves() {
  if (!hasAsked) navigator.storage?.persist().then(tellRisk, () => tellRisk(false));
  hasAsked = true;
}

export async function keepOffline() {
  const failed = () => note("offline", "The site could not be stored, so it will need the network next time.");
  if (!isSecureContext)
    return note("offline", "This address is not https, so the site cannot be kept for offline play.");
  try {
    const { serviceWorker } = navigator;
    serviceWorker.addEventListener("message", ({ data }) => installed(data));
    serviceWorker.startMessages();
    const ask = () => serviceWorker.controller?.postMessage("version");
    serviceWorker.addEventListener("controllerchange", ask);
    ask();
    const registration = await serviceWorker.register(new URL("offline.js", ROOT), { updateViaCache: "none" });
    const { installing, active } = registration;
    installing?.addEventListener("statechange", () => installing.state === "redundant" && !active && failed());
    const update = () => document.hidden || registration.update().catch(() => {}); // offline, there is none
    document.addEventListener("visibilitychange", update);
    if (active) update();
  } catch {
    if (!navigator.serviceWorker?.controller) failed();
  }
}

/** @param {string} version */
function installed(version) {
  note("offline", "Ready to play offline.");
  if (version === VERSION) return;
  const reload = button("Use it now", () => location.reload());
  note("update", ["A new version is ready, and opens your saves. ", reload]);
}
