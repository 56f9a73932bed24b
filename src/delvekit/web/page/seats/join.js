// Opening a seat's link. Its token is traded for a cookie, and leaves the address bar.

import { playLink } from "../api.js";
import { applyTheme } from "../preferences.js";

async function join() {
  const headers = { authorization: `Bearer ${encodeURIComponent(location.hash.slice(1))}` };
  const answer = await fetch("enter", { method: "POST", headers })
    .then((response) => response.json())
    .catch(() => ({ error: "The host's computer is not answering. Reload this page to try again." }));
  if (answer.id) location.replace(`./${playLink(answer.id)}`);
  else document.querySelector("[role=status]")?.replaceChildren(answer.error);
}

applyTheme();
document.documentElement.dataset.look = "plain";
addEventListener("hashchange", join);
join();
