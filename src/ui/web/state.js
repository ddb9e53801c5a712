// What the browser shows or keeps outside the canvas: the title, the theme and full screen.
import { app, problem } from "./elements.js";
import { program, stringAt, withStrings } from "./program.js";
import { readStored, store } from "./storage.js";

const THEME_KEY = "vivarium theme";

let latest = { theme: readStored(THEME_KEY), fullscreen: false };

/** @param {string} bookmark */
export function openApp(bookmark) {
    if (!withStrings([bookmark, latest.theme], program.open))
        throw new Error("there is not enough memory");
    program.setFullscreen(latest.fullscreen);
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
export function showState(...[title, theme, fullscreen]) {
    const before = latest;
    latest = { theme: stringAt(theme), fullscreen: Boolean(fullscreen) };
    if (document.title !== stringAt(title)) document.title = stringAt(title);
    if (latest.theme !== before.theme) store(THEME_KEY, latest.theme);
    if (latest.fullscreen !== before.fullscreen)
        changeFullscreen(latest.fullscreen).catch(readFullscreen);
}

/**
 * Shows a message in place of the app.
 * @param {string} message
 */
export function stop(message) {
    app.hidden = true;
    problem.hidden = false;
    problem.textContent = message;
    document.title = "stopped - Vivarium";
}

/** @param {unknown} cause */
export function showProblem(cause) {
    const advice = "Reload the page to start again. It needs a browser from 2023 or later.";
    stop(`Vivarium has stopped (${cause}). ${advice}`);
    console.error(cause);
}
