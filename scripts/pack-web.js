// usage: node scripts/pack-web.js PAGE PROGRAM.wasm C-LIBRARY-LICENCE FILE...
// Fills in src/ui/web/page.html, which makes one file of the program, its script and its samples.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [page, program, libraryLicence, ...files] = process.argv.slice(2);

/** @type {(path: string, name?: string) => string} */
function dataElement(path, name = path) {
    const data = gzipSync(readFileSync(path), { level: 9 }).toString("base64");
    return `<script type="application/octet-stream" data-path="${name}" data-gzip>${data}</script>`;
}

const script = buildSync({
    entryPoints: ["src/ui/web/browser.js"],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
}).outputFiles[0].text;

const licences = [
    ["Vivarium", "LICENSE"],
    ["browser_wasi_shim", "node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT"],
    ["wasi-libc", libraryLicence],
].map(([name, path]) => `== ${name} ==\n\n${readFileSync(path, "utf8")}`);

/** @type {Record<string, string>} */
const parts = {
    icon: readFileSync("packaging/icon.svg", "base64"),
    // browser.js takes the first of these as the program.
    files: [dataElement(program, "program"), ...files.map((path) => dataElement(path))].join("\n"),
    script,
    "script hash": `sha256-${createHash("sha256").update(script).digest("base64")}`,
    licences: licences.join("\n"),
};

const template = readFileSync("src/ui/web/page.html", "utf8");
writeFileSync(
    page,
    template.replace(/\{([a-z][a-z ]*)\}/g, (_, name) => parts[name]),
);
