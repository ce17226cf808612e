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

interface Wish {
  guide: Guide;
  withBots: boolean;
}

export function Home() {
  const games = guides.value;
  const linked = games.find(({ id }) => id === address.value.searchParams.get("game"));
  const [wish, setWish] = useState<Wish | undefined>(linked && { guide: linked, withBots: false });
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
          <div class="games">
            {games.map((guide, index) => (
              <Offer
                key={guide.id}
                guide={guide}
                lit={(index + 0.7) / games.length}
                first={index === 0}
                onWish={setWish}
              />
            ))}
          </div>
        </section>
        <nav class="links">
          <Link to="/how-to-play">{t("ui.how.title")}</Link>
          <Link to="/credits">{t("ui.credits.title")}</Link>
        </nav>
      </div>
      {wish && <NewRoom {...wish} linked={wish.guide === linked} onClose={() => setWish(undefined)} />}
    </main>
  );
}

interface OfferProps {
  guide: Guide;
  /** How full its moon is: the longer the game, the fuller. */
  lit: number;
  first: boolean;
  onWish(wish: Wish): void;
}

function Offer({ guide, lit, first, onWish }: OfferProps) {
  const { id, fewest, most } = guide;
  return (
    <div class={classes("game-offers", first && "first")}>
      <button type="button" class="game-offer" onClick={() => onWish({ guide, withBots: false })}>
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
        onClick={() => onWish({ guide, withBots: true })}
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

function NewRoom({ guide, withBots, linked, onClose }: Wish & { linked: boolean; onClose(): void }) {
  const rules = guide.id;
  const deck = linked && address.value.searchParams.get("deck");
  // It is asked for only once the server has said that it wants one.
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
