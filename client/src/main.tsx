import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./App";
import { canDraw } from "./boards/board";
import { guides, readIn } from "./book";
import { api } from "./net/api";
import { guardTaps } from "./parts/taps";
import { languages, preferredLanguage } from "./text/language";

const RETRY_AFTER = 2_000;

async function start(): Promise<void> {
  try {
    const [tags, games] = await Promise.all([api.languages(), api.guides()]);
    languages.value = tags;
    guides.value = games.filter(canDraw);
    await readIn(preferredLanguage());
  } catch {
    // Without the catalogue there are no words to explain with, so keep trying.
    setTimeout(start, RETRY_AFTER);
    return;
  }
  guardTaps();
  render(<App />, document.body);
}

start();
