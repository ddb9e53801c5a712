// What a student's progress needs from the browser. browser.h describes each function.
import { bytesAt, copyString, stringAt } from "./program.js";
import { readStored, store } from "./storage.js";

const PROGRESS_KEY = "vivarium progress";

export const readProgress = () => copyString(readStored(PROGRESS_KEY));

/** @type {(text: number, size: number) => boolean} */
export const writeProgress = (text, size) =>
    store(PROGRESS_KEY, new TextDecoder().decode(bytesAt(text, size)));

/** @type {(character: string, changed: string) => string} */
const ifSingle = (character, changed) => ([...changed].length === 1 ? changed : character);

/**
 * src/ui/sdl/student_fold.c must give the same text.
 * @param {number} name
 */
export function foldName(name) {
    const characters = [...stringAt(name).normalize("NFKD")]
        .map((character) => ifSingle(character, character.toUpperCase()))
        .map((character) => ifSingle(character, character.toLowerCase()));
    return copyString(characters.join(""));
}
