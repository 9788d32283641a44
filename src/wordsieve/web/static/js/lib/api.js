// Calls to the server. A refusal becomes an ApiError whose message is fit to show.

export class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function call(method, path, { query = {}, body, signal } = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const url = `/api/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
  const raw = body instanceof Blob;
  const headers = body && { "Content-Type": raw ? "application/octet-stream" : "application/json" };
  let response, reply;
  try {
    response = await fetch(url, {
      method,
      headers,
      signal,
      body: raw ? body : JSON.stringify(body),
    });
    reply = await response.text();
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new ApiError("The server does not answer. Is “wordsieve web” still running?", 0);
  }
  const json = response.headers.get("Content-Type")?.includes("json") && reply && JSON.parse(reply);
  if (response.ok) return json;
  throw new ApiError(json?.error ?? `The server failed (${response.status}).`, response.status);
}

export const get = (path, query, signal) => call("GET", path, { query, signal });
export const post = (path, body, signal) => call("POST", path, { body, signal });

/** A source of abort signals: each new one aborts the last, so a late reply never wins. */
export function latest(parent) {
  let controller;
  parent.addEventListener("abort", () => controller?.abort());
  return () => {
    controller?.abort();
    controller = new AbortController();
    if (parent.aborted) controller.abort();
    return controller.signal;
  };
}

/** Hand a refusal's message to `show`. An abort is no news, and anything else is our bug. */
export function report(error, show) {
  if (error instanceof ApiError) show(error.message);
  else if (error.name !== "AbortError") throw error;
}
