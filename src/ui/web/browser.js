// Starts the program that the page carries.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { downloadPicture, drawText, measureText, showPixels } from "./drawing.js";
import { loading, picker, screen } from "./elements.js";
import { decodeText } from "./encoding.js";
import { listen } from "./events.js";
import { addFile, downloadFile, root, unpack } from "./files.js";
import { wake } from "./frames.js";
import { chooseRow, openCurrentEntry, showPlace } from "./history/entries.js";
import { keepText } from "./history/own_files.js";
import { lastBreak } from "./line_breaks.js";
import { program, setProgram } from "./program.js";
import { foldName, readProgress, writeProgress } from "./progress.js";
import { followScreen } from "./reader.js";
import { showProblem, showState, stop } from "./state.js";

/**
 * Tells the program whether a media query holds: now, and whenever that changes.
 * @type {(query: string, tell: (matches: boolean) => void) => void}
 */
function follow(query, tell) {
    const media = matchMedia(query);
    tell(media.matches);
    media.addEventListener("change", () => {
        tell(media.matches);
        wake();
    });
}

/** The page's program and files, by their paths. Nothing, if its HTML is cut short or damaged. */
async function unpackAll() {
    /** @type {(element: HTMLElement) => Promise<[string, Uint8Array<ArrayBuffer>]>} */
    const read = async (element) => [element.dataset.path ?? "", await unpack(element)];
    const elements = [...document.scripts].filter((script) => script.dataset.path);
    const isWhole = document.getElementById("licences") !== null;
    if (!globalThis.DecompressionStream) throw new Error("the browser cannot unpack it");
    return isWhole ? Promise.all(elements.map(read)).catch(() => undefined) : undefined;
}

async function start() {
    loading.remove();
    const unpacked = await unpackAll();
    if (!unpacked) return stop("This file is cut short or damaged. Get a new copy of it.");
    const [[, code], ...files] = unpacked;
    for (const [path, bytes] of files) addFile(path, bytes);

    const log = ConsoleStdout.lineBuffered((line) => console.info(line));
    const wasi = new WASI([], [], [new OpenFile(new File([])), log, log, root], { debug: false });
    const pickFile = () => picker.click();
    const progress = { foldName, readProgress, writeProgress };
    const state = { showState, followScreen, showPlace, keepText, chooseRow };
    const drawing = { measureText, drawText, lastBreak, showPixels, downloadPicture };
    const { instance } = await WebAssembly.instantiate(code, {
        wasi_snapshot_preview1: wasi.wasiImport,
        browser: { ...drawing, ...progress, ...state, decodeText, downloadFile, pickFile },
    });
    setProgram(instance);
    wasi.initialize({ exports: { ...instance.exports, memory: program.memory } });
    follow("(pointer: coarse) and (hover: none)", program.setTouch);
    follow("(prefers-reduced-motion: reduce)", program.setLessMotion);
    await openCurrentEntry();
    listen();
    screen.focus();
    wake();
}

start().catch(showProblem);
