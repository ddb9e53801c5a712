// Samples, lessons and tasks in the web page; its address and its theme.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { address, frames, sentence, title, until } from "./browser.js";
import { open, pageTest, press } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page) => Promise<string>} */
const picture = (page) =>
    page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ it) => it.toDataURL());

const SAMPLES = {
    "lem-in": "diamond",
    fillit: "fillit/four",
    movhex: "movhex/first-steps.txt",
    jigsaw: "jigsaw/3x5",
};

for (const [puzzle, sample] of Object.entries(SAMPLES)) {
    pageTest(`PgDn and PgUp move through a ${puzzle} sample`, async (page) => {
        const start = new RegExp(` - ${puzzle} - \\w+ 0/\\d+ - Vivarium$`);
        await open(page, `#open=maps/${sample}&at=0`, start);
        const [, step] = await press(page, "PageDown", / - \w+ ([1-9]\d*)\/\d+ - Vivarium$/);
        await address(page, new RegExp(`&at=${step}$`));
        await press(page, "PageUp", start);
        await press(page, "End", / (\d+)\/\1 - Vivarium$/);
    });
}

pageTest("each step's sentence is in a live region", async (page) => {
    await open(page, "#open=maps/diamond&at=1", /turn 1\/8/);
    await sentence(page, /^Turn 1: /);
    await page.keyboard.press("PageDown");
    await sentence(page, /^Turn 2: /);
});

pageTest("every lesson can be turned to its end", async (page) => {
    for (const name of readdirSync("assets/lessons")) {
        const first = new RegExp(`^${name} - .*page 1/(\\d+)`);
        const [, count] = await open(page, `#open=assets/lessons/${name}`, first);
        for (let number = 2; number <= Number(count); number++)
            await press(page, "PageDown", new RegExp(`page ${number}/${count}`));
        await address(page, new RegExp(`${name}&page=${count}$`));
    }
});

pageTest("the address keeps a task's kind and its generated input", async (page) => {
    await open(page, "#open=maps/fillit/four&view=you+solve", /you solve - step 0/);
    const [, first] = await address(page, /task=([^&]+)/);
    await page.keyboard.type("kn");
    await address(page, new RegExp(`task=(?!${first}&)[^&]+&seed=`));
    await page.keyboard.press("r");
    await frames(page);
    const before = await picture(page);
    await page.reload();
    await title(page, /you solve - step 0/);
    assert.ok((await picture(page)) === before);
});

pageTest("the address opens at the same place again, and Back goes home", async (page) => {
    await open(page, "", /^Vivarium$/);
    await sentence(page, /^Samples and lessons/);
    await page.keyboard.press("ArrowDown");
    await press(page, "Enter", /page 1\//);
    await press(page, "PageDown", /page 2\//);
    await address(page, /#open=assets\/lessons\/[\w.-]+&page=2$/);
    await page.goBack();
    await title(page, /^Vivarium$/);

    const inside = /^two-hills.txt - movhex - command 12\/\d+ - step 5\//;
    await open(page, "#open=maps/movhex/two-hills.txt&at=12:4", /step 4\//);
    await press(page, "ArrowRight", inside);
    await address(page, /&at=12:5$/);
    await page.reload();
    await title(page, inside);
});

pageTest("the address keeps a comparison of two rules", async (page) => {
    await open(page, "#open=maps/jigsaw/2x2&compare=no-locks&at=4", /event 4/);
    await press(page, "ArrowRight", /event 5/);
    await address(page, /&compare=no-locks&threads=4&at=5$/);
});

pageTest("a copied address has what was set in the view", async (page) => {
    for (const [start, keys, part] of [
        ["jigsaw/3x5&at=9", "", "seed=\\d+"],
        ["jigsaw/3x5&view=you+schedule&at=0", "110", "(line=thread\\+\\d.*){3}"],
        ["movhex/two-hills.txt&strategy=astar&at=12:40", ">>", "line=weight\\+2"],
        ["movhex/first-steps.txt&view=edit&at=3", "2", "line=tool\\+2"],
        ["diamond&view=search&at=9", "gx", "line=residual&line=split"],
    ]) {
        await open(page, `#open=maps/${start}`, new RegExp(`^${start.match(/([^/&]+)&/)?.[1]} `));
        await page.keyboard.type(keys);
        const [copied] = await address(page, new RegExp(`#.*${part}.*`));
        await frames(page);
        const before = await picture(page);
        await open(page, "#open=maps/nothing", /error/);
        await open(page, copied, /^(?!nothing)/);
        await until(async () => `${start} ${(await picture(page)) === before}`, /true$/);
    }
});

pageTest("an address with mistakes says what is wrong", async (page) => {
    await open(page, "#open=maps/nothing", /^nothing - error/);
    await sentence(page, /cannot be opened/);
    await open(page, "#open=maps/diamond&strategy=best", /^diamond - error/);
    await sentence(page, /strategy.*best/);
    await open(page, "#open=maps/fillit/four&at=x&threads=-1&colour=red", /^four - fillit/);
});

pageTest("the theme is kept, and full screen comes and goes", async (page) => {
    await open(page, "#open=maps/diamond&at=0", /turn 0/);
    const dark = await picture(page);
    await page.keyboard.press("t");
    await frames(page);
    const light = await picture(page);
    assert.ok(light !== dark);
    await page.reload();
    await title(page, /turn 0/);
    assert.ok((await picture(page)) === light);

    const fullscreen = () => page.evaluate(() => String(Boolean(document.fullscreenElement)));
    await press(page, "h", /^Vivarium$/);
    await page.mouse.click(765, 24); // on "Full screen"
    await until(fullscreen, /true/);
    await page.keyboard.press("Escape");
    await until(fullscreen, /false/);
});
