import { signal } from "@preact/signals";

export const address = signal(new URL(location.href));

function follow(): void {
  address.value = new URL(location.href);
}

export function go(path: string): void {
  history.pushState(null, "", path);
  follow();
}

export function redirect(path: string): void {
  history.replaceState(null, "", path);
  follow();
}

addEventListener("popstate", follow);
