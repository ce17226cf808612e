import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./App";
import { canDraw } from "./boards/board";
import { guides } from "./book";
import { api } from "./net/api";
import { commonWords, LANGUAGE } from "./text/words";

const RETRY_AFTER = 2_000;

async function start(): Promise<void> {
  try {
    const [words, games] = await Promise.all([api.text(), api.guides()]);
    commonWords.value = words;
    guides.value = games.filter(canDraw);
  } catch {
    // Without the catalogue there are no words to explain with, so keep trying.
    setTimeout(start, RETRY_AFTER);
    return;
  }
  document.documentElement.lang = LANGUAGE;
  render(<App />, document.body);
}

start();
