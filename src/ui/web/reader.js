// A screen reader cannot read a canvas. So each control and each text that is drawn also has an
// element, which lies over it and cannot be seen; and what changes is said in a live region.
import { contents, heading, items, screen, sentence, typing } from "./elements.js";
import { program, stringAt } from "./program.js";

/**
 * @typedef {object} Item
 * @property {"text" | "button" | "choice" | "item" | "slider" | "field" | "picture"} role
 * @property {number} id 0 for text
 * @property {string} text
 * @property {number[]} box left, top, width and height of the part in view, in CSS pixels
 * @property {boolean} [continues] it is read together with the text before it
 * @property {boolean} [inPicture] the arrows reach it, and Tab does not
 * @property {boolean} [chosen]
 * @property {boolean} [disabled]
 * @property {{step: number, steps: number, text: string}} [value] of a slider
 */

/** @typedef {{items: Item[], dialog: string | null, spoken: string | null}} Screen */

/** The elements are updated once the picture rests; during an animation, only now and then. */
const REST_MILLISECONDS = 40;
const LONGEST_MILLISECONDS = 400;

/** @type {Map<number, HTMLElement>} */
let controls = new Map();

/** What each element was last given, as JSON. */
const shown = new WeakMap();

let focus = { control: 0, isTyping: false };
let timer = 0;
let due = Infinity;
let isHeld = false;
let isMouseClick = false;

/** The browser's focus is following the program's, which need not be told. */
let isMovingFocus = false;

/** @type {(element: Element, name: string, value?: string | boolean | null) => void} */
function setAttribute(element, name, value) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
        element.setAttribute(name, String(value));
}

/** @param {Item} item */
function create({ role, id, inPicture }) {
    if (role === "text") return document.createElement("p");
    const tag = { slider: "input", picture: "div", field: "div" }[String(role)] ?? "button";
    const element = Object.assign(document.createElement(tag), { tabIndex: inPicture ? -1 : 0 });
    element.dataset.control = String(id);
    element.dataset.role = role;
    setAttribute(element, "type", role === "slider" && "range");
    setAttribute(element, "role", { picture: "application", field: "textbox" }[String(role)]);
    return element;
}

/** @type {(element: HTMLElement, item: Item) => void} */
function fill(element, item) {
    const json = JSON.stringify(item);
    if (shown.get(element) === json) return;
    shown.set(element, json);
    const { role, text, value } = item;
    const [left, top, width, height] = item.box.map((length) => `${length}px`);
    Object.assign(element.style, { left, top, width, height });
    element.classList.toggle("out-of-view", item.box[3] <= 1);
    if (!element.matches("p, button")) setAttribute(element, "aria-label", text);
    else if (element.textContent !== text) element.textContent = text;
    setAttribute(element, "aria-pressed", role === "choice" && String(Boolean(item.chosen)));
    setAttribute(element, "aria-current", role === "item" && item.chosen);
    setAttribute(element, "aria-disabled", item.disabled);
    setAttribute(element, "aria-valuetext", value?.text);
    if (value) Object.assign(element, { max: value.steps, value: value.step });
    if (role === "field") setAttribute(typing, "aria-label", text);
}

/** @param {Item[]} parts */
function joined(parts) {
    /** @type {Item[]} */
    const whole = [];
    for (const part of parts) {
        if (part.continues) whole[whole.length - 1].text += ` ${part.text}`;
        else whole.push(part);
    }
    return whole;
}

/**
 * A control keeps its element, so that a screen reader keeps its place.
 * @param {Item[]} wanted
 */
function showItems(wanted) {
    const before = controls;
    controls = new Map();
    for (const item of wanted.filter(({ id }) => id !== 0)) {
        const old = before.get(item.id);
        controls.set(item.id, old?.dataset.role === item.role ? old : create(item));
    }
    for (const [id, element] of before) if (controls.get(id) !== element) element.remove();
    let place = 0;
    const textAtPlace = () => {
        const element = items.children[place];
        return element instanceof HTMLParagraphElement ? element : undefined;
    };
    for (const item of wanted) {
        const element = controls.get(item.id) ?? textAtPlace() ?? create(item);
        while (item.id !== 0 && element.isConnected && textAtPlace()) textAtPlace()?.remove();
        if (element !== items.children[place]) items.insertBefore(element, items.children[place]);
        fill(element, item);
        place++;
    }
    while (items.children[place]) items.children[place].remove();
}

