// A bookmark is a place as "key: value" lines: see bookmark.c. An address is one as a link.
import { readFile } from "../files.js";
import { folderOf } from "./own_files.js";

/** @type {(bookmark: string) => [string, string][]} */
const fieldsOf = (bookmark) =>
    [...bookmark.matchAll(/(\w+): ([^\n]*)/g)].map(([, key, value]) => [key, value]);

/** @type {(bookmark: string, key: string) => string} */
export const fieldOf = (bookmark, key) => new Map(fieldsOf(bookmark)).get(key) ?? "";

/** The path of what is open, or nothing for the home screen. @type {(bookmark: string) => string} */
export const inputOf = (bookmark) => fieldOf(bookmark, "open") || fieldOf(bookmark, "text");

/** @type {(bookmark: string) => string[]} */
export const ownFoldersOf = (bookmark) =>
    ["open", "text", "edit", "answer", "log"]
        .map((key) => fieldOf(bookmark, key))
        .filter((path) => path.startsWith("own/"))
        .map(folderOf);

/** Where a shared page opens. It is empty in any other page. */
export const sharedBookmark = () => new TextDecoder().decode(readFile("attached/bookmark"));

/** @param {string} hash */
export function bookmarkOfAddress(hash) {
    const fields = [...new URLSearchParams(hash.slice(1))];
    const bookmark = fields.map(([key, value]) => `${key}: ${value}\n`).join("");
    return inputOf(bookmark) ? bookmark : sharedBookmark();
}

/**
 * A link can open only what the page carries: not a file of the user's, and not an edit.
 * @param {string} bookmark
 */
export function addressOf(bookmark) {
    const fields = new URLSearchParams(ownFoldersOf(bookmark).length > 0 ? [] : fieldsOf(bookmark));
    return `#${fields.toString().replace(/%2F|%3A/g, decodeURIComponent)}`;
}
