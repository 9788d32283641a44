// The SQLite store, kept whole in IndexedDB. Each request starts from the newest copy. If another
// tab saved meanwhile, the request is run again on that tab's copy, so neither loses a change.

export const HOME = "/home/pyodide";
const PATH = `${HOME}/store.sqlite3`;
const CHANGE_COUNTER = 24; // Where SQLite's header counts the writes.

/** Run `work` on the table in one transaction, and resolve once that is on disk. */
function transact(mode, work) {
  return new Promise((resolve, reject) => {
    // Phones close a connection behind a sleeping page, so none is kept.
    const opening = indexedDB.open("wordsieve", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("store");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("store", mode, { durability: "strict" });
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        work(transaction.objectStore("store"));
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

export class Store {
  #version;
  #savedAt = 0;

  constructor(FS) {
    this.FS = FS;
  }

  /** The result of `work`, once what it wrote is saved. `report` hears whether that worked. */
  async use(work, report) {
    for (;;) {
      await this.#load().catch(() => {});
      const result = await work();
      if (this.#changes() === this.#savedAt) return result;
      try {
        if (!(await this.#save())) continue;
        report(true);
      } catch {
        report(false);
      }
      return result;
    }
  }

  #changes() {
    if (!this.FS.analyzePath(PATH).exists) return 0;
    const [file, bytes] = [this.FS.open(PATH, "r"), new Uint8Array(4)];
    this.FS.read(file, bytes, 0, 4, CHANGE_COUNTER);
    this.FS.close(file);
    return new DataView(bytes.buffer).getUint32(0);
  }

  #load() {
    return transact("readonly", (table) => {
      table.get("version").onsuccess = ({ target: { result: version } }) => {
        if (version === undefined || version === this.#version) return;
        table.get("file").onsuccess = ({ target }) => {
          this.FS.writeFile(PATH, target.result);
          [this.#version, this.#savedAt] = [version, this.#changes()];
        };
      };
    });
  }

  /** False if another tab has saved since the last load. */
  async #save() {
    const next = crypto.getRandomValues(new Uint32Array(4)).join();
    let current;
    await transact("readwrite", (table) => {
      table.get("version").onsuccess = ({ target: { result: version } }) => {
        current = version === undefined || version === this.#version;
        if (!current) return;
        table.put(this.FS.readFile(PATH), "file");
        table.put(next, "version");
      };
    });
    if (current) [this.#version, this.#savedAt] = [next, this.#changes()];
    return current;
  }
}
