// One Chromium for a file of tests. A test fails on any error in the console, and on any request.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { addressOf, launch, title, WEB_PAGE } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await launch();
export const scratch = mkdtempSync(join(tmpdir(), "vivarium-"));

after(async () => {
    await browser.close();
    rmSync(scratch, { recursive: true });
});

/**
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export function pageTest(name, body, options) {
    test(name, async () => {
        const viewport = { width: 1024, height: 768 };
        const context = await browser.newContext({ viewport, ...options });
        const page = await context.newPage();
        /** @type {string[]} */
        const problems = [];
        // Playwright catches the browser's picker only some time after its first listener comes.
        page.on("filechooser", () => {});
        page.on("pageerror", (error) => problems.push(error.message));
        page.on("console", (message) => {
            if (["error", "warning"].includes(message.type())) problems.push(message.text());
        });
        context.on("request", (request) => {
            const isOurFile = request.isNavigationRequest() && request.url().startsWith("file:");
            if (!isOurFile) problems.push(`a request for ${request.url()}`);
        });
        try {
            await body(page);
        } finally {
            await context.close();
            assert.deepEqual(problems, []);
        }
    });
}

/** @type {(page: Page, hash: string, expected: RegExp, file?: string) => Promise<string[]>} */
export async function open(page, hash, expected, file = WEB_PAGE) {
    await page.goto(addressOf(file, hash));
    return title(page, expected);
}

/** @type {(page: Page, key: string, expected: RegExp) => Promise<string[]>} */
export async function press(page, key, expected) {
    await page.keyboard.press(key);
    return title(page, expected);
}

/** @type {(page: Page, key: string) => Promise<{name: string, bytes: Buffer}>} */
export async function download(page, key) {
    const [file] = await Promise.all([page.waitForEvent("download"), page.keyboard.press(key)]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** @type {(name: string, content: string | Buffer) => string} */
export function write(name, content) {
    const path = join(scratch, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
}

/**
 * Drags files from the disk over the page, as a file manager would. The result drops them.
 * @type {(page: Page, ...files: string[]) => Promise<(x?: number, y?: number) => Promise<unknown>>}
 */
export async function drag(page, ...files) {
    const devTools = await page.context().newCDPSession(page);
    const data = { items: [], files, dragOperationsMask: 1 };
    /** @param {"dragEnter" | "dragOver" | "drop"} type */
    const send = (type, x = 500, y = 400) =>
        devTools.send("Input.dispatchDragEvent", { type, x, y, data });
    await send("dragEnter");
    await send("dragOver");
    return (x, y) => send("drop", x, y);
}

/** @type {(page: Page, ...files: string[]) => Promise<unknown>} */
export const drop = async (page, ...files) => (await drag(page, ...files))();

/** Picks files after Ctrl+O. @type {(page: Page, ...files: string[]) => Promise<void>} */
export async function pick(page, ...files) {
    const picker = page.waitForEvent("filechooser");
    await page.keyboard.press("Control+o");
    await (await picker).setFiles(files);
}

/**
 * Pastes or drops text, with a file of that type beside it.
 * @type {(page: Page, how: "paste" | "drop", text: string, file?: {type: string, text: string}) => Promise<void>}
 */
export const offer = (page, how, text, file) =>
    page.evaluate(
        ({ how, text, file }) => {
            const data = new DataTransfer();
            data.setData("text/plain", text);
            if (file) data.items.add(new File([file.text], "offered", { type: file.type }));
            const event =
                how === "paste"
                    ? new ClipboardEvent(how, { clipboardData: data })
                    : new DragEvent(how, { dataTransfer: data });
            window.dispatchEvent(event);
        },
        { how, text, file },
    );

/** Presses a row of the home screen, in view or not. @type {(page: Page, name: RegExp) => Promise<void>} */
export const chooseRow = (page, name) =>
    page.getByRole("button", { name }).first().dispatchEvent("click");

/** A lem-in map with one way, through a room of that name. */
export const mapThrough = (room = "hall", ants = 3) =>
    `${ants}\n##start\ns 0 0\n${room} 1 1\n##end\ne 2 0\ns-${room}\n${room}-e\n`;
