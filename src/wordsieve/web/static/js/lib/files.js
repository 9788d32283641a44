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

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
