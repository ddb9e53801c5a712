// usage: node tests/web/same-answer.js COMMAND [ARGUMENT...]
// Runs a solver as it is compiled for the web page, for the judge to check. It aborts unless the
// output and the exit code are those of the native command.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

const [command, ...words] = process.argv.slice(2);
const input = readFileSync(0);
const native = spawnSync(`./${command}`, words, { input, maxBuffer: Infinity });

/** @type {Map<string, File>} */
const files = new Map();
const parameters = words.map((word, index) => {
    if (!word.startsWith("/") || !existsSync(word)) return word;
    files.set(`${index}`, new File(readFileSync(word)));
    return `/${index}`;
});

/** @type {Uint8Array[]} */
const parts = [];
const streams = [
    new OpenFile(new File(input)),
    new ConsoleStdout((bytes) => parts.push(bytes)),
    new ConsoleStdout((bytes) => process.stderr.write(bytes)),
    new PreopenDirectory("/", files),
];
const wasi = new WASI([command, ...parameters], [], streams, { debug: false });
const { instance } = await WebAssembly.instantiate(readFileSync(`build/web/${command}.wasm`), {
    wasi_snapshot_preview1: wasi.wasiImport,
    browser: { downloadFile: process.abort },
});
const status = wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (instance));
const output = Buffer.concat(parts);

if (status !== native.status || !output.equals(native.stdout)) {
    writeFileSync(2, `The native command gives another answer, and exit code ${native.status}.\n`);
    process.abort();
}
process.stdout.write(output);
process.exitCode = status;
