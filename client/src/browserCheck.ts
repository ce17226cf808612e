/** Shows a message in a browser that is too old. It is built separately, so that such a browser can run it. */
declare const OLDEST: Record<string, string>;

/** The newest features that the screens need. Each of the `OLDEST` versions is the first with all of them. */
const NEEDED = [
  "selector(:has(a))",
  "(color: color-mix(in srgb, red, blue))",
  "(width: 1cqw)",
  "(height: 1dvh)",
];

async function explain(): Promise<void> {
  const page = document.body.appendChild(document.createElement("main"));
  page.className = "too-old";
  const languages: string[] = await (await fetch("/api/languages")).json();
  const language = languages.find((tag) => navigator.language.startsWith(tag)) ?? "en";
  const words: Record<string, string> = await (await fetch(`/api/text/${language}`)).json();
  document.documentElement.lang = language;
  for (const [tag, key] of [
    ["h1", "title"],
    ["p", "text"],
  ] as const) {
    const template = words[`ui.too-old.${key}`] ?? "";
    const text = template.replace(/\{(\w+)\}/g, (_, browser) => OLDEST[browser] ?? "");
    page.appendChild(document.createElement(tag)).textContent = text;
  }
}

if (!NEEDED.every((feature) => window.CSS?.supports(feature))) explain();

export {};
