// The page on a phone, by fingers alone.
import assert from "node:assert/strict";
import { button, frames, rest, sentence, title, until } from "./browser.js";
import { open, pageTest } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @type {(page: Page, ...names: (string | RegExp)[]) => Promise<void>} */
async function tap(page, ...names) {
    for (const name of names) {
        const box = await boxOf(button(page, name));
        assert.ok(box.width >= 39 && box.height >= 39, `${name} is large enough, and in view`);
        await page.touchscreen.tap(...middleOf(box));
        await rest(page);
    }
}

/** @type {(element: import("playwright-core").Locator) => Promise<DOMRect>} */
const boxOf = (element) => element.evaluate((it) => it.getBoundingClientRect().toJSON());

/** @type {(box: DOMRect) => [number, number]} */
const middleOf = (box) => [box.x + box.width / 2, box.y + box.height / 2];

/**
 * @param {Page} page
 * @param {number[][][]} moments at each, the x and y of each finger
 */
async function touch(page, ...moments) {
    const devTools = await page.context().newCDPSession(page);
    await Promise.all(
        moments.map((fingers, index) =>
            devTools.send("Input.dispatchTouchEvent", {
                type: index === 0 ? "touchStart" : "touchMove",
                touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
            }),
        ),
    );
    await frames(page);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await rest(page);
}

/** @type {(page: Page, name: string, text: string) => Promise<void>} */
async function openTaskOn(page, name, text) {
    await page.setInputFiles("#picker", {
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(text),
    });
    await title(page, new RegExp(`^${name} - `));
    await rest(page);
    await tap(page, "You solve");
}

/** @param {Page} page */
async function assertSolvedWithNoMistake(page) {
    await title(page, /you solve - done/);
    await page.getByText(/^(\d+) of \1 right first time/).waitFor();
}

pageTest(
    "a task of each puzzle is finished by touch",
    async (page) => {
        await open(page, "#open=maps/diamond&view=you+solve", /step 0/);
        await tap(page, ...[..."BGHCEGBDFH"].map((room) => `Room ${room}`), "Stop");
        await assertSolvedWithNoMistake(page);

        await open(page, "#open=maps/jigsaw/2x2&view=you+solve", /jigsaw.*step 0/);
        await rest(page);
        await tap(page, ...[..."000001112022012"].map((thread) => `Step thread ${thread}`));
        await assertSolvedWithNoMistake(page);

        await openTaskOn(page, "bars", "###.\n#...\n....\n....\n\n.#..\n###.\n....\n....\n");
        await tap(page, "Put A at row 1, column 1");
        assert.match(await page.title(), /step 0/); // the piece is only held there
        await tap(page, "Put it down");
        await title(page, /step 1/);
        await tap(page, /^Put B at row 2, column 1/, /^Put B at row 2, column 1/);
        await assertSolvedWithNoMistake(page);

        await openTaskOn(page, "row", "init 3 1\nchange_cost 0 0 2 1\ntravel_cost 0 0 2 0\n");
        await tap(page, /^Hexagon \(0, 0\)/, "3", "Enter", /^Hexagon \(1, 0\)/, "4", "Enter");
        await tap(page, /^Hexagon \(2, 0\)/);
        await assertSolvedWithNoMistake(page);
    },
    PHONE,
);

pageTest(
    "fingers scroll, swipe and pinch, and a key brings back the names of keys",
    async (page) => {
        await open(page, "", /^Vivarium$/);
        assert.equal(await page.locator("canvas").getAttribute("width"), "780");
        const lesson = button(page, /^Lesson 1: Why/);
        const before = await boxOf(lesson);
        const [x, y] = middleOf(before);
        await touch(page, [[x, y]], [[x, y - 40]], [[x, y - 80]]);
        assert.equal((await boxOf(lesson)).y, before.y - 80);

        await tap(page, /^Lesson 1: Why/);
        await title(page, /page 1\//);
        await touch(page, [[300, 300]], [[220, 310]], [[120, 320]]);
        await sentence(page, /^The obvious plan/);
        await tap(page, "Try it");

        const [left, top] = middleOf(await boxOf(page.getByLabel("Picture", { exact: true })));
        /** @type {(gap: number) => number[][]} */
        const apart = (gap) => [-gap, gap].map((offset) => [left + offset, top]);
        await touch(page, apart(30), apart(60), apart(120));
        await tap(page, "Fit");
        await button(page, "Fit").waitFor({ state: "detached" });

        const keys = page.getByText("PgUp / PgDn");
        assert.equal(await keys.count(), 0);
        await page.keyboard.press("Home");
        await until(async () => String(await keys.count()), /^1$/);
    },
    { ...PHONE, deviceScaleFactor: 2, reducedMotion: "reduce" },
);
