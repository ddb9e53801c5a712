// The home screen's recent files: the latest place in each of the user's own inputs. All tabs have
// one list, so it is read again before each change.

import { program, withStrings } from "../program.js";
import { readStored, store } from "../storage.js";
import { fieldOf, inputOf, ownFoldersOf, sharedBookmark } from "./bookmark.js";
import { isOnlyInMemory, isTooOld, KEPT_DAYS } from "./own_files.js";

export const RECENT_KEY = "vivarium recent";
const VERSION_LINE = "vivarium recent 1\n";
const MOST_RECENT = 8;

/**
 * @typedef {object} Recent
 * @property {string} bookmark
 * @property {number} time when it was last open
 * @property {string} page the only page that can open it, if it needs a shared page's files
 */

/** The list, while the browser will not store it. @type {Recent[] | undefined} */
let unstored;

/** The bookmark of each row that the program was given; none for the row that forgets them. */
export let rows = /** @type {(string | undefined)[]} */ ([]);

/** @type {(path: string) => string} */
const nameOf = (path) => path.replace(/.*\//, "");

/** @type {(bookmark: string) => string} */
const editOf = (bookmark) => fieldOf(bookmark, "edit");

/** @type {(bookmark: string) => string[]} */
const namesBeside = (bookmark) =>
    [fieldOf(bookmark, "answer"), fieldOf(bookmark, "log")]
        .filter((path) => path.includes("/"))
        .map(nameOf);

/**
 * A file that is opened again takes the row of the last one of its name. A pasted text or an edit
 * has no other copy, so it keeps its row.
 * @param {string} bookmark
 */
const rowKeyOf = (bookmark) =>
    editOf(bookmark) ||
    fieldOf(bookmark, "text") ||
    JSON.stringify([nameOf(inputOf(bookmark)), ...namesBeside(bookmark)]);

/** @returns {Recent[]} */
function read() {
    if (unstored) return unstored;
    const text = readStored(RECENT_KEY);
    try {
        /** @type {Recent[]} */
        const list = text.startsWith(VERSION_LINE)
            ? JSON.parse(text.slice(VERSION_LINE.length))
            : [];
        return list.filter(({ bookmark, time }) => inputOf(bookmark) && !isTooOld(time));
    } catch {
        return [];
    }
}

/**
 * The list of a later version is left alone.
 * @param {Recent[]} list
 */
function write(list) {
    const isLater = Number(readStored(RECENT_KEY).match(/^vivarium recent (\d+)/)?.[1]) > 1;
    const text = list.length > 0 ? VERSION_LINE + JSON.stringify(list) : "";
    unstored = !isLater && store(RECENT_KEY, text) ? undefined : list;
    showRecent();
}

/** @param {Recent} recent */
function noteOf({ bookmark, time }) {
    const beside = namesBeside(bookmark).join(" and ");
    const when = new Date(time).toLocaleString("en-GB", {
        dateStyle: "medium",
        timeStyle: "short",
    });
    return editOf(bookmark) ? `unsaved changes, ${when}` : beside ? `with ${beside}` : when;
}

/** Gives the program the rows. A shared page's own file comes first. */
export function showRecent() {
    /** @type {(name: string, note: string, bookmark?: string) => void} */
    const add = (name, note, bookmark) => {
        rows.push(bookmark);
        withStrings([name, note], program.addRow);
    };
    rows = [];
    program.clearRows();
    const shared = sharedBookmark();
    if (shared) add(nameOf(inputOf(shared)), "shared with you in this page", shared);
    const list = read();
    for (const recent of list.filter(({ page }) => !page || page === location.pathname))
        add(nameOf(inputOf(recent.bookmark)), noteOf(recent), recent.bookmark);
    if (list.length > 0)
        add("Forget these files…", `this browser keeps them for ${KEPT_DAYS} days`);
}

/**
 * Puts a place first, if it has files of the user's. It follows the place `before`, whose unsaved
 * changes are in it now, or have been saved or discarded.
 * @type {(bookmark: string, before: string) => void}
 */
export function addRecent(bookmark, before) {
    const isOwn = ownFoldersOf(bookmark).length > 0;
    if (!isOwn && !editOf(before)) return;
    const replaced = [isOwn && rowKeyOf(bookmark), editOf(before)];
    const list = read().filter((recent) => !replaced.includes(rowKeyOf(recent.bookmark)));
    const page = /^\w+: (shared|attached)\//m.test(bookmark) ? location.pathname : "";
    if (isOwn) list.unshift({ bookmark, time: Date.now(), page });
    if (list.length > MOST_RECENT) {
        const oldestSaved = list.map((recent) => editOf(recent.bookmark)).lastIndexOf("");
        list.splice(oldestSaved > 0 ? oldestSaved : MOST_RECENT, 1);
    }
    write(list);
}

/** @param {(bookmark: string) => boolean} isGone */
export function removeRecent(isGone) {
    if (unstored || readStored(RECENT_KEY))
        write(read().filter(({ bookmark }) => !isGone(bookmark)));
    else showRecent();
}

export const recentFolders = () => read().flatMap(({ bookmark }) => ownFoldersOf(bookmark));

/** Whether a recent file would be lost with the page. */
export const hasUnstoredFile = () => recentFolders().some(isOnlyInMemory);
