// The elements of page.html.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
function find(id, kind) {
    const element = document.getElementById(id);
    if (element instanceof kind) return element;
    throw new Error(`the page has no ${id}`);
}

export const app = find("app", HTMLElement);
export const contents = find("contents", HTMLElement);
export const heading = find("heading", HTMLElement);
export const items = find("items", HTMLElement);
export const screen = find("screen", HTMLCanvasElement);
export const sentence = find("sentence", HTMLElement);
export const typing = find("typing", HTMLInputElement);
export const picker = find("picker", HTMLInputElement);
export const loading = find("loading", HTMLElement);
export const problem = find("problem", HTMLElement);

/**
 * The setting keeps the pixels out of the graphics card, which may lose them, and is slow to read.
 * @param {HTMLCanvasElement} canvas
 */
export function contextOf(canvas) {
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (context) return context;
    throw new Error("the browser gives it no canvas");
}
