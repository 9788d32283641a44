// Calls to the service: on the server, or on the static site in a worker. A refusal becomes an
// ApiError whose message is fit to show.

export const STANDALONE = document.getElementById("site") !== null;

export class ApiError extends Error {
  constructor(message, status, details = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

let connect;
// The static site's requests wait for its engine's script, and never go to whoever hosts it.
const transport = STANDALONE ? new Promise((resolve) => (connect = resolve)) : askServer;

/** The static site passes in its own way to the service. */
export const useTransport = (ask) => connect(ask);

/** Resolves to the reply's JSON, or to its text. `body` is JSON or a Blob. */
export async function call(method, path, { query = {}, body, signal } = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const request = { method, path, query: `${new URLSearchParams(given)}`, body };
  const ask = await transport;
  const { status, text, type } = await ask(request, signal);
  signal?.throwIfAborted();
  const reply = type?.includes("json") ? text && JSON.parse(text) : text;
  if (status >= 200 && status < 300) return reply;
  const details = reply?.error ? reply : { error: `The server failed (${status}).` };
  throw new ApiError(details.error, status, details);
}

async function askServer({ method, path, query, body }, signal) {
  const raw = body instanceof Blob;
  try {
    const response = await fetch(`/api/${path}${query && `?${query}`}`, {
      method,
      headers: body && { "Content-Type": raw ? "application/octet-stream" : "application/json" },
      signal,
      body: raw ? body : JSON.stringify(body),
    });
    const type = response.headers.get("Content-Type");
    return { status: response.status, text: await response.text(), type };
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new ApiError("The server does not answer. Is “wordsieve web” still running?", 0);
  }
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
