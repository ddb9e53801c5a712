// Back, Forward, reload and the recent files, with the user's own files; and a browser that stores nothing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, sentence, title, until } from "./browser.js";
import {
    chooseRow,
    download,
    drop,
    mapThrough,
    offer,
    open,
    pageTest,
    press,
    write,
} from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const HOME = /^Vivarium$/;
const HEXAGONS = "init 4 4\ntravel_cost 0 0 3 3\n";
const COMMAND = "travel_cost 0 0 1 2\n";

/** @type {(page: Page, move: "back" | "forward", expected: RegExp) => Promise<string[]>} */
async function go(page, move, expected) {
    await page.evaluate(`history.${move}()`);
    return title(page, expected);
}

/** @type {(page: Page, expected: RegExp) => Promise<string[]>} */
async function reload(page, expected) {
    await page.reload();
    return title(page, expected);
}

/**
 * Accepts each question that the browser asks, and lists their kinds.
 * @param {Page} page
 */
function acceptDialogs(page) {
    /** @type {string[]} */
    const kinds = [];
    page.on("dialog", (dialog) => {
        kinds.push(dialog.type());
        dialog.accept();
    });
    return kinds;
}

/** @param {Page} page */
async function addCommand(page) {
    await press(page, "End", /command (\d+)\/\1/);
    await page.keyboard.press("/");
    await offer(page, "paste", COMMAND);
    await press(page, "Enter", /\* - movhex/);
}

/** @type {(page: Page, pattern: RegExp) => Promise<unknown>} */
const listsRows = (page, pattern) =>
    until(async () => (await page.getByRole("button").allTextContents()).join("\n"), pattern);

/** The names of the stored folders. @type {(page: Page) => Promise<string>} */
const storedFolders = (page) =>
    page.evaluate(`new Promise((resolve) => {
        indexedDB.open("vivarium files").onsuccess = ({ target: { result } }) => {
            const request = result.transaction("folders").objectStore("folders").getAllKeys();
            request.onsuccess = () => resolve(request.result.join());
        };
    })`);

