// IndexedDB, as a promise for each transaction.

/** Run `work` on a database's one table, and resolve once that is on disk. */
export function transact(database, mode, work) {
  return new Promise((resolve, reject) => {
    // Phones close a connection behind a sleeping page, so none is kept.
    const opening = indexedDB.open(database, 1);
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
