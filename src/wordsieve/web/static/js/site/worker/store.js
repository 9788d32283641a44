// The SQLite store, kept whole in IndexedDB. Each request starts from the newest copy. If another
// tab saved meanwhile, the request is run again on that tab's copy, so neither loses a change.

import { transact } from "./database.js";

const DATABASE = "wordsieve";
export const HOME = "/home/pyodide";
const PATH = `${HOME}/store.sqlite3`;
const CHANGE_COUNTER = 24; // Where SQLite's header counts the writes.

export class Store {
  #version;
  #savedAt = 0;

  /** `makeRoom` deletes what is only a cache. */
  constructor(FS, makeRoom) {
    Object.assign(this, { FS, makeRoom });
  }

  /** The result of `work`, once what it wrote is saved. `report` hears whether that worked. */
  async use(work, report) {
    for (;;) {
      await this.#load().catch(() => {});
      const result = await work();
      if (this.#changes() === this.#savedAt) return result;
      try {
        const saved = await this.#save().catch(() => this.makeRoom().then(() => this.#save()));
        if (!saved) continue;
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
    return transact(DATABASE, "readonly", (table) => {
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
    await transact(DATABASE, "readwrite", (table) => {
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
