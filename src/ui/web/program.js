// The compiled program: its functions, and its memory. browser.h describes each function.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} allocate
 * @property {(memory: number) => void} release
 * @property {(bookmark: number, theme: number) => number} open
 * @property {(elapsed: number, width: number, height: number, density: number) => number} frame
 * @property {() => void} clearRows
 * @property {(name: number, note: number) => void} addRow
 * @property {(message: number) => void} announce
 * @property {() => number} isUnsaved
 * @property {(fullscreen: boolean) => void} setFullscreen
 * @property {(touch: boolean) => void} setTouch
 * @property {(lessMotion: boolean) => void} setLessMotion
 * @property {() => number} maxFileBytes
 * @property {(key: number, code: number, ...flags: [boolean, boolean, boolean]) => number} key
 * @property {() => number} eventsAreWaiting
 * @property {(text: number) => void} type
 * @property {(text: number) => void} paste
 * @property {() => void} dropBegin
 * @property {() => void} dropEnd
 * @property {(path: number) => void} drop
 * @property {(x: number, y: number) => void} pointerMove
 * @property {() => void} pointerLeave
 * @property {(x: number, y: number, isLeft: boolean, down: boolean) => void} button
 * @property {(notchesUp: number) => void} wheel
 * @property {(type: number, finger: number, x: number, y: number) => void} finger
 * @property {(control: number) => void} focus
 * @property {(control: number, share: number) => void} press
 * @property {() => number} describeScreen
 */

/** @type {Exports} */
export let program;

const decoder = new TextDecoder();

/** @param {WebAssembly.Instance} instance */
export function setProgram(instance) {
    program = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
}

/**
 * A view of the program's memory. It is valid until the next call into the program.
 * @param {number} pointer
 * @param {number} [length]
 */
export function bytesAt(pointer, length) {
    return new Uint8Array(program.memory.buffer, pointer, length);
}

/** @param {number} pointer */
export function stringAt(pointer) {
    return decoder.decode(bytesAt(pointer, bytesAt(pointer).indexOf(0)));
}

/**
 * Copies a string into the program's memory. 0 if there is not enough of that.
 * @param {string} string
 */
export function copyString(string) {
    const bytes = new TextEncoder().encode(`${string}\0`);
    const pointer = program.allocate(bytes.length);
    if (pointer !== 0) bytesAt(pointer).set(bytes);
    return pointer;
}

/**
 * Lends the program some strings, for one call.
 * @template Result
 * @param {string[]} strings
 * @param {(...pointers: number[]) => Result} call
 */
export function withStrings(strings, call) {
    const pointers = strings.map((string) => {
        const pointer = copyString(string);
        if (pointer === 0) throw new Error("there is not enough memory");
        return pointer;
    });
    const result = call(...pointers);
    pointers.forEach(program.release);
    return result;
}
