// Passes the browser's events on to the program.
import { app, picker, screen, typing } from "./elements.js";
import { openFiles } from "./files.js";
import { program, withStrings } from "./program.js";
import { holdElements, onClick, onFocus, onMouseDown, onSlide } from "./reader.js";
import { openAddress, readFullscreen, updateAddress } from "./state.js";

/** How far the wheel goes for a notch, by a WheelEvent's deltaMode: pixels, lines or pages. */
const NOTCH = [100, 3, 1];

/** A pinch on a trackpad comes as a turn of the wheel with Ctrl, in much smaller steps. */
const PINCH_PIXELS_PER_NOTCH = 22;

/** @type {(event: {clientX: number, clientY: number}) => [number, number]} */
const pixelOf = (event) => [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];

/** @param {KeyboardEvent} event */
function onKey(event) {
    const typesSign = event.getModifierState("AltGraph");
    if (event.isComposing || (event.altKey && !typesSign)) return;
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

/** @param {ClipboardEvent} event */
async function onPaste(event) {
    event.preventDefault();
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (files.length > 0) await openFiles(files);
    else withStrings([text.slice(0, program.maxFileBytes() + 1)], program.paste);
}

/** @param {DragEvent} event */
async function onDrop(event) {
    event.preventDefault();
    await openFiles([...(event.dataTransfer?.files ?? [])]);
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

/** Back, Forward, or an address that the user has typed. */
function onAddress() {
    if (!program.isUnsaved() || confirm("Discard the changes? They have not been saved."))
        openAddress();
    else updateAddress();
}

/** @param {() => void} wake asks for a frame */
export function listen(wake) {
    /**
     * @template {keyof (WindowEventMap & HTMLElementEventMap)} Name
     * @param {EventTarget} target
     * @param {Name} name
     * @param {(event: (WindowEventMap & HTMLElementEventMap)[Name]) => unknown} handle
     */
    function on(target, name, handle) {
        /** @param {Event} event */
        async function listener(event) {
            await handle(/** @type {Parameters<typeof handle>[0]} */ (event));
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
    on(window, "paste", onPaste);
    on(window, "dragover", (event) => event.preventDefault());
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
    on(window, "popstate", onAddress);
    on(window, "beforeunload", (event) => program.isUnsaved() && event.preventDefault());
}
