// The user's own files. Those that came together share a folder, which is in the page's memory
// while it may be needed, and in the browser's database so that it outlasts the page.
import { addFile, removeFile } from "../files.js";
import { wake } from "../frames.js";
import { bytesAt, copyString, program, stringAt, withStrings } from "../program.js";

const DATABASE = "vivarium files";
const VERSION = 1;
const FOLDERS = "folders";

export const KEPT_DAYS = 30;

/** Besides those of the recent files. A tab's history is no longer than this in most browsers. */
const MOST_FOLDERS = 50;

const MOST_BYTES_IN_MEMORY = 256 << 20;

/** @typedef {[path: string, bytes: Uint8Array][]} Files */

/** @type {Map<string, {bytes: number, isStored: boolean, hasFailed?: boolean}>} oldest first */
const inMemory = new Map();

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @type {(time: number) => boolean} */
export const isTooOld = (time) => Date.now() - time > KEPT_DAYS * 24 * 60 * 60 * 1000;

/** Names sort by their time. @type {() => string} */
const newFolder = () => `own/${Date.now()}-${Math.random().toString(36).slice(2)}`;

/** @type {(path: string) => string} */
export const folderOf = (path) => path.match(/own\/[^/]+/)?.[0] ?? "";

/** @type {(folder: string) => boolean} */
export const isOnlyInMemory = (folder) => inMemory.get(folder)?.isStored === false;

/** @returns {Promise<IDBDatabase>} */
function connect() {
    return new Promise((resolve, reject) => {
        const request = indexedDB.open(DATABASE, VERSION);
        request.onupgradeneeded = () => request.result.createObjectStore(FOLDERS);
        request.onerror = () => reject(request.error);
        request.onsuccess = () => {
            request.result.onclose = request.result.onversionchange = () => {
                request.result.close();
                database = undefined;
            };
            resolve(request.result);
        };
    });
}

/**
 * Fails if the browser refuses the page a database, or has no room in it.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(folders: IDBObjectStore) => IDBRequest<Result>} ask
 * @returns {Promise<Result>}
 */
async function inDatabase(mode, ask) {
    database ??= connect();
    const transaction = (await database).transaction(FOLDERS, mode);
    const request = ask(transaction.objectStore(FOLDERS));
    transaction.commit(); // at once, since the page may be about to close
    return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
    });
}

/** @type {(folder: string, files: Files, isStored: boolean) => void} */
function putInMemory(folder, files, isStored) {
    for (const [path, bytes] of files) addFile(`${folder}/${path}`, bytes);
    const bytes = files.reduce((sum, [, content]) => sum + content.length, 0);
    inMemory.set(folder, { ...inMemory.get(folder), bytes, isStored });
}

/**
 * Makes room, by dropping folders that can be read from the database again.
 * @param {string[]} needed
 */
export function freeMemory(needed) {
    let total = [...inMemory.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    for (const [folder, { bytes, isStored }] of inMemory) {
        if (total <= MOST_BYTES_IN_MEMORY || !isStored || needed.includes(folder)) continue;
        total -= bytes;
        inMemory.delete(folder);
        removeFile(folder);
    }
}

/** @type {(folder: string, files: Files) => Promise<void>} */
async function keep(folder, files) {
    putInMemory(folder, files, false);
    const state = inMemory.get(folder);
    try {
        await inDatabase("readwrite", (folders) => folders.put(files, folder));
        if (state) state.isStored = true;
    } catch {
        if (!state || state.hasFailed) return;
        state.hasFailed = true;
        const message = "The browser has not stored this. It lasts until you reload or leave";
        withStrings([message], program.announce);
        wake();
    }
}

/** @type {(name: number, replaced: number, bytes: number, size: number) => number} */
export function keepText(name, replaced, bytes, size) {
    const folder = folderOf(stringAt(replaced)) || newFolder();
    keep(folder, [[stringAt(name), bytesAt(bytes, size).slice()]]);
    return copyString(`/${folder}/${stringAt(name)}`);
}

/**
 * Gives the program the user's files as one drop. Each has a place of its own, whatever its name.
 * One byte over the limit is enough for the program to refuse a file.
 * @param {File[]} dropped
 */
export async function openFiles(dropped) {
    const folder = newFolder();
    /** @type {string[]} */
    const paths = [];
    /** @type {Files} */
    const files = [];
    for (const file of dropped) {
        const name = file.name.replace(/\p{Cc}/gu, " ").trim() || "input"; // it must fit on a line
        const path = paths.includes(name) ? `${paths.length}/${name}` : name;
        const start = file.slice(0, program.maxFileBytes() + 1);
        // A folder cannot be read. The program then says that there is no such file.
        const bytes = await start.arrayBuffer().catch(() => null);
        if (bytes) files.push([path, new Uint8Array(bytes)]);
        paths.push(path);
    }
    if (files.length > 0) keep(folder, files);
    program.dropBegin();
    for (const path of paths) withStrings([`/${folder}/${path}`], program.drop);
    program.dropEnd();
}

/**
 * Brings a folder into memory. False if the browser no longer has it.
 * @param {string} folder
 */
export async function loadFolder(folder) {
    if (inMemory.has(folder)) return true;
    /** @type {Files | undefined} */
    const files = await inDatabase("readonly", (folders) => folders.get(folder)).catch(() => {});
    if (files) putInMemory(folder, files, true);
    return Boolean(files);
}

/**
 * Deletes the stored folders that are too old or too many.
 * @param {string[]} needed
 */
export async function deleteOldFolders(needed) {
    const stored = await inDatabase("readonly", (folders) => folders.getAllKeys()).catch(() => []);
    const others = stored.map(String).filter((folder) => !needed.includes(folder));
    for (const [index, folder] of others.reverse().entries())
        if (index >= MOST_FOLDERS || isTooOld(Number(folder.match(/\d+/))))
            await inDatabase("readwrite", (folders) => folders.delete(folder)).catch(() => {});
}

/** Call when another tab has deleted them all. What is in memory lasts as long as this page. */
export function markNoneStored() {
    for (const state of inMemory.values()) state.isStored = false;
}

export async function deleteAllFolders() {
    inMemory.clear();
    removeFile("own");
    removeFile("downloaded");
    await inDatabase("readwrite", (folders) => folders.clear()).catch(() => {});
}
