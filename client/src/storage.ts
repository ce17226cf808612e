import { type Signal, signal } from "@preact/signals";

/** A signal that this browser remembers, and shares between its tabs. Without storage it lasts for the page. */
export function storedSignal<T>(name: string, initial: T): Signal<T> {
  const key = `moonmoot.${name}`;
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  const value = signal(read());
  value.subscribe((latest) => {
    try {
      localStorage.setItem(key, JSON.stringify(latest));
    } catch {
      // Storage is blocked or full.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = read();
  });
  return value;
}
