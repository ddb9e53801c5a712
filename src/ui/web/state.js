// What the browser shows or keeps outside the canvas: the title, the address, the theme and so on.
import { app, problem } from "./elements.js";
import { program, stringAt, withStrings } from "./program.js";
import { readStored, store } from "./storage.js";

const THEME_KEY = "vivarium theme";

/** Browsers refuse many changes of address a second. */
const UPDATE_MILLISECONDS = 400;

let latest = { bookmark: "", theme: "", fullscreen: false };
let timer = 0;

/** The address of a file that has just been opened replaces the link that opened it. */
let isFirstAddress = true;

/** Opens the app at the bookmark in the address. */
export function openAddress() {
    const fields = [...new URLSearchParams(location.hash.slice(1))];
    const bookmark = fields.map(([key, value]) => `${key}: ${value}\n`).join("");
    latest.theme ||= readStored(THEME_KEY);
    clearTimeout(timer);
    timer = 0;
    isFirstAddress = true;
    if (!withStrings([bookmark, latest.theme], program.open))
        throw new Error("there is not enough memory");
    program.setFullscreen(latest.fullscreen);
}

/** Each file gets an entry in the history, so that Back returns to the one before. */
export function updateAddress() {
    const fields = [...latest.bookmark.matchAll(/(\w+): ([^\n]*)/g)];
    const next = new URLSearchParams(fields.map(([, key, value]) => [key, value]));
    const hash = next.toString().replace(/%2F|%3A/g, decodeURIComponent);
    const now = new URLSearchParams(location.hash.slice(1));
    const isNewFile = !isFirstAddress && next.get("open") !== now.get("open");
    isFirstAddress = false;
    if (hash !== location.hash.slice(1))
        history[isNewFile ? "pushState" : "replaceState"](null, "", `#${hash}`);
}

function updateSlowParts() {
    timer = 0;
    updateAddress();
}

/** Tells the program whether the page is in full screen, as the browser has the last word. */
export function readFullscreen() {
    latest.fullscreen = Boolean(document.fullscreenElement);
    program.setFullscreen(latest.fullscreen);
}

/** @param {boolean} wanted */
async function changeFullscreen(wanted) {
    await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
}

/** @param {number[]} parameters as in browser.h */
export function showState(...[title, bookmark, theme, fullscreen]) {
    const before = latest;
    latest = {
        bookmark: stringAt(bookmark),
        theme: stringAt(theme),
        fullscreen: Boolean(fullscreen),
    };
    if (document.title !== stringAt(title)) document.title = stringAt(title);
    if (latest.theme !== before.theme) store(THEME_KEY, latest.theme);
    if (latest.fullscreen !== before.fullscreen)
        changeFullscreen(latest.fullscreen).catch(readFullscreen);
    timer ||= window.setTimeout(updateSlowParts, UPDATE_MILLISECONDS);
}

/** @param {unknown} cause */
export function showProblem(cause) {
    app.hidden = true;
    problem.hidden = false;
    problem.textContent = `Vivarium has stopped (${cause}). Reload the page to start again.`;
    problem.append(" It needs a browser from 2023 or later.");
    console.error(cause);
    document.title = "stopped - Vivarium";
}
