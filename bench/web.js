// Times the web page in Chromium, against its limits. `make bench-web` runs this.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { addressOf, frames, launch, title, WEB_PAGE } from "../tests/web/browser.js";

const [WIDTH, HEIGHT] = [1440, 900];
const PART_FRAMES = 60;
const STARTS = 5;

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{began: number, ended: number}} Frame */

/** @type {(numbers: number[]) => number} */
const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

/** @type {(name: string, value: number, unit: string, limit: number) => void} */
function report(name, value, unit, limit) {
    const verdict = value <= limit ? "" : "  FAILED";
    console.log(`${name}: ${value.toFixed(1)} ${unit}, limit ${limit}${verdict}`);
    if (verdict) process.exitCode = 1;
}

/** Runs in the page, and notes the time of each frame that puts pixels on the screen. */
function timeFrames() {
    /** @type {Frame[]} */
    const timed = [];
    const request = requestAnimationFrame;
    const put = CanvasRenderingContext2D.prototype.putImageData;
    let drew = false;
    CanvasRenderingContext2D.prototype.putImageData = function (/** @type {unknown[]} */ ...all) {
        drew = true;
        Reflect.apply(put, this, all);
    };
    window.requestAnimationFrame = (draw) =>
        request((time) => {
            const began = performance.now();
            drew = false;
            draw(time);
            if (drew) timed.push({ began, ended: performance.now() });
        });
    Object.assign(window, { timed });
}

/** @type {(page: Page) => Promise<Frame[]>} */
const takeFrames = (page) => page.evaluate("timed.splice(0)");

/**
 * As the visualizer's --bench: two parts of playing, then panning, zooming and seeking.
 * @param {Page} page
 */
async function act(page) {
    const [x, y] = [WIDTH * 0.6, HEIGHT * 0.5];
    /** @type {(step: (angle: number, index: number) => Promise<void>) => Promise<void>} */
    const part = async (step) => {
        for (let i = 0; i < PART_FRAMES; i++) await step((2 * Math.PI * i) / PART_FRAMES, i);
    };
    await page.keyboard.press("Home");
    await page.keyboard.press("Space");
    await frames(page, 2 * PART_FRAMES);
    await page.mouse.move(x + 100, y);
    await page.mouse.down();
    await part((angle) => page.mouse.move(x + 100 * Math.cos(angle), y + 100 * Math.sin(angle)));
    await page.mouse.up();
    await part((angle) => page.mouse.wheel(0, -43 * Math.sin(angle)));
    await part((_, i) => page.mouse.click(400 + ((i * 277) % 800), HEIGHT - 30));
}

const browser = await launch();

async function open() {
    const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
    await page.addInitScript(timeFrames);
    await page.goto(addressOf(WEB_PAGE));
    await title(page, /^Vivarium$/);
    return page;
}

report("size", statSync(WEB_PAGE).size / 1000, "kB", 1100);

const starts = [];
while (starts.length < STARTS) {
    const page = await open();
    starts.push((await takeFrames(page))[0].ended);
    await page.close();
}
report(`first frame, median of ${STARTS}`, median(starts), "ms", 1000);

const page = await open();
const buffer = execFileSync("./generate", ["--big-superposition", "--seed", "1"]);
await page.setInputFiles("#picker", { name: "big", mimeType: "text/plain", buffer });
await title(page, /^big - lem-in/);
for (let layout = 1; layout <= 3; layout++) {
    await takeFrames(page);
    await act(page);
    const times = (await takeFrames(page)).map((frame) => frame.ended - frame.began);
    report(`layout ${layout}, median of ${times.length} frames`, median(times), "ms", 10);
    await page.keyboard.press("l");
}
await browser.close();
