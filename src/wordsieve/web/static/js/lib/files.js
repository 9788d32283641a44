// Files going to the service, and coming from it.

import { ApiError } from "./api.js";
import { h } from "./dom.js";

/** A file's name and bytes. They go as they are, since the service works out the encoding. */
export function upload(file) {
  if (!file) return null;
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () =>
      reject(new ApiError("That file could not be read. Choose it again.", 422));
    reader.readAsDataURL(file);
  });
}

// A phone may add ".txt" to the name of a download that has no type.
const TYPES = { csv: "text/csv", html: "text/html", json: "application/json", txt: "text/plain" };

export function download(name, text) {
  const type = TYPES[name.split(".").at(-1)] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
