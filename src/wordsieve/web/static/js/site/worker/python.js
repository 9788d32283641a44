// Starting Pyodide, with wordsieve in it.

import { download, DownloadError, install, unpack } from "./files.js";
import { HOME } from "./store.js";

const PACKAGES = "/lib/python3.14/site-packages";
const AT_START = ["wasm", "python", "packages", "wordsieve"];

/** `progress` hears the share that has been downloaded. */
export async function startPython({ root, pyodide: folder, downloads }, progress) {
  const total = AT_START.reduce((sum, name) => sum + downloads[name].size, 0);
  let arrived = 0;
  const count = (bytes) => progress(Math.min(0.99, (arrived += bytes) / total));
  const pack = async (name) => unpack(await download(root, downloads[name], count));
  const indexURL = `${root}${folder}/`;
  const [wasm, [[, stdlib]], packages, own, loader, core, lockFileContents] = await Promise.all([
    download(root, downloads.wasm, count),
    ...AT_START.slice(1).map(pack),
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
    fetch(`${indexURL}pyodide-lock.json`).then((response) => response.json()),
  ]).catch(() => Promise.reject(new DownloadError()));
  progress(1);

  // Pyodide fetches these two itself, and has no way to be handed them.
  const inHand = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": new Response(stdlib) };
  const realFetch = fetch;
  globalThis.fetch = async (url) => inHand[`${url}`.slice(indexURL.length)];
  const pyodide = await loader.loadPyodide({
    indexURL,
    lockFileContents,
    packageBaseUrl: indexURL,
    createPyodideModule: core.default,
    env: { WORDSIEVE_HOME: HOME },
  });
  globalThis.fetch = realFetch;

  install(pyodide.FS, PACKAGES, [...packages, ...own]);
  pyodide.runPython("import gc; gc.set_threshold(200_000)"); // Start-up makes no garbage.
  let hasMore = false;
  return {
    FS: pyodide.FS,
    service: pyodide.pyimport("wordsieve.site.browser"),
    /** Add the other word lists and the workbook reader. False if they were here already. */
    async loadMore() {
      if (hasMore) return false;
      install(pyodide.FS, PACKAGES, await unpack(await download(root, downloads.more)));
      pyodide.runPython("import importlib; importlib.invalidate_caches()");
      return (hasMore = true);
    },
  };
}
