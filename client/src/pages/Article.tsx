import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Link } from "../parts/controls";
import { LanguageChoice } from "../parts/LanguageChoice";
import { useSky } from "../parts/Sky";
import { t } from "../text/words";

export function HomeBar() {
  return (
    <header class="top-bar">
      <Link to="/" class="wordmark">
        {t("ui.product")}
      </Link>
      <LanguageChoice />
    </header>
  );
}

/** The frame of a page of text. */
export function Article({ title, children }: { title: string; children: ComponentChildren }) {
  useSky("night");
  useEffect(() => scrollTo(0, 0), [title]);
  return (
    <>
      <HomeBar />
      <main class="page article">
        <h1>{title}</h1>
        {children}
      </main>
    </>
  );
}