pageTest("Back, Forward and reload keep a paste, an answer and a log", async (page) => {
    const judged = /^my\u200dfarm - lem-in - turn 1\/1/;
    const files = [write("my\u200dfarm", mapThrough()), write("moves", "L1-hall L2-hall\n")];
    await open(page, "#open=maps/diamond&at=2", /turn 2\//);
    await offer(page, "paste", mapThrough("porch", 7));
    await title(page, /^pasted text/);
    await press(page, "End", /turn 8\/8/);
    await drop(page, ...files, write("prints.log", "my own line\n"));
    await title(page, judged);
    await address(page, /html#$/);
    await go(page, "back", /^pasted text - lem-in - turn 8\/8/);
    await go(page, "back", /^diamond - lem-in - turn 2\//);
    await reload(page, /^diamond/);
    await go(page, "forward", /^pasted text - lem-in - turn 8\/8/);
    await go(page, "forward", judged);
    await sentence(page, /L2 enters hall/);
    await page.getByRole("button", { name: "Log", exact: true }).dispatchEvent("click");
    await title(page, /line \d\/1/);
    await press(page, "End", /line 1\/1/);
    await reload(page, /line 1\/1/);
    await sentence(page, /my own line/);
    await press(page, "h", HOME);
    await listsRows(page, /^my.farm: with moves and prints.log\npasted text: \d+ \w+ \d{4}, /m);
});

pageTest("an edit is kept until it is saved or discarded", async (page) => {
    const asked = acceptDialogs(page);
    const edited = /^hills\* - movhex - command 3\/3/;
    await open(page, "", HOME);
    await drop(page, write("hills", HEXAGONS));
    await title(page, /^hills - movhex/);
    await addCommand(page);
    await go(page, "back", HOME);
    assert.deepEqual(asked, []);
    await chooseRow(page, /^hills: unsaved changes/);
    await title(page, edited);
    await reload(page, edited);
    assert.deepEqual(asked, ["beforeunload"]);
    await press(page, "Control+z", /^hills - movhex - command \d\/2/);
    await press(page, "Control+y", edited);
    const saved = await download(page, "Control+s");
    assert.deepEqual([saved.name, `${saved.bytes}`], ["hills", HEXAGONS + COMMAND]);
    await title(page, /^hills - movhex - command 3\/3/);

    await addCommand(page);
    await page.keyboard.press("h");
    await page.getByRole("button", { name: "Discard" }).dispatchEvent("click");
    await listsRows(page, /^(?!.*unsaved).*\nhills: /s);
    await go(page, "back", /^hills - movhex - command 3\/3/);
});

pageTest("a new input, and an edit of a lesson's page, outlast a reload", async (page) => {
    acceptDialogs(page);
    const lesson = "vivarium lesson 2\npage: One\nshow: hills\npage: Two\n";
    await open(page, "", HOME);
    await chooseRow(page, /^\+ New/);
    await title(page, /^untitled - lem-in - edit/);
    await drop(page, write("hills", HEXAGONS), write("mine.lesson", lesson));
    await title(page, /page 1\/2/);
    await press(page, "PageDown", /page 2\/2/);
    await press(page, "t", /command \d\/2/);
    await addCommand(page);
    await reload(page, /^hills\* - movhex - command 3\/3/);
    await press(page, "Control+z", /^hills - movhex - command \d\/2/);
    await press(page, "Escape", /page 2\/2/);
    await go(page, "back", /^untitled - lem-in - edit/);
});

pageTest("two tabs have one list of recent files, which can be forgotten", async (page) => {
    acceptDialogs(page);
    const other = await page.context().newPage();
    await open(other, "", HOME);
    await drop(other, write("first", mapThrough()));
    await title(other, /^first/);
    await open(page, "", HOME);
    await drop(page, write("large", mapThrough("hall", 5).padEnd(6 << 20, "#\n")));
    await title(page, /^large - lem-in/);
    await press(other, "h", HOME);
    await chooseRow(other, /^large: /);
    await title(other, /^large - lem-in - turn \d\/6/);
    await other.close();

    await press(page, "h", HOME);
    await listsRows(page, /^first: /m);
    await chooseRow(page, /^Forget/);
    await until(() => storedFolders(page), /^$/);
    assert.equal(await page.evaluate(() => localStorage.getItem("vivarium recent")), "");
    await page.evaluate("history.back()");
    await sentence(page, /This browser does not have large any more/);
});

for (const [state, script] of Object.entries({
    full: `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
        IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;`,
    refused: `for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });`,
}))
    pageTest(
        `with its storage ${state}, the page goes on, and asks before a loss`,
        async (page) => {
            const asked = acceptDialogs(page);
            await page.addInitScript(script);
            await open(page, "", HOME);
            await page.keyboard.press("t");
            await offer(page, "paste", mapThrough());
            await sentence(page, /The browser has not stored this/);
            await go(page, "back", HOME);
            await listsRows(page, /^pasted text: /m);
            await go(page, "forward", /^pasted text - lem-in/);
            await reload(page, HOME);
            assert.deepEqual(asked, ["beforeunload"]);
            await sentence(page, /does not have pasted text any more/);
        },
    );

pageTest("what version 1 stored opens, and is deleted after 30 days", async (page) => {
    acceptDialogs(page);
    const [recent, place, files] = ["recent", "place.json", "files.json"].map((name) =>
        readFileSync(`tests/stored/browser-1/${name}`, "utf8"),
    );
    await page.addInitScript("Date.now = () => Date.UTC(2027, 0, Number(window.name || 29))");
    await open(page, "", HOME);
    await storedFolders(page);
    await page.evaluate(`new Promise((resolve) => {
        const { database, version, folders } = ${files};
        localStorage.setItem("vivarium recent", ${JSON.stringify(recent)});
        history.pushState(${place}, "", "#");
        indexedDB.open(database, version).onsuccess = ({ target: { result } }) => {
            const transaction = result.transaction("folders", "readwrite");
            for (const [folder, files] of Object.entries(folders))
                transaction.objectStore("folders").put(
                    files.map(([name, text]) => [name, new TextEncoder().encode(text)]), folder);
            transaction.oncomplete = () => resolve(0);
        };
    })`);
    await reload(page, /^farm - lem-in - turn 1\/1/);
    await sentence(page, /L2 enters hall/);
    await press(page, "h", HOME);
    await chooseRow(page, /^pasted text: unsaved changes/);
    await title(page, /^pasted text\* - movhex - command 2\/2/);
    await go(page, "back", HOME);
    await page.evaluate("window.name = 29 + 31");
    await reload(page, HOME);
    await until(() => storedFolders(page), /^$/);
});
