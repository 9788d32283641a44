// Replies that the builder worked out, so that the board and the openers need not wait.

import { SITE } from "./settings.js";

const replies = fetch(SITE.ready)
  .then((response) => response.json())
  .catch(() => []);

/** The reply to just this request, if there is one. */
export async function readyReply({ path, query, body }) {
  if (!/^(suggest$|named-games$|lists\/)/.test(path)) return undefined;
  const given = body ?? Object.fromEntries(new URLSearchParams(query));
  const same = ({ request, defaults }) =>
    Object.keys({ ...request, ...given }).every(
      (key) => JSON.stringify(given[key] ?? defaults[key]) === JSON.stringify(request[key]),
    );
  const found = (await replies).find((entry) => entry.path === path && same(entry));
  return found && { status: 200, text: JSON.stringify(found.reply), type: "application/json" };
}
