// The solvers, as they are compiled for the web page, give the native answers on the judge's suites.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

const COMMANDS = { "lem-in": "lem-in", fillit: "fillit", movhex: "movhex", jigsaw: "puzzle" };

for (const [puzzle, command] of Object.entries(COMMANDS)) {
    test(`${puzzle} passes the judge, with the same answers as natively`, () => {
        const options = ["--optimal", "--timeout", "120", "--save", "build/web/failures"];
        const solver = [process.execPath, "tests/web/same-answer.js", command];
        const judge = spawnSync("./judge", [puzzle, ...options, "--", ...solver]);
        assert.equal(judge.status, 0, `${judge.stdout}${judge.stderr}`);
    });
}
