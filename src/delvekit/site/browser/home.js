// The engine's home folder, mirrored in IndexedDB. Every tab and worker has a copy of its own in memory, and a
// request's changes are stored in one transaction, only if nobody else has changed those files since they were read.

export const HOME = "/delvekit";
/** Two sites on one host keep their saves apart. */
const DATABASE = `delvekit ${new URL("../../..", import.meta.url).pathname}`;
const STORES = ["stamps", "contents"];
const FULL =
  "This browser's storage is full, so that was not saved, and the game is as it was. " +
  "Export your saves and delete some, or make room on this device.";
const REFUSED =
  "This browser refuses to store games, as some do in a private window or when site data is blocked. " +
  "Allow this site to keep data, or open it in an ordinary window.";

export class StorageFailure extends Error {}
export class StorageFull extends StorageFailure {}

/** @typedef {{ stamp: string, mark: string }} Copy Which stored version a file is, and how it looked in memory. */

export class Home {
  /** @type {Map<string, Copy>} */
  #copies = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {any} files Emscripten's file system. */
  constructor(files) {
    this.files = files;
    files.mkdirTree(HOME);
  }

  /** Makes the folder what is stored, which also undoes any change that could not be. */
  catchUp() {
    return this.#transaction("readonly", async (stamps, contents) => {
      const [paths, values] = await Promise.all([result(stamps.getAllKeys()), result(stamps.getAll())]);
      const stored = new Map(paths.map((path, index) => [String(path), values[index]]));
      const present = this.#marks();
      for (const path of present.keys()) if (!stored.has(path)) this.#remove(path);
      for (const path of this.#copies.keys()) if (!stored.has(path)) this.#copies.delete(path);
      const reads = [...stored].map(async ([path, stamp]) => {
        const copy = this.#copies.get(path);
        if (copy && copy.stamp === stamp && copy.mark === present.get(path)) return;
        const content = await result(contents.get(path));
        this.files.mkdirTree(folderOf(path));
        this.files.writeFile(path, content, { canOwn: true });
        this.#note(path, stamp);
      });
      await Promise.all(reads);
    });
  }

  /** Stores every change since `catchUp`, or none of them. Says which. */
  async commit() {
    const present = this.#marks();
    const known = new Set([...present.keys(), ...this.#copies.keys()]);
    const changed = [...known].filter((path) => present.get(path) !== this.#copies.get(path)?.mark);
    if (!changed.length) return true;
    const stamp = `${Date.now()} ${crypto.getRandomValues(new Uint32Array(2))}`;
    const isStored = await this.#transaction("readwrite", async (stamps, contents) => {
      const found = await Promise.all(changed.map((path) => result(stamps.get(path))));
      if (changed.some((path, index) => found[index] !== this.#copies.get(path)?.stamp)) return false;
      for (const path of changed) {
        if (present.has(path)) {
          contents.put(this.files.readFile(path), path);
          stamps.put(stamp, path);
        } else {
          contents.delete(path);
          stamps.delete(path);
        }
      }
      return true;
    });
    if (isStored) for (const path of changed) if (present.has(path)) this.#note(path, stamp);
    return isStored;
  }

  /**
   * A file is dated just before it was stored, so that a write in the same millisecond still changes its mark.
   * @param {string} path
   * @param {string} stamp
   */
  #note(path, stamp) {
    const time = Number.parseInt(stamp, 10) - 2;
    this.files.utime(path, time, time);
    this.#copies.set(path, { stamp, mark: markOf(this.files.stat(path)) });
  }

  /**
   * With it go the folders that it leaves empty, since only files are stored.
   * @param {string} path
   */
  #remove(path) {
    this.files.unlink(path);
    for (let up = folderOf(path); up !== HOME && !this.#inside(up).length; up = folderOf(up)) this.files.rmdir(up);
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  #inside(folder) {
    /** @type {string[]} */
    const names = this.files.readdir(folder);
    return names.filter((name) => name !== "." && name !== "..").map((name) => `${folder}/${name}`);
  }

  /** @param {Map<string, string>} marks */
  #marks(folder = HOME, marks = new Map()) {
    for (const path of this.#inside(folder)) {
      const facts = this.files.stat(path);
      if (this.files.isDir(facts.mode)) this.#marks(path, marks);
      else marks.set(path, markOf(facts));
    }
    return marks;
  }

  /**
   * Gives the work's result once the transaction has reached the disk.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stamps: IDBObjectStore, contents: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #transaction(mode, work) {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      this.#database ??= await open();
      const begun = this.#database.transaction(STORES, mode, { durability: "strict" });
      transaction = begun;
      const done = new Promise((resolve, reject) => {
        begun.oncomplete = resolve;
        begun.onabort = () => reject(begun.error);
      });
      const [value] = await Promise.all([work(begun.objectStore("stamps"), begun.objectStore("contents")), done]);
      return value;
    } catch (error) {
      try {
        transaction?.abort();
      } catch {} // it has ended already
      this.#database?.close();
      this.#database = undefined;
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      throw isFull ? new StorageFull(FULL) : new StorageFailure(REFUSED, { cause: error });
    }
  }
}

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));

/** @param {{ ino: number, size: number, mtime: Date }} facts */
const markOf = ({ ino, size, mtime }) => `${ino} ${size} ${mtime.getTime()}`;

function open() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  return result(request);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
