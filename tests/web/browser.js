// Opens the web page from disk in Debian's Chromium, and works it as a user would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const WEB_PAGE = "build/vivarium.html";

/** The environment variable CHROMIUM names another program than `chromium`. */
export function launch() {
    const find = ["-c", 'command -v "$0"', process.env.CHROMIUM ?? "chromium"];
    const executablePath = execFileSync("sh", find, { encoding: "utf8" }).trim();
    const env = { ...process.env, LC_ALL: "C.UTF-8" }; // for the names of dropped files
    return chromium.launch({ executablePath, env, args: ["--disable-gpu", "--disable-quic"] });
}

/** @type {(path: string, hash?: string) => string} */
export const addressOf = (path, hash = "") => `${pathToFileURL(path)}${hash}`;

/**
 * Waits until a text matches, and returns the match.
 * @param {() => Promise<string | null> | string} read
 * @param {RegExp} pattern
 */
export async function until(read, pattern) {
    for (const deadline = Date.now() + 30_000; ; ) {
        const text = (await read()) ?? "";
        const match = text.match(pattern);
        if (match) return match;
        if (Date.now() > deadline) assert.fail(`"${text}" does not match ${pattern}`);
        await new Promise((resolve) => setTimeout(resolve, 15));
    }
}

/** @type {(page: Page, pattern: RegExp) => Promise<RegExpMatchArray>} */
export const title = (page, pattern) => until(() => page.title(), pattern);

/** @type {(page: Page, pattern: RegExp) => Promise<RegExpMatchArray>} */
export const sentence = (page, pattern) =>
    until(() => page.getByRole("status").textContent(), pattern);

/** @type {(page: Page, pattern: RegExp) => Promise<RegExpMatchArray>} */
export const address = (page, pattern) => until(() => page.url(), pattern);

/**
 * Waits for some frames. The page takes at least one event in each.
 * @param {Page} page
 */
export async function frames(page, count = 4) {
    for (let i = 0; i < count; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** @type {(page: Page, name: string | RegExp) => import("playwright-core").Locator} */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * Waits until the page has taken the latest events, and its elements have followed the picture.
 * @param {Page} page
 */
export async function rest(page) {
    await frames(page, 3);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 45)));
}
