import lantern from "icon:game-icons/lantern-flame";
import door from "icon:game-icons/wooden-door";
import type { ComponentChildren, RenderableProps } from "preact";
import { type Fact, FactText, hasText, t } from "../text/words";
import { Button, Link } from "./controls";
import { type Glyph, Icon } from "./Icon";
import { useSky } from "./Sky";

/** A whole page with an icon, a title and a short message. */
export function MessagePage({ icon, title, children }: RenderableProps<{ icon: Glyph; title: string }>) {
  useSky("dusk");
  return (
    <main class="notice">
      <div class="emblem">
        <Icon of={icon} />
      </div>
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function Loading() {
  return (
    <div class="loading">
      <MessagePage icon={lantern} title={t("ui.connecting")} />
    </div>
  );
}

/** A page that shows why something was refused, and a way on. */
export function RefusalPage({ reason, children }: { reason: Fact; children?: ComponentChildren }) {
  const title = `ui.dead-end.${reason[0]}`;
  return (
    <MessagePage icon={door} title={t(hasText(title) ? title : "ui.dead-end.any")}>
      <p class="caption">
        <FactText fact={reason} table="refusals" />
      </p>
      {children ?? (
        <Button look="main" onClick={() => location.reload()}>
          {t("ui.try-again")}
        </Button>
      )}
      <Link to="/" class="button quiet">
        {t("ui.go-home")}
      </Link>
    </MessagePage>
  );
}
