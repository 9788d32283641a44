// Python's memory and files, as they are once it is ready, so that the next start need not import.
// It is only a cache. It is taken before the store is opened, and any doubt means a cold start.
//
// Pyodide's own snapshot leaves out shared libraries, so we link those again, in the same order
// and at the same addresses. site/patches.py makes Pyodide ask `placeLibrary` for each.

import { transact } from "./database.js";

// Of a database, and of a cache for the memory, which IndexedDB would copy several times over.
const NAME = "wordsieve-snapshot";
const PIECE_BYTES = 2 ** 22; // A digest copies what it reads.
const ROOM_BYTES = 400e6; // Far more than it takes, so that it never crowds out the store.

/** Settings that make Pyodide note each library that it links, in `libraries`. */
export function recording(createModule, libraries) {
  let module;
  function placeLibrary(name, handle, allocate) {
    const base = allocate();
    const table = { length: module.wasmTable.length, free: [...module.freeTableIndexes] };
    libraries.push({ name, handle, base, table });
    return base;
  }
  return {
    _makeSnapshot: true,
    createPyodideModule: async (settings) =>
      (module = await createModule(Object.assign(settings, { placeLibrary }))),
  };
}

/** Settings that make Pyodide start from a snapshot. */
export function restoring(createModule, { memory, files, libraries, slots }) {
  async function createPyodideModule(settings) {
    const module = await createModule(settings);
    module.growMemory(memory.length);
    for (const [path, content] of files) {
      module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      module.FS.writeFile(path, content, { canOwn: true });
    }
    for (const { name, handle, base, table } of libraries) {
      module.wasmTable.grow(table.length - module.wasmTable.length);
      module.freeTableIndexes.splice(0, Infinity, ...table.free);
      module.placeLibrary = () => base;
      module.loadDynamicLibrary(name, { global: false, nodelete: false }, {});
      module.LDSO.loadedLibsByHandle[handle] = module.LDSO.loadedLibsByName[name];
    }
    module.placeLibrary = (name, handle, allocate) => allocate();
    if (`${slotsOf(module, libraries)}` !== `${slots}`) throw new Error("A function has moved.");
    return module;
  }
  return { _loadSnapshot: memory, createPyodideModule };
}

/** Where each function of the libraries is. The memory holds these numbers as pointers. */
function slotsOf(module, libraries) {
  return libraries
    .flatMap(({ name }) => Object.values(module.LDSO.loadedLibsByName[name].exports))
    .filter((value) => typeof value === "function")
    .map((value) => module.getFunctionAddress(value));
}

function filesUnder(FS, folder) {
  const names = FS.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names
    .map((name) => `${folder}/${name}`)
    .flatMap((path) =>
      FS.isDir(FS.stat(path).mode) ? filesUnder(FS, path) : [[path, FS.readFile(path)]],
    );
}

async function sealOf({ memory, files, libraries, slots }) {
  const layout = JSON.stringify([files.map(([path]) => path), libraries, slots]);
  const pieces = [new TextEncoder().encode(layout), ...files.map(([, content]) => content)];
  for (let start = 0; start < memory.length; start += PIECE_BYTES) {
    pieces.push(memory.subarray(start, start + PIECE_BYTES));
  }
  const digests = [];
  for (const piece of pieces) {
    digests.push(new Uint32Array(await crypto.subtle.digest("SHA-256", piece)));
  }
  return digests.join();
}

/** One site's snapshot. It fits only the build and the browser that made it. */
export class Snapshots {
  constructor({ root, build }) {
    this.root = root;
    this.maker = `${build} ${navigator.userAgent}`;
  }

  /** The snapshot, if there is a sound one. */
  async read() {
    let kept;
    await transact(NAME, "readonly", (table) => {
      table.get(this.root).onsuccess = ({ target }) => (kept = target.result);
    });
    if (kept?.maker !== this.maker) return undefined;
    const response = await caches.match(this.root, { cacheName: NAME });
    const snapshot = { ...kept, memory: new Uint8Array(await response.arrayBuffer()) };
    return (await sealOf(snapshot)) === kept.seal ? snapshot : undefined;
  }

  /** Plain HTTP has no cache and no digest. Not every browser can tell its room. */
  async canKeep() {
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    return isSecureContext && quota - usage > ROOM_BYTES;
  }

  /** Python's state is copied before this returns its promise, so Python may go on at once. */
  async write(pyodide, libraries) {
    const memory = pyodide.makeMemorySnapshot();
    const kept = {
      maker: this.maker,
      files: filesUnder(pyodide.FS, "/lib"),
      libraries: [...libraries],
      slots: slotsOf(pyodide._module, libraries),
    };
    kept.seal = await sealOf({ ...kept, memory });
    const response = new Response(new Blob([memory]));
    release(memory);
    await (await caches.open(NAME)).put(this.root, response);
    await transact(NAME, "readwrite", (table) => table.put(kept, this.root));
  }

  discard() {
    return Promise.allSettled([
      transact(NAME, "readwrite", (table) => table.delete(this.root)),
      globalThis.caches?.open(NAME).then((cache) => cache.delete(this.root)),
    ]);
  }
}

/**
 * Free a copy of the memory now, by sending it nowhere. Pyodide would hold on to it for good, and
 * Chromium keeps the bytes of a buffer that only `transfer` has emptied.
 */
export function release(memory) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [memory.buffer]);
  port1.close();
}
