// Gives the program frames while it has something to do.
import { screen } from "./elements.js";
import { program } from "./program.js";
import { showProblem } from "./state.js";

/** A click is two events, and each may have to wait until the screen has been drawn. */
const MOST_FRAMES_IN_A_GESTURE = 8;

let lastFrame = performance.now();
let isFrameDue = false;
let hasStopped = false;
let idleTimer = 0;

/** If it fails, no other frame follows. */
function frame() {
    if (hasStopped) return;
    const now = performance.now();
    const { width, height } = screen.getBoundingClientRect();
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    try {
        const idleSeconds = program.frame((now - lastFrame) / 1000, across, down, devicePixelRatio);
        lastFrame = now;
        clearTimeout(idleTimer);
        if (idleSeconds === 0) wake();
        else if (idleSeconds < Infinity) idleTimer = window.setTimeout(wake, idleSeconds * 1000);
    } catch (cause) {
        hasStopped = true;
        showProblem(cause);
    }
}

/** Asks for a frame. */
export function wake() {
    if (isFrameDue) return;
    isFrameDue = true;
    requestAnimationFrame(() => {
        isFrameDue = false;
        frame();
    });
}

/**
 * Lets the program act on its events now. Safari opens the file picker, fills the screen or shows
 * a phone's keyboard only from inside the listener of a key, a click or a tap.
 */
export function actInGesture() {
    for (let i = 0; i < MOST_FRAMES_IN_A_GESTURE && program.eventsAreWaiting(); i++) frame();
}
