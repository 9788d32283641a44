// The engine's large files: downloaded with progress, kept for the service worker, and inflated.

export class DownloadError extends Error {
  message = "The solver could not be downloaded. Check your connection.";
}

/** A file of the build, as a Response. `count` hears of each run of bytes that arrives. */
export async function download(root, { url, sha256 }, count = () => {}) {
  const cache = await globalThis.caches?.open(`wordsieve ${root}`).catch(() => undefined);
  const kept = await cache?.match(root + url).catch(() => undefined);
  if (kept) return kept;
  const bytes = await fetched(root + url, sha256, "default", count)
    .catch(() => fetched(root + url, sha256, "reload", () => {}))
    .catch(() => Promise.reject(new DownloadError()));
  const type = url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const response = () => new Response(bytes, { headers: { "Content-Type": type } });
  await cache?.put(root + url, response()).catch(() => {});
  return response();
}

async function fetched(url, sha256, cache, count) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(response.statusText);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  const digest = await crypto.subtle?.digest("SHA-256", bytes); // Plain HTTP has none.
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  if (digest && hex.join("") !== sha256) throw new Error("The file is damaged.");
  return bytes;
}

/** The archive in a pack. The browser inflates it faster than Python would. */
export function inflated(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
