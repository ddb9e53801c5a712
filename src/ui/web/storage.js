// The browser's storage. It may be forbidden or full, and the page then works without it.

/** @param {string} key */
export function readStored(key) {
    try {
        return localStorage.getItem(key) ?? "";
    } catch {
        return "";
    }
}

/** @type {(key: string, text: string) => boolean} */
export function store(key, text) {
    try {
        localStorage.setItem(key, text);
        return true;
    } catch {
        return false;
    }
}
