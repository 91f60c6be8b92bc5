// What a page keeps on the phone, so that it outlasts a reload.

/** @template T */
export class Store {
  /**
   * @param {string} name
   * @param {() => T} fresh
   * @param {() => Pick<Storage, "getItem" | "setItem">} storage Asking for it can itself fail.
   */
  constructor(name, fresh, storage = () => localStorage) {
    this.name = `kvizovka.1.${name}`;
    this.storage = storage;
    this.failed = false;
    this.data = fresh();
    this.load();
  }

  load() {
    try {
      this.data = { ...this.data, ...JSON.parse(this.storage().getItem(this.name) ?? "{}") };
    } catch {
      this.failed = true;
    }
  }

  save() {
    try {
      this.storage().setItem(this.name, JSON.stringify(this.data));
      this.failed = false;
    } catch {
      this.failed = true;
    }
  }
}

/** Plain HTTP has no `crypto.randomUUID`. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
