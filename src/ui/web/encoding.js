// Turns text in another encoding into UTF-8.
import { bytesAt, stringAt } from "./program.js";

/** @param {number[]} parameters as in browser.h */
export function decodeText(...[encoding, start, size, out, room]) {
    const bytes = bytesAt(start, size);
    const name = stringAt(encoding);
    const decoder = new TextDecoder(name === "UTF-16" && bytes[0] === 0xfe ? "UTF-16BE" : name);
    return new TextEncoder().encodeInto(decoder.decode(bytes), bytesAt(out, room)).written;
}