/**
 * Only new lines are said, so a lesson's page is not read again at each move of a cursor.
 * @param {string} spoken
 */
function showSpoken(spoken) {
    const lines = spoken.split(/(?<=\n)/);
    /** @type {(element?: Element) => string | undefined} */
    const lineOf = (element) => element?.textContent ?? undefined;
    for (const old of [...sentence.children]) if (!lines.includes(lineOf(old) ?? "")) old.remove();
    for (const [index, textContent] of lines.entries()) {
        const next = sentence.children[index];
        if (lineOf(next) !== textContent)
            sentence.insertBefore(
                Object.assign(document.createElement("p"), { textContent }),
                next,
            );
    }
    while (sentence.children[lines.length]) sentence.children[lines.length].remove();
}

/** A real text field has the focus while a line is typed, for input methods and a phone's keyboard. */
function moveFocus() {
    const control = controls.get(focus.control);
    const types = focus.isTyping && (!control || control.dataset.role === "field");
    isMovingFocus = true;
    typing.hidden = !focus.isTyping;
    (types ? typing : (control ?? screen)).focus({ preventScroll: true });
    isMovingFocus = false;
}

function update() {
    clearTimeout(timer);
    due = Infinity;
    const json = isHeld ? 0 : program.describeScreen();
    if (json === 0) return;
    /** @type {Screen} */
    const described = JSON.parse(stringAt(json));
    program.release(json);
    const focused = document.activeElement;
    showItems(joined(described.items));
    showSpoken(described.spoken ?? "");
    if (heading.textContent !== document.title) heading.textContent = document.title;
    setAttribute(contents, "role", described.dialog && "dialog");
    setAttribute(contents, "aria-label", described.dialog);
    setAttribute(contents, "aria-modal", Boolean(described.dialog));
    if (focused !== document.activeElement) moveFocus();
}

/** @type {(control: number, isTyping: number) => void} as in browser.h */
export function followScreen(control, isTyping) {
    const before = focus;
    focus = { control: control >>> 0, isTyping: Boolean(isTyping) };
    if (focus.control !== before.control || focus.isTyping !== before.isTyping) {
        update();
        moveFocus();
        return;
    }
    const now = performance.now();
    due = Math.min(due, now + LONGEST_MILLISECONDS);
    clearTimeout(timer);
    timer = window.setTimeout(update, now < due ? REST_MILLISECONDS : 0);
}

/**
 * A finger's events go to the element on which it came down, and a drop to the one that it was last
 * dragged over. They are lost if that element is removed.
 * @param {boolean} holds
 */
export function holdElements(holds) {
    isHeld = holds;
    if (!holds) followScreen(focus.control, Number(focus.isTyping));
}

/** @type {(event: Event) => number} */
const controlOf = ({ target }) =>
    target instanceof HTMLElement ? Number(target.dataset.control ?? 0) : 0;

/** @param {FocusEvent} event */
export function onFocus(event) {
    const control = controlOf(event);
    if (!isMovingFocus && control !== focus.control && (control !== 0 || event.target === screen))
        program.focus(control);
}

/**
 * A real mouse works the picture, not the elements over it. False for the press that a screen
 * reader makes up, which has no button or no count of clicks.
 * @param {MouseEvent} event
 */
export function onMouseDown(event) {
    isMouseClick = event.buttons !== 0 && event.detail > 0;
    if (!isMouseClick) return false;
    event.preventDefault();
    moveFocus();
    return true;
}

/** @param {MouseEvent} event */
export function onClick(event) {
    const isMadeUp = !isMouseClick || event.detail === 0;
    isMouseClick = false;
    if (isMadeUp && event.target instanceof HTMLButtonElement) program.press(controlOf(event), 0);
}

/** @param {Event} event */
export function onSlide(event) {
    const slider = event.target;
    if (slider instanceof HTMLInputElement && slider.type === "range")
        program.press(controlOf(event), slider.valueAsNumber / Number(slider.max));
}
