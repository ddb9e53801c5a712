// Back, Forward and reload. Each thing that is opened gets an entry in the browser's history, whose
// state is the app's latest place there.

import { readFile } from "../files.js";
import { wake } from "../frames.js";
import { program, stringAt, withStrings } from "../program.js";
import { openApp, showProblem } from "../state.js";
import { addressOf, bookmarkOfAddress, fieldOf, inputOf, ownFoldersOf } from "./bookmark.js";
import { deleteAllFolders, deleteOldFolders, freeMemory, loadFolder } from "./own_files.js";
import { addRecent, recentFolders, removeRecent, rows } from "./recent.js";

const VERSION_LINE = "vivarium place 1";

/** Safari refuses more than 100 changes of its history in 30 seconds. A few may come at once. */
const UPDATE_MILLISECONDS = 400;
const MOST_UPDATES_AT_ONCE = 15;

/** @typedef {{version: string, id: number, bookmark: string}} Entry */

/** The entry on show. There is none while its files are being read. @type {Entry | undefined} */
let entry;

/** The latest bookmark in each entry: the browser's may be older. @type {Map<number, string>} */
const latest = new Map();

let written = "";
let timer = 0;
let openings = 0;

/** The time by which the updates so far would be done, if each took its share of time. */
let updatesEnd = 0;

/** @type {(bookmark: string) => Entry} */
const newEntry = (bookmark) => ({ version: VERSION_LINE, id: Math.random(), bookmark });

/** @type {(bookmark: string) => string} */
const filesOf = (bookmark) => `${inputOf(bookmark)}\n${fieldOf(bookmark, "edit")}`;

/** @param {"pushState" | "replaceState"} change */
function writeHistory(change) {
    updatesEnd = Math.max(updatesEnd, performance.now()) + UPDATE_MILLISECONDS;
    try {
        if (entry) history[change](entry, "", addressOf(entry.bookmark));
    } catch {
        // A browser may refuse, as in the preview of an e-mail. The app goes on without a history.
    }
}

function writeRecent() {
    clearTimeout(timer);
    timer = 0;
    if (!entry) return;
    // A folder that was dropped is no file, and cannot be opened again.
    if (readFile(inputOf(entry.bookmark))) addRecent(entry.bookmark, written);
    written = entry.bookmark;
}

/** Gives the browser the place now, if it does not have it yet. */
export function storePlace() {
    if (!timer) return;
    writeHistory("replaceState");
    writeRecent();
}

function makeRoom() {
    const needed = ownFoldersOf(entry?.bookmark ?? "");
    freeMemory(needed);
    deleteOldFolders([...needed, ...recentFolders()]);
}

/** @type {(text: number, hasMoved: number) => void} as in browser.h */
export function showPlace(text, hasMoved) {
    const bookmark = stringAt(text);
    if (!entry || bookmark === entry.bookmark) return;
    const hasOtherFiles = filesOf(bookmark) !== filesOf(entry.bookmark);
    if (hasMoved && inputOf(bookmark) !== inputOf(entry.bookmark)) {
        storePlace();
        entry = newEntry(bookmark);
        writeHistory("pushState");
    }
    entry.bookmark = bookmark;
    latest.set(entry.id, bookmark);
    timer ||= window.setTimeout(storePlace, UPDATE_MILLISECONDS);
    const isEarly = updatesEnd - performance.now() > MOST_UPDATES_AT_ONCE * UPDATE_MILLISECONDS;
    if (hasOtherFiles || !isEarly) storePlace();
    if (hasOtherFiles && ownFoldersOf(bookmark).length > 0) makeRoom();
}

/** @param {Entry} wanted is the browser's current entry */
async function openEntry(wanted) {
    const opening = ++openings;
    if (timer) writeRecent();
    entry = undefined;
    const found = await Promise.all(ownFoldersOf(wanted.bookmark).map(loadFolder));
    if (opening !== openings) return;
    const isWhole = found.every(Boolean);
    written = isWhole ? wanted.bookmark : "";
    openApp(written);
    entry = { ...wanted, bookmark: written };
    writeHistory("replaceState");
    writeRecent();
    removeRecent((bookmark) => !isWhole && filesOf(bookmark) === filesOf(wanted.bookmark));
    makeRoom();
    const name = inputOf(wanted.bookmark).replace(/.*\//, "");
    if (!isWhole) withStrings([`This browser does not have ${name} any more`], program.announce);
}

/** For the start, Back, Forward, and an address that the user has typed. */
export function openCurrentEntry() {
    /** @type {Entry | null} */
    const state = history.state;
    return openEntry(
        state?.version === VERSION_LINE
            ? { ...state, bookmark: latest.get(state.id) ?? state.bookmark }
            : newEntry(bookmarkOfAddress(location.hash)),
    );
}

/** @param {string | undefined} bookmark */
async function openRow(bookmark) {
    if (bookmark) {
        storePlace();
        const wanted = newEntry(bookmark);
        entry = wanted;
        writeHistory("pushState");
        await openEntry(wanted);
    } else if (confirm("Forget the recent files, and any unsaved changes in them?")) {
        removeRecent(() => true);
        await deleteAllFolders();
    }
}

/**
 * It waits until the program's call has returned, since the app is closed and opened again.
 * @param {number} index
 */
export function chooseRow(index) {
    Promise.resolve(rows[index]).then(openRow).then(wake).catch(showProblem);
}
