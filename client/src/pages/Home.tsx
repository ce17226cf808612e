import "./pages.css";
import howl from "icon:game-icons/wolf-howl";
import chevron from "icon:lucide/chevron-right";
import { useEffect, useState } from "preact/hooks";
import { guides } from "../book";
import { api, reasonFor } from "../net/api";
import { keepTicket, tickets } from "../net/tickets";
import { Button, Field, Link } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { LanguageChoice } from "../parts/LanguageChoice";
import { Moon } from "../parts/Moon";
import { Sheet } from "../parts/Sheet";
import { useSky } from "../parts/Sky";
import { address, go } from "../router";
import { t } from "../text/words";
import { NameForm } from "./NameForm";

const CODE_LENGTH = 4;
const ROOMS_OFFERED = 2;

export function Home() {
  const games = guides.value;
  const linked = games.find(({ id }) => id === address.value.searchParams.get("game"));
  const [chosen, choose] = useState(linked?.id);
  useSky("dusk");
  useEffect(() => scrollTo(0, 0), []);

  return (
    <main class="page home">
      <LanguageChoice />
      <div class="hero">
        <div class="full-moon">
          <Icon of={howl} />
        </div>
        <h1 class="wordmark">{t("ui.product")}</h1>
        <p class="caption">{t("ui.home.tagline")}</p>
      </div>
      <div class="home-doors">
        {tickets.value.slice(0, ROOMS_OFFERED).map(({ room, code }) => (
          <Link key={room} to={`/room/${room}`} class="button resume">
            {t("ui.home.resume", { code })}
            <Icon of={chevron} />
          </Link>
        ))}
        <CodeForm />
        <section class="stack">
          <h2 class="eyebrow ruled">{t("ui.home.host")}</h2>
          {games.map(({ id, fewest, most }, index) => (
            <button key={id} type="button" class="game-offer" onClick={() => choose(id)}>
              <Moon lit={(index + 0.7) / games.length} />
              <span>
                <strong>{t(`games.${id}.name`)}</strong>
                <span>{t(`games.${id}.pitch`)}</span>
                <small>{t("ui.home.players", { fewest, most })}</small>
              </span>
              <Icon of={chevron} />
            </button>
          ))}
        </section>
        <nav class="links">
          <Link to="/how-to-play">{t("ui.how.title")}</Link>
          <Link to="/credits">{t("ui.credits.title")}</Link>
        </nav>
      </div>
      {chosen && <NewRoom rules={chosen} linked={chosen === linked?.id} onClose={() => choose(undefined)} />}
    </main>
  );
}

export function CodeForm() {
  const [code, setCode] = useState("");
  const join = (event: Event) => {
    event.preventDefault();
    go(`/${code}`);
  };
  return (
    <form class="code-form" onSubmit={join}>
      <Field label={t("ui.home.code")} letters={CODE_LENGTH} value={code} onInput={setCode} />
      <Button look="main" disabled={!/^[A-Z]{4}$/.test(code)}>
        {t("ui.door.join")}
      </Button>
    </form>
  );
}

function NewRoom({ rules, linked, onClose }: { rules: string; linked: boolean; onClose(): void }) {
  const deck = linked && address.value.searchParams.get("deck");
  // It is asked for only once the server has said that it wants one.
  const [password, setPassword] = useState<string | null>(null);
  async function create(name: string) {
    const ticket = await api.create(name, rules, password ?? "").catch((error) => {
      if (reasonFor(error)[0] === "server-password") setPassword(password ?? "");
      throw error;
    });
    keepTicket(ticket);
    go(deck ? `/${ticket.code}?${new URLSearchParams({ deck })}` : `/${ticket.code}`);
  }
  return (
    <Sheet title={t(`games.${rules}.name`)} onClose={onClose}>
      <p>{deck ? t("ui.home.shared-deck", { count: deck.split(",").length }) : t("ui.home.new-room")}</p>
      <NameForm action={t("ui.home.create")} submit={create}>
        {password !== null && (
          <Field secret label={t("ui.home.password")} value={password} onInput={setPassword} />
        )}
      </NameForm>
    </Sheet>
  );
}
