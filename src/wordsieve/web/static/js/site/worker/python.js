// Starting Pyodide, with wordsieve in it: from the snapshot if there is one, and otherwise cold.

import { download, DownloadError, inflated } from "./files.js";
import { recording, release, restoring } from "./snapshot.js";
import { HOME } from "./store.js";

const PACKAGES = "/lib/python3.14/site-packages";
const SERVICE = "wordsieve.site.browser";
const PATIENCE_MS = 15_000; // A sleeping tab can hold the lock on the snapshot.
const explain = (error) => console.info("Going without a snapshot:", error);
const offline = () => Promise.reject(new DownloadError());

/** `progress` hears the share that has been downloaded. */
export async function startPython(site, snapshots, progress) {
  const { root, downloads, atStart } = site;
  const total = atStart.reduce((sum, name) => sum + downloads[name].size, 0);
  let arrived = 0;
  const count = (bytes) => progress(Math.min(0.99, (arrived += bytes) / total));
  const file = (name) => download(root, downloads[name], count);

  const runtime = loadRuntime(site, file("wasm"));
  runtime.catch(() => {}); // Either start will meet the failure.
  const warm = await fromSnapshot(runtime, snapshots, progress).catch(explain);
  const pyodide = warm ?? (await cold(runtime, snapshots, progress, file));
  const loaded = new Set();
  return {
    warm: Boolean(warm),
    FS: pyodide.FS,
    service: pyodide.pyimport(SERVICE),
    /** Add a word list, or the reader of workbooks. False if it was here already. */
    async load(pack) {
      if (loaded.has(pack)) return false;
      unpack(pyodide, await inflated(await download(root, downloads[pack])));
      loaded.add(pack);
      return true;
    },
  };
}

async function loadRuntime({ root, pyodide: folder }, wasm) {
  const [binary, loader, core, lockFileContents] = await Promise.all([
    wasm.then((response) => response.blob()),
    import(`${root}${folder}/pyodide.js`),
    import(`${root}${folder}/pyodide.asm.js`),
    fetch(`${root}${folder}/pyodide-lock.json`).then((response) => response.json()),
  ]).catch(offline);

  async function start(stdlib, settings) {
    const urls = [binary, new Blob([stdlib])].map((blob) => URL.createObjectURL(blob));
    const pyodide = await loader.loadPyodide({
      indexURL: `${urls[0]}#`, // Pyodide adds the file's name, which after a # changes nothing.
      stdLibURL: urls[1],
      lockFileContents,
      packageBaseUrl: root,
      env: { WORDSIEVE_HOME: HOME },
      ...settings,
    });
    urls.forEach((url) => URL.revokeObjectURL(url));
    return pyodide;
  }
  return { start, createModule: core.default };
}

async function fromSnapshot(runtime, snapshots, progress) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const snapshot = await Promise.race([snapshots.read(), late]);
  if (!snapshot) return undefined;
  const { start, createModule } = await runtime;
  progress(1);
  // The standard library is among the snapshot's files.
  const pyodide = await start("", restoring(createModule, snapshot)).finally(() =>
    release(snapshot.memory),
  );
  pyodide.pyimport(SERVICE).after_snapshot();
  return pyodide;
}

async function cold(runtime, snapshots, progress, file) {
  const pack = async (name) => inflated(await file(name));
  const [{ start, createModule }, stdlib, ...archives] = await Promise.all([
    runtime,
    ...["python", "packages", "wordsieve"].map(pack),
  ]).catch(offline);
  progress(1);
  const libraries = [];
  const pyodide = await start(stdlib, recording(createModule, libraries));
  pyodide.runPython("import gc; gc.set_threshold(200_000)"); // Start-up makes no garbage.
  for (const archive of archives) unpack(pyodide, archive);
  snapshots.discard();
  if (await snapshots.canKeep().catch(() => false)) {
    pyodide.pyimport(SERVICE).before_snapshot();
    snapshots.write(pyodide, libraries).catch(explain);
  }
  return pyodide;
}

function unpack(pyodide, archive) {
  pyodide.unpackArchive(archive, "tar", { extractDir: PACKAGES });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}
