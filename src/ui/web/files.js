// The page's files, which are all in memory: those that it carries, and those that come and go.
import { Directory, File, PreopenDirectory } from "@bjorn3/browser_wasi_shim";
import { bytesAt, stringAt } from "./program.js";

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
 * The folder that holds `path`, if there is one, and the name in it.
 * @param {string} path
 */
function locate(path) {
    const names = path.split("/");
    const name = names.pop() ?? "";
    /** @type {unknown} */
    let folder = root.dir;
    for (const next of names) folder = folder instanceof Directory && folder.contents.get(next);
    return { contents: folder instanceof Directory ? folder.contents : undefined, name };
}

/** @param {string} path */
export function readFile(path) {
    const { contents, name } = locate(path);
    const file = contents?.get(name);
    return file instanceof File ? file.data : undefined;
}

/** @param {string} path of a file or a folder */
export function removeFile(path) {
    const { contents, name } = locate(path);
    contents?.delete(name);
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
