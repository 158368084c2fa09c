import { isEmbedded } from "./location.js";

/**
 * Lateral's part of localStorage or sessionStorage, which it shares with the rest of the site. Any use of those may
 * throw, because the user or a sandbox has forbidden them or because they are full.
 */
class BrowserStorage {
  #name;
  #prefix;

  /**
   * @param {"localStorage" | "sessionStorage"} name
   * @param {string} prefix
   */
  constructor(name, prefix) {
    this.#name = name;
    this.#prefix = prefix;
  }

  keys() {
    const keys = this.#attempt((storage) => Object.keys(storage), []);
    return keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
  }

  /** @param {string} key */
  get(key) {
    return this.#attempt((storage) => storage.getItem(this.#prefix + key), null);
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    return this.#attempt((storage) => (storage.setItem(this.#prefix + key, value), true), false);
  }

  /** @param {string} key */
  remove(key) {
    this.#attempt((storage) => storage.removeItem(this.#prefix + key), undefined);
  }

  /** @param {() => void} listener It is called when another tab or frame may have changed what is stored. */
  onChangeElsewhere(listener) {
    // The key is null if the whole storage was cleared.
    addEventListener("storage", ({ key }) => (key === null || key.startsWith(this.#prefix)) && listener());
    // A page gets no events while the browser keeps it asleep for the Back button.
    addEventListener("pageshow", ({ persisted }) => persisted && listener());
  }

  /**
   * @template Result
   * @param {(storage: Storage) => Result} use
   * @param {Result} fallback
   */
  #attempt(use, fallback) {
    try {
      return use(window[this.#name]);
    } catch {
      return fallback;
    }
  }
}

/** The storage that every tab shares. */
export function deviceStorage() {
  return new BrowserStorage("localStorage", "lateral.device.");
}

/**
 * The storage of this page in this tab. The embeds in one page share a sessionStorage and may share a path, so they are
 * told apart by their links.
 * @param {string} link The link that the page was loaded with.
 */
export function tabStorage(link) {
  const identity = isEmbedded() ? `${location.pathname} embedded ${link}` : location.pathname;
  return new BrowserStorage("sessionStorage", `lateral.tab.${hashOf(identity)}.`);
}

/**
 * The 32-bit FNV-1a hash of a text's code units.
 * @param {string} text
 */
function hashOf(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16);
}
