// Pages that the visualizer's --share has written open where they should, with what they need.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { address, sentence, title, until } from "./browser.js";
import {
    chooseRow,
    download,
    mapThrough,
    open,
    pageTest,
    press,
    scratch,
    write,
} from "./harness.js";

let pages = 0;

/**
 * Returns the page's path, once it has checked that no file in the page names our folder.
 * @param {string[]} words
 */
function share(...words) {
    const path = join(scratch, `${pages++}.html`);
    execFileSync("./visualizer", ["--share", path, ...words], { stdio: "ignore" });
    const html = readFileSync(path, "utf8");
    const files = [...html.matchAll(/data-path="(?:shared|attached)[^>]*>([^<]*)</g)];
    assert.ok(files.length >= 2);
    for (const text of [html, ...files.map(([, data]) => atob(data))])
        assert.ok(!text.includes(basename(scratch)));
    return path;
}

/**
 * In all the files that a page has.
 * @param {string} path
 */
function countNotes(path) {
    const files = [
        ...readFileSync(path, "utf8").matchAll(/data-path="[^"]*"( data-gzip)?>([^<]*)</g),
    ];
    const texts = files.map(([, zipped, data]) => {
        const bytes = Buffer.from(data, "base64");
        return `${zipped ? gunzipSync(bytes) : bytes}`;
    });
    return texts.join("\n").match(/^note:/gim)?.length ?? 0;
}

pageTest("names such as </script> stay data", async (page) => {
    const map = mapThrough("</script><script>console.error(1)</script>");
    const file = share(write(`"><img src=x> & 100%.txt`, map), "--at", "1");
    await open(page, "", /^"><img src=x> & 100%.txt - lem-in - turn 1\/4/, file);
    await press(page, "PageDown", /turn 2\/4/);
    await address(page, /&at=2$/);
    await page.reload();
    await title(page, /^"><img src=x> & 100%.txt - lem-in - turn 2\/4/);
    assert.equal(`${(await download(page, "Control+s")).bytes}`, map);
});

pageTest("a lesson keeps its code, and its lines break in any script", async (page) => {
    const lesson = readFileSync("tests/stored/lesson-3", "utf8");
    const file = share(
        write("scripts", lesson.replace("It takes", "广度，队列。".repeat(30))),
        "--at",
        "2",
    );
    await open(page, "", /page 2\/5/, file);
    await sentence(page, /(广度，队列。){30} 4 turns.*for each \{room\}:\s+\*\*visit\*\* it/s);
});

pageTest("a file in UTF-16 is read, in either order of bytes", async (page) => {
    const little = Buffer.from(`\ufeff${mapThrough("зал𝑥")}`, "utf16le");
    for (const bytes of [little, Buffer.from(little).swap16()]) {
        await open(
            page,
            "",
            /^farm - lem-in - step 2\//,
            share(write("farm", bytes), "--view", "search", "--at", "2"),
        );
        await sentence(page, /зал𝑥/);
    }
});

pageTest("a wrong answer opens at its mistake, in a room named </script>", async (page) => {
    const answer = write("moves", "L1-</script>\nL2-</script>\n");
    const file = share(write("farm", mapThrough("</script>")), "--answer", answer);
    await open(page, "", /^farm - lem-in - turn 2\//, file);
    await sentence(page, /<\/script>/);
    await press(page, "Escape", /^Vivarium$/);
    await page.reload();
    await chooseRow(page, /^farm: shared with you/);
    await sentence(page, /^Turn 2: L2 enters/);
});

pageTest("a page that is cut short or damaged says so", async (page) => {
    const html = readFileSync(share("maps/diamond"), "utf8");
    const shared = html.indexOf('data-path="shared/');
    const copies = [html.slice(0, 200_000), html.slice(0, shared + 60), html.replace(">H4sI", ">")];
    for (const [index, copy] of copies.entries()) {
        await open(page, "", /^stopped/, write(`cut-${index}.html`, copy));
        assert.match(await page.getByRole("alert").innerText(), /cut short or damaged/);
    }
    const inScript = html.slice(0, html.indexOf('<script type="module">') + 100);
    await open(page, "", /^starting/, write("cut.html", inScript));
    await page.evaluate("for (const animation of document.getAnimations()) animation.finish()");
    assert.ok(await page.getByText("the file is cut short").isVisible());
});

pageTest("a program's answer is carried, without the program", async (page) => {
    const file = share("maps/movhex/first-steps.txt", "--", "echo", "KO");
    await open(page, "", /^first-steps.txt - movhex - command 1\/\d+ - Vivarium$/, file);
    await sentence(page, /^Line 1 of the answer: .*KO/);
});

pageTest("a log is carried, and its text stays text", async (page) => {
    const log = write("prints", "</script><b>\n@paths\n@path s e\n");
    const answer = write("crowded", "L1-hall L2-hall\n");
    const file = share(write("farm", mapThrough()), "--answer", answer, "--log", log);
    await open(page, "", /^farm - lem-in - line 3\/3/, file);
    await sentence(page, /^Wrong: the path/);
    await press(page, "Home", /line 0\/3/);
    await press(page, "ArrowRight", /line 1\/3/);
    await sentence(page, /^<\/script><b>$/);
    await address(page, /&at=1/);
    await page.reload();
    await title(page, /line 1\/3/);
});

pageTest("an answer to an input that should be refused is carried too", async (page) => {
    const file = share(write("farm", "0\n"), "--answer", write("moves", "L1-e\n"));
    await open(page, "", /^farm - error/, file);
    await sentence(page, /Wrong: a bad input is not refused/);
});

pageTest("the choices and a second answer are kept", async (page) => {
    const search = share("maps/diamond", "--view", "search", "--strategy", "greedy", "--at", "2");
    await open(page, "", /^diamond - lem-in - step 2\//, search);
    await address(page, /strategy=greedy&view=search/);

    const slow = write("slow", "L1-hall\nL1-e\nL2-hall\nL2-e\nL3-hall\nL3-e\n");
    const both = share(write("farm", mapThrough()), "--compare", slow, "--at", "5");
    await open(page, "", /^farm - lem-in - turn 5\/6/, both);
});

pageTest("a task is finished by its own keys, and by Show me", async (page) => {
    const task = ["--view", "you solve", "--strategy", "backtrack"];
    const bar = write("bar", "####\n....\n....\n....\n");
    await open(page, "", /you solve - (?!done)/, share(bar, ...task));
    await page.keyboard.type("gg"); // the square grows to 4×4
    await press(page, "Enter", /you solve - done/);

    await open(page, "", /you solve - (?!done)/, share("maps/fillit/four", ...task));
    await until(() => page.keyboard.press("a").then(() => page.title()), /you solve - done/);
});

pageTest("a lesson has its files, wherever they were", async (page) => {
    write("class/one/farm", mapThrough("hall", 3));
    const paths = ["../one/farm", write("elsewhere/farm", mapThrough("hall", 6)), "../one/farm"];
    const parts = paths.map((path) => `page: Ants\nshow: ${path}\nto: end\nsay: {turns} turns.\n`);
    const text = `vivarium lesson 1\n# Kept in ${scratch}\n${parts.join("")}`;
    const file = share(write("class/week/ants.lesson", text), "--at", "2");
    await open(page, "", /^ants.lesson - lem-in - page 2\/3/, file);
    await sentence(page, /7 turns/);
    await page.keyboard.press("PageDown");
    await sentence(page, /4 turns/);
});

pageTest("no note is in a shared lesson, nor in its built-in twin", async (page) => {
    const lesson = "assets/lessons/lem-in.lesson";
    assert.equal(countNotes(share(lesson)), 0);
    assert.ok(countNotes(share(lesson, "--with-notes")) > 0);
    await open(page, "", /^lem-in.lesson - lem-in - page 2\//, share(lesson, "--at", "2"));
    const builtIn = "#open=assets/lessons/fillit.lesson&page=3";
    await open(page, builtIn, /^fillit.lesson - fillit - page 3\//, share("maps/diamond"));
});
