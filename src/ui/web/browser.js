// Starts the program that the page carries, and gives it frames while it has something to do.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { downloadPicture, drawText, measureText, showPixels } from "./drawing.js";
import { picker, screen } from "./elements.js";
import { decodeText } from "./encoding.js";
import { listen } from "./events.js";
import { addFile, downloadFile, root, unpack } from "./files.js";
import { lastBreak } from "./line_breaks.js";
import { program, setProgram } from "./program.js";
import { foldName, readProgress, writeProgress } from "./progress.js";
import { followScreen } from "./reader.js";
import { openAddress, showProblem, showState } from "./state.js";

let lastFrame = performance.now();
let isFrameDue = false;
let idleTimer = 0;

function wake() {
    if (!isFrameDue) requestAnimationFrame(() => frame().catch(showProblem));
    isFrameDue = true;
}

/** If it fails, no other frame follows. */
async function frame() {
    const now = performance.now();
    const { width, height } = screen.getBoundingClientRect();
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    const idleSeconds = program.frame((now - lastFrame) / 1000, across, down, devicePixelRatio);
    lastFrame = now;
    isFrameDue = false;
    clearTimeout(idleTimer);
    if (idleSeconds === 0) wake();
    else if (idleSeconds < Infinity) idleTimer = window.setTimeout(wake, idleSeconds * 1000);
}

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

async function start() {
    /** @type {(element: HTMLElement) => Promise<[string, Uint8Array<ArrayBuffer>]>} */
    const read = async (element) => [element.dataset.path ?? "", await unpack(element)];
    const elements = [...document.scripts].filter((script) => script.dataset.path);
    const [[, code], ...files] = await Promise.all(elements.map(read));
    for (const [path, bytes] of files) addFile(path, bytes);

    const log = ConsoleStdout.lineBuffered((line) => console.info(line));
    const wasi = new WASI([], [], [new OpenFile(new File([])), log, log, root], { debug: false });
    const pickFile = () => picker.click();
    const progress = { foldName, readProgress, writeProgress };
    const state = { showState, followScreen };
    const drawing = { measureText, drawText, lastBreak, showPixels, downloadPicture };
    const { instance } = await WebAssembly.instantiate(code, {
        wasi_snapshot_preview1: wasi.wasiImport,
        browser: { ...drawing, ...progress, ...state, decodeText, downloadFile, pickFile },
    });
    setProgram(instance);
    wasi.initialize({ exports: { ...instance.exports, memory: program.memory } });
    follow("(pointer: coarse) and (hover: none)", program.setTouch);
    follow("(prefers-reduced-motion: reduce)", program.setLessMotion);
    openAddress();
    listen(wake);
    screen.focus();
    wake();
}

start().catch(showProblem);
