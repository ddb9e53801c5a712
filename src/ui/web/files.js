// The page's files, which are all in memory: those that it carries, and those that come and go.
import { Directory, File, PreopenDirectory } from "@bjorn3/browser_wasi_shim";
import { bytesAt, program, stringAt, withStrings } from "./program.js";

export const root = new PreopenDirectory("/", new Map());

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function addFile(path, bytes) {
    const names = path.split("/").filter((name) => name);
    let folder = root.dir;
    for (const name of names.slice(0, -1)) {
        const found = folder.contents.get(name);
        const next = found instanceof Directory ? found : new Directory(new Map());
        folder.contents.set(name, next);
        folder = next;
    }
    folder.contents.set(names[names.length - 1], new File(bytes));
}

/**
 * The content of a data element: base64, and under that gzip if the element says so.
 * @param {HTMLElement} element
 */
export async function unpack(element) {
    const characters = atob(element.textContent);
    const bytes = new Uint8Array(characters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
    if (!("gzip" in element.dataset)) return bytes;
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Gives the program the user's files as one drop. Each has a place of its own, whatever its name.
 * One byte over the limit is enough for the program to refuse a file.
 * @param {globalThis.File[]} files
 */
export async function openFiles(files) {
    /** @type {string[]} */
    const paths = [];
    for (const file of files) {
        const usual = `/opened/${file.name}`;
        const path = paths.includes(usual) ? `/opened-${paths.length}/${file.name}` : usual;
        const start = file.slice(0, program.maxFileBytes() + 1);
        // A folder cannot be read. The program then says that there is no such file.
        const bytes = await start.arrayBuffer().catch(() => null);
        if (bytes) addFile(path, new Uint8Array(bytes));
        paths.push(path);
    }
    program.dropBegin();
    for (const path of paths) withStrings([path], program.drop);
    program.dropEnd();
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(content);
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @type {(path: number, bytes: number, size: number) => void} */
export function downloadFile(path, bytes, size) {
    const content = bytesAt(bytes, size).slice();
    addFile(stringAt(path), content);
    // With a type such as text/plain, the browser would add an extension to the name.
    const blob = new Blob([content], { type: "application/octet-stream" });
    download(stringAt(path).replace(/.*\//, ""), blob);
}
