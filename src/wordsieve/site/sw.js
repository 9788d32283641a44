// The service worker: keeps one whole build for use offline. The builder puts BUILD above this.

const CACHE = `wordsieve ${self.registration.scope}`;
const FRESH_MS = 1500;
const DAILY = ["history.json", BUILD.ready];
// These keep their names from build to build, so the cache tells them apart by hash.
const key = (path) => (path.includes("/") ? path : `${path}?${BUILD.files[path] ?? ""}`);

async function keep(path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(key(path));
  if (kept) return kept;
  const bytes = BUILD.files[path].match(/../g).map((pair) => parseInt(pair, 16));
  const integrity = `sha256-${btoa(String.fromCharCode(...bytes))}`;
  const response = await fetch(path, { integrity }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  await cache.put(key(path), response.clone());
  return response;
}

async function refresh(path) {
  const response = await fetch(path, { cache: "no-cache" });
  await response.clone().json(); // Not an error page, nor a hotel's login.
  await (await caches.open(CACHE)).put(key(path), response.clone());
  return response;
}

/** The day's file if it comes within `patience`, and otherwise the last one. */
async function daily(event, path, patience) {
  const fresh = refresh(path);
  event.waitUntil(fresh.catch(() => {}));
  const kept = await (await caches.open(CACHE)).match(key(path));
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, patience, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

async function file(path) {
  const cache = await caches.open(CACHE);
  const response = (await cache.match(key(path))) ?? (await keep(path).catch(() => fetch(path)));
  if (!path.endsWith("/worker/main.js")) return response;
  // A worker takes its policy from its own headers, and not from the page.
  const headers = { "Content-Type": "text/javascript", "Content-Security-Policy": BUILD.policy };
  return new Response(response.body, { headers });
}

async function receiveShared(request) {
  const form = await request.formData();
  const shared = new Response(form.get("file") ?? form.get("text") ?? "");
  await (await caches.open(CACHE)).put("shared", shared);
  return Response.redirect(new URL("./?shared#/solve", location), 303);
}

async function dropOtherBuilds() {
  const cache = await caches.open(CACHE);
  const paths = [...Object.keys(BUILD.files), ...DAILY];
  const wanted = new Set(paths.map((path) => new URL(key(path), location).href));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

/** Word lists come when they are chosen. An update renews those that this device has. */
async function keepBuild() {
  const kept = await (await caches.open(CACHE)).keys();
  const stem = (path) => path.slice(0, path.lastIndexOf("-"));
  const chosen = (path) => kept.some(({ url }) => stem(url).endsWith(stem(path)));
  const paths = Object.keys(BUILD.files).filter((path) => !BUILD.late.includes(path) || chosen(path));
  await Promise.all([...paths.map(keep), ...DAILY.map(refresh)]);
}

// If any file fails, the install fails, and the build in use stays.
addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => {
  event.waitUntil(dropOtherBuilds().then(() => clients.claim()));
});
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(self.registration.scope)) return;
  const [path] = request.url.slice(self.registration.scope.length).split(/[?#]/);
  if (path === "share" && request.method === "POST") event.respondWith(receiveShared(request));
  else if (DAILY.includes(path))
    event.respondWith(daily(event, path, path === BUILD.ready ? 0 : FRESH_MS));
  else if (Object.hasOwn(BUILD.files, path)) event.respondWith(file(path));
  else if (path === "" || path === "index.html") {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(BUILD.index, { headers }));
  }
});
