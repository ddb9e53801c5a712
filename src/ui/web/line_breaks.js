// Asks the browser where a line may be broken: in a box with no width, it breaks wherever it may.
import { stringAt } from "./program.js";

const MOST_KEPT = 2000;
const encoder = new TextEncoder();

/** @type {Map<string, number[]>} */
const known = new Map();

/**
 * The offsets, in bytes of UTF-8, at which a new line may start.
 * @param {string} string
 */
function findBreaks(string) {
    const box = document.createElement("div");
    const text = box.appendChild(document.createTextNode(string));
    box.style.cssText =
        "position: fixed; visibility: hidden; width: 0; font: 10px/40px sans-serif;" +
        "white-space: pre-wrap; overflow-wrap: normal";
    document.body.append(box);
    const range = document.createRange();
    const breaks = [];
    let [units, bytes, lineTop] = [0, 0, Infinity];
    for (const character of string) {
        range.setStart(text, units);
        units += character.length;
        range.setEnd(text, units);
        const top = [...range.getClientRects()].at(-1)?.top ?? lineTop;
        if (top > lineTop + 20) breaks.push(bytes);
        lineTop = top;
        bytes += encoder.encode(character).length;
    }
    box.remove();
    return breaks;
}

/** @type {(text: number, limit: number) => number} */
export function lastBreak(text, limit) {
    const string = stringAt(text);
    const breaks = known.get(string) ?? findBreaks(string);
    if (known.size >= MOST_KEPT) known.clear();
    known.set(string, breaks);
    return breaks.filter((offset) => offset <= limit).at(-1) ?? 0;
}
