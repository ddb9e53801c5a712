// The page by keys alone, and by roles and names alone, as a screen reader has it.
import assert from "node:assert/strict";
import axe from "axe-core";
import { button, frames, rest, sentence, title, until } from "./browser.js";
import { open, pageTest, press } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * As a screen reader presses it: with no mouse, and even if it is out of view.
 * @type {(page: Page, name: string | RegExp) => Promise<void>}
 */
const activate = (page, name) => button(page, name).dispatchEvent("click");

/** @type {(page: Page, pattern: RegExp) => Promise<RegExpMatchArray>} */
const focus = (page, pattern) =>
    until(
        () =>
            page.evaluate(() => {
                const element = document.activeElement;
                if (element === document.body) return "outside";
                return element?.ariaLabel ?? element?.textContent ?? "";
            }),
        pattern,
    );

/** @param {Page} page */
async function assertNoViolation(page) {
    if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
    /** @type {axe.AxeResults} */
    const { violations, passes } = await page.evaluate("axe.run()");
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    assert.deepEqual(found, []);
    assert.ok(passes.some(({ id }) => id === "button-name"));
}

pageTest(
    "axe finds no violation at home, in a player, a dialog, a task or a lesson",
    async (page) => {
        await open(page, "", /^Vivarium$/);
        await button(page, /^diamond:/).waitFor();
        await assertNoViolation(page);

        await activate(page, /^diamond:/);
        await button(page, "Pause").waitFor();
        await page.keyboard.press("End");
        await page.getByText("Legal and optimal").waitFor();
        await assertNoViolation(page);

        await activate(page, /^Help/);
        await page.getByRole("dialog", { name: "Keys" }).getByText("zoom and pan").waitFor();
        await assertNoViolation(page);

        await activate(page, /^Y: You solve/);
        await button(page, "Hint").waitFor();
        await assertNoViolation(page);

        await open(page, "#open=assets/lessons/lem-in.lesson&page=3", /page 3\//);
        await button(page, /^1: /).waitFor();
        await assertNoViolation(page);
    },
);

pageTest("each control has its role, its name and its state", async (page) => {
    await open(page, "#open=maps/diamond&at=3", /turn 3/);
    const slider = page.getByRole("slider", { name: "Place in the run" });
    await until(() => slider.getAttribute("aria-valuetext"), /^turn 3 of 8$/);
    assert.equal(await button(page, /^3: /).getAttribute("aria-current"), "true");
    assert.equal(await button(page, "Greedy").getAttribute("aria-pressed"), "false");
    await page.getByText("10 ants", { exact: true }).waitFor();
    await slider.fill("6");
    await title(page, /turn 6\/8/);

    await button(page, "One step back").click(); // a real click is taken once, and not twice
    await sentence(page, /^Turn 5/);
    await activate(page, "One step back");
    await sentence(page, /^Turn 4/);

    await activate(page, /^find a room/);
    await focus(page, /^find a room/);
    await page.keyboard.insertText("G");
    await page.keyboard.press("Enter");
    await focus(page, /^find a room/);
    await page.getByRole("textbox").waitFor({ state: "detached" });

    await activate(page, "Edit");
    await page.getByRole("button", { name: "Edit", pressed: true }).waitFor();
    await page.getByRole("button", { name: "Undo", disabled: true }).waitFor();
});

pageTest("Tab changes the view, and from the controls it leaves the page", async (page) => {
    await open(page, "#open=maps/fillit/four&at=0", /step 0/);
    await press(page, "Tab", /edit/);
    await press(page, "Tab", /step 0/);
    await page.keyboard.press("Shift+Tab");
    const last = await page.getByRole("button").last().textContent();
    await focus(page, new RegExp(`^${last}$`));
    await page.keyboard.press("Tab");
    await focus(page, /^outside$/);

    await button(page, "Play").focus();
    await page.keyboard.press("Tab");
    await focus(page, /^One step forward$/);
    await press(page, "Enter", /step 1\b/);
    await press(page, "Space", /step 2\b/);
    await page.keyboard.press("Escape");
    await focus(page, /^Vivarium\./);
    assert.match(await page.title(), /step 2\b/);
});

pageTest("only the elements that change are touched", async (page) => {
    await open(page, "#open=maps/diamond&at=3", /turn 3/);
    await sentence(page, /^Turn 3/);
    await page.evaluate(`window.changes = [];
        new MutationObserver((all) => changes.push(...all.map((one) => one.target.id)))
            .observe(document.querySelector("#items"),
                     { subtree: true, childList: true, attributes: true });`);
    await page.keyboard.press("t");
    await frames(page, 10);
    await page.keyboard.press("+");
    await page.getByText("2×").waitFor();
    assert.ok(Number(await page.evaluate("changes.length")) <= 3);
});

pageTest(
    "with the wish for less motion, a sample waits to be played",
    async (page) => {
        await open(page, "", /^Vivarium$/);
        await activate(page, /^diamond:/);
        await button(page, "Play").waitFor();
        assert.match(await page.title(), /turn 0\/8/);
        await activate(page, "Play");
        await title(page, /turn [1-8]\/8/);
    },
    { reducedMotion: "reduce" },
);

pageTest("a lesson and its task are done by roles and names alone", async (page) => {
    /** @type {(number: number) => Promise<void>} */
    async function goOnTo(number) {
        while (!(await page.title()).includes(`page ${number}/`)) {
            const [, now] = await title(page, /page (\d+)\//);
            await activate(page, "Next");
            await page.getByRole("heading", { name: `page ${Number(now) + 1}/` }).waitFor();
        }
    }
    await open(page, "", /^Vivarium$/);
    await activate(page, /^Lesson 1: Why the shortest path/);
    await sentence(page, /^Ants in an anthill/);
    await goOnTo(3);
    await page.getByRole("paragraph").filter({ hasText: "Can they do better?" }).first().waitFor();
    await activate(page, /^1: No/);
    await sentence(page, /^Wrong\.\nThe answer is 2: Yes: stop using/);
    await goOnTo(7);
    await activate(page, /^3: /);
    await sentence(page, /^Right\./);
    await goOnTo(14);

    await activate(page, "Stop");
    await sentence(page, /\nWrong\. /);
    await page.getByRole("application", { name: "Picture" }).focus();
    await page.keyboard.press("ArrowDown");
    await sentence(page, /Room a, by an unused link from start\.$/);
    for (const room of "a g m end e f g a b c d end".split(" ")) {
        await activate(page, `Room ${room}`);
        await rest(page);
    }
    await activate(page, "Stop");
    await title(page, /you solve - done/);
    await sentence(page, /\nRight\. [\s\S]*9 turns/);
    await activate(page, /^(Next|Finish)$/);
    await page.getByRole("dialog", { name: "The end of the lesson" }).waitFor();
});
