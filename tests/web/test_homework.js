// Students do a shared homework in the browser, and the teacher collects what they hand in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { frames, sentence, title } from "./browser.js";
import { download, drop, open, pageTest, press, scratch, write } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const LESSON = "tests/stored/attempt-1/week1.lesson";

/** @type {(lesson: string, name: string) => string} */
function share(lesson, name) {
    execFileSync("./visualizer", [lesson, "--share", join(scratch, name)]);
    return join(scratch, name);
}

const homework = share(LESSON, "week1.html");

/** @type {(page: Page, answer: string, name: string) => Promise<void>} */
async function begin(page, answer, name) {
    await open(page, "", /page 1\/3/, homework);
    await press(page, answer, /page 2\/3/);
    await press(page, "PageDown", /page 3\/3/);
    await page.keyboard.insertText(name);
    await page.keyboard.press("Enter");
    await sentence(page, /^Your own map/);
}

/** @type {(page: Page, name: string) => Promise<string>} */
async function handIn(page, name) {
    await page.keyboard.press("PageDown");
    await sentence(page, /^The end of the lesson/);
    const file = await download(page, "Enter");
    assert.equal(file.name, name);
    write(`in/${name}`, file.bytes);
    return `${file.bytes}`;
}

pageTest("one student goes on after closing the tab", async (page) => {
    const first = await page.context().newPage();
    await begin(first, "2", "Ada Lovelace");
    await press(first, "Enter", /step 1/);
    await first.close();
    await open(page, "", /page 3\/3 - you solve - step 1/, homework);
    await page.keyboard.type("3");
    await press(page, "Enter", /step 2/);
    await handIn(page, "week1-Ada-Lovelace.txt");

    const other = readFileSync(LESSON, "utf8").replace("Week 1", "Week 2");
    await open(page, "", /page 1\/3/, share(write("other/week1.lesson", other), "other.html"));
    await press(page, "End", /step 0/);
    await sentence(page, /^Your name/);
});

pageTest("one has every step shown, with a name that must be folded", async (page) => {
    await begin(page, "1", "İPEK Νίκος ß Jose\u0301");
    while (!(await page.title()).includes("done")) {
        await page.keyboard.press("a");
        await frames(page, 1);
    }
    await handIn(page, "week1-İPEK-Νίκος-ß-Jose\u0301.txt");
});

pageTest("one has a full storage, and edits the file", async (page) => {
    await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
            throw new DOMException("full", "QuotaExceededError");
        };
    });
    await begin(page, "1", "007");
    await press(page, "Enter", /step 1/);
    await press(page, "PageUp", /page 2\/3/);
    await page.keyboard.press("PageDown");
    await title(page, /step 1/);
    const text = await handIn(page, "week1-007.txt");
    write("in/week1-007.txt", text.replace(/^end$/m, "step: settle 9 9\nscore: 100\nend"));
});

pageTest("the table is right for each, and an attempt opens in the page", async (page) => {
    const csv = join(scratch, "table.csv");
    const words = [LESSON, "--collect", join(scratch, "in"), "--csv", csv];
    const said = execFileSync("./visualizer", words, { encoding: "utf8" });
    assert.match(said, /the question: 2 of the 3 students who answered/);
    const rows = readFileSync(csv, "utf8").trim().split(/\r?\n/).slice(1);
    assert.equal(rows.length, 3);
    assert.match(rows[0], /^"'007",incomplete,0,0,1,1,0,0,0,0,.*1 illegal step on page 3; line/);
    assert.match(rows[1], /^"Ada Lovelace",incomplete,1,0,2,2,0,0,0,0,"[^"]*","",right,/);
    assert.match(rows[2], /^"İPEK[^"]*",complete,0,1,(\d+),0,0,0,\1,0,"[^"]*","",wrong: chose 1/);

    await open(page, "", /^Vivarium$/);
    await drop(page, join(scratch, "in/week1-Ada-Lovelace.txt"));
    await title(page, /attempt - step 1\/4/);
});
