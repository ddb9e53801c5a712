// Text for the program, and its pixels for the screen or for a PNG.
import { contextOf, screen } from "./elements.js";
import { download } from "./files.js";
import { bytesAt, program, stringAt } from "./program.js";

const SANS = "Inter, system-ui, sans-serif";
const MONO = '"JetBrains Mono", "DejaVu Sans Mono", ui-monospace, Menlo, Consolas, monospace';

/** The weight and the families of each Face. */
const FACES = [
    [400, SANS],
    [500, SANS],
    [700, SANS],
    [400, MONO],
];

/**
 * Fonts such as Inter draw "3x5" with a times sign, and "->" as an arrow, but a name must look as
 * it was typed. Any letter spacing stops that in Chromium, and a space of no width in Firefox.
 */
const REPLACEABLE = /\d ?(?=x)|[!-/:-@[-`{-~](?=[!-/:-@[-`{-~])/gi;

/** A mark after these keeps "a → b" in that order, even if the names go from right to left. */
const BETWEEN_NAMES = /[·←-⇿]/g;

const scratch = contextOf(document.createElement("canvas"));
let scratchFont = "";

/**
 * Sets the font, and returns the string to draw in it.
 * @type {(face: number, size: number, text: number) => string}
 */
function prepare(face, size, text) {
    const font = `${FACES[face][0]} ${size}px ${FACES[face][1]}`;
    if (font !== scratchFont) {
        scratch.font = scratchFont = font;
        scratch.textRendering = "geometricPrecision";
        scratch.letterSpacing = "0.001px"; // see REPLACEABLE
    }
    return stringAt(text).replace(REPLACEABLE, "$&\u200b").replace(BETWEEN_NAMES, "$&\u200e");
}

/**
 * A letter such as j reaches to the left of its place, so the text starts at `left`.
 * @param {string} string
 */
function layOut(string) {
    const metrics = scratch.measureText(string);
    const left = Math.max(Math.ceil(metrics.actualBoundingBoxLeft), 0);
    return { left, width: left + Math.max(metrics.width, metrics.actualBoundingBoxRight) };
}

/** @type {(face: number, size: number, text: number) => number} */
export function measureText(face, size, text) {
    return layOut(prepare(face, size, text)).width;
}

/** @param {number[]} parameters as in browser.h */
export function drawText(...[face, size, text, mask, width, height, ascent]) {
    const canvas = scratch.canvas;
    if (width > canvas.width || height > canvas.height) {
        canvas.width = Math.max(width, canvas.width);
        canvas.height = Math.max(height, canvas.height);
        scratchFont = "";
    }
    scratch.clearRect(0, 0, width, height);
    const string = prepare(face, size, text);
    scratch.fillText(string, layOut(string).left, ascent);
    const rgba = scratch.getImageData(0, 0, width, height).data;
    const coverage = bytesAt(mask, width * height);
    for (let i = 0; i < coverage.length; i++) coverage[i] = rgba[4 * i + 3];
}

/** @type {(rgba: number, width: number, height: number) => ImageData} */
function imageAt(rgba, width, height) {
    const bytes = new Uint8ClampedArray(program.memory.buffer, rgba, 4 * width * height);
    return new ImageData(bytes, width, height);
}

/** @param {number[]} parameters as in browser.h */
export function showPixels(...[rgba, width, height, left, top, boxWidth, boxHeight]) {
    if (screen.width !== width || screen.height !== height) {
        screen.width = width;
        screen.height = height;
    }
    contextOf(screen).putImageData(
        imageAt(rgba, width, height),
        0,
        0,
        left,
        top,
        boxWidth,
        boxHeight,
    );
}

/** @type {(name: number, rgba: number, width: number, height: number) => void} */
export function downloadPicture(name, rgba, width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const fileName = stringAt(name);
    contextOf(canvas).putImageData(imageAt(rgba, width, height), 0, 0);
    canvas.toBlob((png) => png && download(fileName, png));
}
