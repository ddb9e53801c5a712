// Files in the web page: opening, editing, downloading, and what it carries.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { address, frames, rest, sentence, title, until, WEB_PAGE } from "./browser.js";
import {
    download,
    drag,
    drop,
    mapThrough,
    offer,
    open,
    pageTest,
    pick,
    press,
    write,
} from "./harness.js";

const STEPS = "maps/movhex/first-steps.txt";

/** @param {import("playwright-core").Page} page */
async function openAndEdit(page) {
    await open(page, `#open=${STEPS}&at=end`, /^first-steps.txt - movhex - command (\d+)\/\1/);
    await page.keyboard.type("/travel_cost 0 0 ");
    await frames(page, 20);
    await page.keyboard.insertText("1 2"); // as from an input method
    await press(page, "Enter", /^first-steps.txt\* /);
}

test("the page is under 1.1 MB, and has the licences of what it embeds", () => {
    const page = readFileSync(WEB_PAGE);
    assert.ok(page.length < 1_100_000, `${page.length} bytes`);
    for (const name of ["Vivarium", "browser_wasi_shim", "wasi-libc"])
        assert.match(page.toString(), new RegExp(`== ${name} ==\n[^=]*Permission is hereby`));
});

pageTest("an edit is downloaded", async (page) => {
    await openAndEdit(page);
    const file = await download(page, "Control+s");
    assert.equal(file.name, "first-steps.txt");
    assert.equal(`${file.bytes}`, `${readFileSync(STEPS)}travel_cost 0 0 1 2\n`);
    await title(page, /^first-steps.txt - /);
});

pageTest("Home, and leaving the page, ask about an edit first", async (page) => {
    await openAndEdit(page);
    await page.keyboard.press("h");
    await sentence(page, /^Save the changes\?/);
    await page.keyboard.press("Escape");
    const asked = page.waitForEvent("dialog");
    await page.evaluate("setTimeout(() => location.reload())");
    const dialog = await asked;
    assert.equal(dialog.type(), "beforeunload");
    await dialog.dismiss();
    await frames(page);
    assert.match(await page.title(), /^first-steps.txt\* /);
});

pageTest("text is taken whole, however it comes", async (page) => {
    await open(page, "", /^Vivarium$/);
    await offer(page, "paste", mapThrough("hall", 2), { type: "image/png", text: "PNG" });
    await title(page, /^pasted text - lem-in - turn \d\/3/);
    await offer(page, "paste", "offered", { type: "", text: mapThrough("hall", 4) });
    await title(page, /^offered - lem-in - turn \d\/5/);
    await offer(page, "drop", "init 4 4\n");
    await title(page, /^pasted text - movhex/);
    await press(page, "End", /command 1\/1/);
    await page.keyboard.press("/");
    await offer(page, "paste", "travel_cost 0 0 1 1\r\ntravel_cost 0 0 2 2\r\n");
    await title(page, /command 3\/3/);

    await page.keyboard.type("/travel_cost 0 0 1 ");
    await page.dispatchEvent("#typing", "keydown", { key: "Enter", keyCode: 229 });
    await page.keyboard.type("3");
    await page.dispatchEvent("#typing", "keydown", { key: "Enter", keyCode: 229 });
    await frames(page);
    assert.match(await page.title(), /command 3\/3/);
    await press(page, "Enter", /command 4\/4/);
});

pageTest(
    "the picker opens inside the key, the click or the tap, while an animation plays",
    async (page) => {
        const listeners = () => page.evaluate("window.listeners.join()");
        await page.addInitScript(`window.listeners = [];
            HTMLInputElement.prototype.click = () => listeners.push(window.event?.type ?? "none");`);
        await open(page, "#open=maps/jigsaw/24x16&speed=1", /24x16/);
        const button = page.getByRole("button", { name: /^Open/ });
        await page.keyboard.press("Control+o");
        await button.click();
        await button.tap();
        await button.dispatchEvent("click");
        await until(listeners, /^keydown,mouse(down|up),touchend,click$/);
    },
    { hasTouch: true },
);

