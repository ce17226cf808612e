import howl from "icon:game-icons/wolf-howl";
import bot from "icon:lucide/bot";
import chevron from "icon:lucide/chevron-right";
import clock from "icon:lucide/clock";
import people from "icon:lucide/users";
import { useEffect, useState } from "preact/hooks";
import { api, reasonFor } from "../net/api";
import { guides } from "../net/rulebook";
import { keepTicket, tickets } from "../net/tickets";
import { classes } from "../parts/classes";
import { Button, Field, Link } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { LanguageChoice } from "../parts/LanguageChoice";
import { Moon } from "../parts/Moon";
import { Sheet } from "../parts/Sheet";
import { useSky } from "../parts/Sky";
import { address, go } from "../router";
import { t } from "../text/words";
import type { Guide } from "../wire";
import { NameForm } from "./NameForm";

const CODE_LENGTH = 4;
const ROOMS_OFFERED = 2;

interface RoomRequest {
  guide: Guide;
  withBots: boolean;
}

export function Home() {
  const games = guides.value;
  const linked = games.find(({ id }) => id === address.value.searchParams.get("game"));
  const [request, setRequest] = useState<RoomRequest | undefined>(
    linked && { guide: linked, withBots: false },
  );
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
      <div class="home-actions">
        {tickets.value.slice(0, ROOMS_OFFERED).map(({ room, code }) => (
          <Link key={room} to={`/room/${room}`} class="button resume">
            {t("ui.home.resume", { code })}
            <Icon of={chevron} />
          </Link>
        ))}
        <CodeForm />
        <section class="stack">
          <h2 class="eyebrow ruled">{t("ui.home.host")}</h2>
          <div class="games">
            {games.map((guide, index) => (
              <GameCard
                key={guide.id}
                guide={guide}
                lit={(index + 0.7) / games.length}
                first={index === 0}
                onChoose={setRequest}
              />
            ))}
          </div>
        </section>
        <nav class="links">
          <Link to="/how-to-play">{t("ui.how.title")}</Link>
          <Link to="/credits">{t("ui.credits.title")}</Link>
        </nav>
      </div>
      {request && (
        <NewRoom {...request} linked={request.guide === linked} onClose={() => setRequest(undefined)} />
      )}
    </main>
  );
}

interface GameCardProps {
  guide: Guide;
  /** How much of its moon is lit, from 0 to 1. A longer game has a fuller moon. */
  lit: number;
  first: boolean;
  onChoose(request: RoomRequest): void;
}

function GameCard({ guide, lit, first, onChoose }: GameCardProps) {
  const { id, fewest, most } = guide;
  return (
    <div class={classes("game-offers", first && "first")}>
      <button type="button" class="game-offer" onClick={() => onChoose({ guide, withBots: false })}>
        <Moon lit={lit} />
        <strong>{t(`games.${id}.name`)}</strong>
        <span class="game-facts">
          <span>
            <Icon of={people} />
            {t("ui.home.players", { fewest, most })}
          </span>
          <span>
            <Icon of={clock} />
            {t(`games.${id}.takes`)}
          </span>
        </span>
        <span class="game-pitch">{t(`games.${id}.pitch`)}</span>
        {first && <span class="start-here">{t("ui.home.start-here")}</span>}
        <Icon of={chevron} />
      </button>
      <button
        type="button"
        class="button quiet"
        aria-label={t("ui.practice.offer-of", { game: id })}
        onClick={() => onChoose({ guide, withBots: true })}
      >
        <Icon of={bot} />
        {t("ui.practice.offer")}
      </button>
    </div>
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

function NewRoom({ guide, withBots, linked, onClose }: RoomRequest & { linked: boolean; onClose(): void }) {
  const rules = guide.id;
  const deck = linked && address.value.searchParams.get("deck");
  // The password is asked for only once the server has said that it wants one.
  const [password, setPassword] = useState<string | null>(null);
  async function create(name: string) {
    const ticket = await api.create(name, rules, password ?? "").catch((error) => {
      if (reasonFor(error)[0] === "server-password") setPassword(password ?? "");
      throw error;
    });
    keepTicket(ticket);
    const query = withBots ? "?bots" : deck ? `?${new URLSearchParams({ deck })}` : "";
    go(`/${ticket.code}${query}`);
  }
  return (
    <Sheet title={t(`games.${rules}.name`)} onClose={onClose}>
      <p>
        {withBots
          ? t("ui.practice.about", { count: guide.practice.players - 1 })
          : deck
            ? t("ui.home.shared-deck", { count: deck.split(",").length })
            : t("ui.home.new-room")}
      </p>
      <NameForm action={t(withBots ? "ui.practice.start" : "ui.home.create")} submit={create}>
        {password !== null && (
          <Field secret label={t("ui.home.password")} value={password} onInput={setPassword} />
        )}
      </NameForm>
      {withBots && (
        <Link to={`/how-to-play?game=${rules}`} class="button quiet">
          {t("ui.how.title")}
        </Link>
      )}
    </Sheet>
  );
}
