import { signal } from "@preact/signals";

const SHOWN_FOR = 4_500;

const message = signal("");
let timer: number | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(clearToast, SHOWN_FOR);
}

export function clearToast(): void {
  message.value = "";
}

/** Shows the current toast. Each sheet draws its own, because it covers the page's. */
export function Toast() {
  return (
    <div class="toasts" role="alert">
      {message.value && <p key={message.value}>{message.value}</p>}
    </div>
  );
}