pageTest("Export downloads a PNG of the screen", async (page) => {
    await open(page, "#open=maps/diamond&at=3", /turn 3/);
    const { name, bytes } = await download(page, "Control+e");
    assert.equal(name, "diamond-3.png");
    assert.equal(bytes.toString("latin1", 1, 4), "PNG");
    assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [1024, 768]);
    assert.ok(bytes.length > 10_000);
});

pageTest(
    "a file is opened by drop, picker and paste, and the address forgets the sample",
    async (page) => {
        await open(page, "#open=maps/diamond&at=0", /turn 0/);
        await drop(page, write("my farm é.txt", mapThrough("hall", 3)));
        await title(page, /^my farm é.txt - lem-in - turn \d\/4/);
        await address(page, /html#$/);

        const utf16 = Buffer.from(
            `\ufeff${mapThrough("é", 5).replaceAll("\n", "\r\n")}`,
            "utf16le",
        );
        await pick(page, write("notepad.txt", utf16));
        await title(page, /^notepad.txt - lem-in - turn \d\/6/);

        await page.evaluate((text) => navigator.clipboard.writeText(text), mapThrough("hall", 7));
        await press(page, "Control+v", /^pasted text - lem-in - turn \d\/8/);
    },
    { permissions: ["clipboard-write"] },
);

pageTest("a drop arrives, whatever has changed under the pointer", async (page) => {
    await open(page, "#open=maps/diamond&at=0", /turn 0/);
    await rest(page);
    const dropFirst = await drag(page, write("first", mapThrough()));
    await dropFirst(20, 20);
    await title(page, /^first/);

    await rest(page);
    const dropSecond = await drag(page, write("second", mapThrough()));
    const draggedOver = await page.evaluateHandle(() => document.elementFromPoint(500, 400));
    await press(page, "h", /^Vivarium$/);
    await rest(page);
    assert.ok(await draggedOver.evaluate((element) => element?.isConnected));
    await dropSecond();
    await title(page, /^second/);
    await page.keyboard.press("End");
    await sentence(page, /Every ant has arrived/);
});

pageTest("a lesson is dropped together with its file", async (page) => {
    const lesson = "vivarium lesson 1\npage: Ants\nshow: farm\nto: end\nsay: It takes {turns}.\n";
    await open(page, "", /^Vivarium$/);
    await drop(page, write("farm", mapThrough()), write("mine.lesson", lesson));
    await sentence(page, /^Ants\nIt takes 4\.$/);
    await drop(page, write("mine.lesson", lesson), write("farm", mapThrough()), write("stray", ""));
    await sentence(page, /does not show it: stray$/);
});

pageTest("a map and its output are judged, in either order, dropped or picked", async (page) => {
    const map = write("farm", mapThrough());
    const output = write("mine/farm", `${mapThrough()}\nL1-hall L2-hall\n`);
    await open(page, "", /^Vivarium$/);
    await drop(page, map, output);
    await title(page, /^farm - lem-in - turn 1\/1/);
    await sentence(page, /L2 enters hall/);
    await press(page, "h", /^Vivarium$/);
    await pick(page, write("empty", ""), map);
    await sentence(page, /^Our solution, not yours. There is no answer in empty./);
    await drop(page, map, write("other", mapThrough("porch")));
    await sentence(page, /^Nothing was opened\nfarm and other are both inputs/);
});

pageTest("a bad input and one that is too large are refused with the cause", async (page) => {
    await open(page, "", /^Vivarium$/);
    await drop(page, write("bad", mapThrough().replace("s 0 0", "s 0 x")));
    await sentence(page, /^Line 3: /);
    await drop(page, write("huge", mapThrough().padEnd(40 << 20, "#\n")));
    await title(page, /^huge - error/);
    await sentence(page, /larger than a web page's limit of 32 MiB/);
});
