// Passes the browser's events on to the program.
import { app, picker, screen, typing } from "./elements.js";
import { actInGesture, wake } from "./frames.js";
import { openCurrentEntry, storePlace } from "./history/entries.js";
import { markNoneStored, openFiles } from "./history/own_files.js";
import { hasUnstoredFile, RECENT_KEY, showRecent } from "./history/recent.js";
import { program, withStrings } from "./program.js";
import { holdElements, onClick, onFocus, onMouseDown, onSlide } from "./reader.js";
import { readFullscreen, showProblem } from "./state.js";

/** How far the wheel goes for a notch, by a WheelEvent's deltaMode: pixels, lines or pages. */
const NOTCH = [100, 3, 1];

/** A pinch on a trackpad comes as a turn of the wheel with Ctrl, in much smaller steps. */
const PINCH_PIXELS_PER_NOTCH = 22;

/** A key that an input method has used. Safari sends its Enter after the composition has ended. */
const INPUT_METHOD_KEY_CODE = 229;

/** The events in which a browser lets a page do what needs the user's consent. */
const GESTURES = ["keydown", "mousedown", "mouseup", "click", "touchend"];

/** @type {(event: {clientX: number, clientY: number}) => [number, number]} */
const pixelOf = (event) => [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];

/** @param {KeyboardEvent} event */
function onKey(event) {
    const typesSign = event.getModifierState("AltGraph");
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return;
    if (event.altKey && !typesSign) return;
    const command = (event.ctrlKey || event.metaKey) && !typesSign;
    const taken = withStrings([event.key, event.code], (key, code) =>
        program.key(key, code, command, event.shiftKey, event.repeat),
    );
    if (taken) event.preventDefault();
}

/** For text that came with no key of its own. */
function takeTypedText() {
    withStrings([typing.value], program.type);
    typing.value = "";
}

/**
 * For a paste or a drop. A word processor offers its text and a picture of that text, and a file
 * manager offers a file and its name.
 * @type {(event: Event, offered: DataTransfer | null) => Promise<void>}
 */
async function onTransfer(event, offered) {
    event.preventDefault();
    const files = [...(offered?.files ?? [])];
    const text = offered?.getData("text/plain") ?? "";
    if (files.some((file) => !text || !file.type.startsWith("image/"))) await openFiles(files);
    else if (text || event.type === "paste")
        withStrings([text.slice(0, program.maxFileBytes() + 1)], program.paste);
}

/**
 * The browser delivers a drop only if the latest "dragenter" or "dragover" was cancelled.
 * @param {DragEvent} event
 */
function onDrag(event) {
    event.preventDefault();
    holdElements(true);
}

/** @param {DragEvent} event */
function onDrop(event) {
    holdElements(false);
    return onTransfer(event, event.dataTransfer);
}

async function onPicked() {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    await openFiles(files);
}

/** @param {WheelEvent} event */
function onWheel(event) {
    event.preventDefault();
    const isPinch = event.ctrlKey && event.deltaMode === 0 && Math.abs(event.deltaY) < NOTCH[0] / 2;
    program.pointerMove(...pixelOf(event));
    program.wheel(-event.deltaY / (isPinch ? PINCH_PIXELS_PER_NOTCH : NOTCH[event.deltaMode]));
}

/** @param {TouchEvent} event */
function onTouch(event) {
    if (event.cancelable) event.preventDefault(); // or the browser would add a mouse's events
    holdElements(event.touches.length > 0);
    const { width, height } = screen.getBoundingClientRect();
    for (const { identifier, clientX, clientY } of event.changedTouches)
        withStrings([event.type], (type) =>
            program.finger(type, identifier, clientX / width, clientY / height),
        );
}

/** @param {BeforeUnloadEvent} event */
function onLeave(event) {
    storePlace();
    if (program.isUnsaved() || hasUnstoredFile()) event.preventDefault();
}

/**
 * Another tab has changed what is stored. There is no key if all of it has been cleared.
 * @param {StorageEvent} event
 */
function onStorage({ key, newValue }) {
    if (key !== null && key !== RECENT_KEY) return;
    if (!newValue) markNoneStored();
    showRecent();
}

export function listen() {
    /**
     * @template {keyof (WindowEventMap & DocumentEventMap)} Name
     * @param {EventTarget} target
     * @param {Name} name
     * @param {(event: (WindowEventMap & DocumentEventMap)[Name]) => unknown} handle
     */
    function on(target, name, handle) {
        /** @param {Event} event */
        async function listener(event) {
            const handled = handle(/** @type {Parameters<typeof handle>[0]} */ (event));
            const repeats = event instanceof KeyboardEvent && event.repeat;
            if (GESTURES.includes(name) && !repeats) actInGesture();
            await handled;
            wake();
        }
        target.addEventListener(name, listener, { passive: false });
    }
    /** @type {(down: boolean) => (event: MouseEvent) => void} */
    const onButton = (down) => (event) => {
        if (event.button <= 2) program.button(...pixelOf(event), event.button === 0, down);
    };

    on(window, "keydown", onKey);
    on(typing, "input", (event) => event.isComposing || takeTypedText());
    on(typing, "compositionend", takeTypedText);
    on(window, "paste", (event) => onTransfer(event, event.clipboardData));
    on(window, "dragenter", onDrag);
    on(window, "dragover", onDrag);
    on(window, "dragleave", (event) => holdElements(event.relatedTarget !== null));
    on(window, "drop", onDrop);
    on(picker, "change", onPicked);
    on(app, "mousedown", (event) => onMouseDown(event) && onButton(true)(event));
    on(window, "mouseup", onButton(false));
    on(window, "mousemove", (event) => program.pointerMove(...pixelOf(event)));
    on(app, "mouseleave", () => program.pointerLeave());
    on(app, "contextmenu", (event) => event.preventDefault());
    on(app, "wheel", onWheel);
    on(app, "touchstart", onTouch);
    on(app, "touchmove", onTouch);
    on(app, "touchend", onTouch);
    on(app, "touchcancel", onTouch);
    on(app, "focusin", onFocus);
    on(app, "click", onClick);
    on(app, "input", onSlide);
    on(window, "resize", wake);
    on(document, "fullscreenchange", readFullscreen);
    on(window, "popstate", () => openCurrentEntry().catch(showProblem));
    on(window, "storage", onStorage);
    on(document, "visibilitychange", storePlace);
    on(window, "beforeunload", onLeave);
}
