// The service worker: installing it, moving to a new build, and taking what was shared to it.

import { notify, withdraw } from "./notices.js";
import { ROOT, SITE } from "./settings.js";

const NEW_VERSION = "A new version is ready.";

/** Move to the host's build. Once its service worker takes over, every tab reloads. */
async function moveOn() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.waiting) await registration?.update().catch(() => {});
  const next = registration?.waiting ?? registration?.installing;
  if (next) next.postMessage("go");
  else location.reload();
}

/** Whether the host has another build, and so may lack this one's files. If so, offer it. */
export async function offerNewBuild() {
  const script = await fetch("sw.js", { cache: "no-store" }).then(
    (response) => response.text(),
    () => "",
  );
  if (!script.startsWith("const BUILD") || script.includes(SITE.build)) return false;
  withdraw(NEW_VERSION); // The player may have closed it before.
  notify(NEW_VERSION, ["Reload", moveOn]);
  return true;
}

/** Called once the engine is here, so that nothing is downloaded twice. */
export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js");
    const offer = () => {
      if (registration.waiting && registration.active) notify(NEW_VERSION, ["Reload", moveOn]);
    };
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    await workers.ready;
    // The old build's files are gone, so every tab moves on. Games are in the store.
    const first = registration.active;
    workers.addEventListener("controllerchange", () => {
      if (workers.controller !== first) location.reload();
    });
    document.documentElement.dataset.offline = "ready";
  } catch {
    // Over plain HTTP, and in some private windows, the site works only while it is online.
  }
}

export async function takeShared() {
  if (location.search !== "?shared") return;
  history.replaceState(history.state, "", ROOT + location.hash);
  const cache = await caches.open(`wordsieve ${ROOT}`);
  const detail = await (await cache.match("shared"))?.blob();
  if (!detail) return;
  await cache.delete("shared");
  while (!document.querySelector(".solve")) await new Promise((resolve) => setTimeout(resolve, 50));
  dispatchEvent(new CustomEvent("wordsieve:shared", { detail }));
}
