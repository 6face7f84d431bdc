import { useLayoutEffect, useState, type ReactNode } from "react";
import { OwnAdventures } from "../drafting/OwnAdventures";
import { MenuButton } from "../game/Header";
import { api } from "../net/api";
import type { AdventureCard, NewGame } from "../protocol.gen";
import { resetGame } from "../state/game";
import { Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { Section } from "../ui/Section";
import { counted } from "../ui/words";
import { Backdrop } from "./Backdrop";
import { DailyTable } from "./DailyTable";
import { heroName, keepHeroName, useFounding } from "./founding";
import { LatestGame, PublicGames, YourGames } from "./GameLists";
import { chosen, isNarrated, useWishes, wishedGame } from "./wishes";
import { BackstoryField, ClassField, LanguageField, ModeField } from "./WishFields";

function readSeed(typed: string): number | null {
  const digits = typed.normalize("NFKC").replace(/[\s,_]/g, "");
  if (!digits) return null;
  if (/^\d+$/.test(digits) && Number.isSafeInteger(Number(digits))) return Number(digits);
  throw new Error(`A seed is a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
}

function Adventures({
  cards,
  onPlay,
  children,
}: {
  cards: AdventureCard[];
  onPlay: (name: string, title: string) => void;
  children: ReactNode;
}) {
  const tutorialFirst = cards.toSorted(
    (a, b) => Number(b.name === "tutorial") - Number(a.name === "tutorial"),
  );
  return (
    <Section title="Adventures">
      {tutorialFirst.map(({ name, title, description, rooms }) => (
        <button key={name} onClick={() => onPlay(name, title)} className="row items-start gap-3 py-1.5">
          <Icon name={name === "tutorial" ? "hint" : "map"} className="mt-1 size-6 text-accent" />
          <span>
            <span className="text-lead">{title}</span>{" "}
            <span className="whitespace-nowrap text-dim">
              {name === "tutorial" ? "start here" : counted(rooms, "room")}
            </span>
            <span className="note line-clamp-2">{description}</span>
          </span>
        </button>
      ))}
      {children}
    </Section>
  );
}

export function StartScreen() {
  const { info, ...starting } = useFounding();
  const [name, setName] = useState(heroName);
  const [theme, setTheme] = useState("");
  const [seed, setSeed] = useState("");
  const mode = chosen(
    info.data?.modes,
    useWishes((wishes) => wishes.mode),
  );
  useLayoutEffect(() => resetGame({ narrator: info.data?.narrator ?? null }), [info.data]);

  const begin = (title: string, choice: () => NewGame, theme?: string) => {
    // What comes of it is said beside the main button.
    scrollTo(0, 0);
    starting.begin({
      about: { title, theme },
      async request(password, info) {
        const game = { ...wishedGame(info), name: name.trim() || null, password, ...choice() };
        const isGenerated = !game.adventure && !game.source && !game.daily;
        const { mode } = useWishes.getState();
        const created = await api.create(
          isGenerated ? { ...game, mode: chosen(info.modes, mode)?.id } : game,
        );
        keepHeroName(name.trim());
        return created;
      },
    });
  };
  const narrator = info.data?.narrator;
  const hasModel = isNarrated(info.data);

  return (
    <Backdrop scene="dungeon_sparse_lmr">
      <title>LLM RPG</title>
      <header className="flex items-center justify-between p-3 lg:px-5">
        <p className="outlined flex items-center gap-1.5 tracking-[0.14em] text-accent">
          <Icon name="torch" className="size-6" /> LLM RPG
        </p>
        <nav aria-label="Menu" className="outlined flex">
          <MenuButton dialog="settings" />
          <MenuButton dialog="help" />
        </nav>
      </header>
      <main className="mx-auto flex w-full max-w-6xl flex-1 flex-col justify-between gap-10 px-4 pb-8">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            const asked = theme.trim() || undefined;
            begin(asked ?? "A new dungeon", () => ({ theme: asked ?? null, seed: readSeed(seed) }), asked);
          }}
          className="m-auto flex w-full max-w-4xl flex-col items-center gap-5 pt-6"
        >
          <h1 className="wordmark">{mode?.name ?? "The Escape"}</h1>
          <p className="prose outlined -mt-2 text-center text-xl/snug italic">
            Say what you do. The dice decide. The story keeps to the facts.
          </p>
          <button className="button primary mt-2 min-h-14 px-8 text-lead">
            {starting.busy ? "Lighting the torches..." : "Enter the dungeon"}
          </button>
          <LatestGame />
          <Problem error={starting.error} missing={info.error} />
          <div className="grid w-full gap-x-8 gap-y-4 bg-ground/85 p-4 md:grid-cols-2">
            <div role="group" aria-label="Your hero" className="flex flex-col gap-2">
              <ClassField classes={info.data?.classes} />
              <div className="grid grid-cols-[2fr_3fr] gap-2">
                <Field
                  label="Your name"
                  placeholder="Wanderer"
                  maxLength={200}
                  value={name}
                  onChange={setName}
                />
                <BackstoryField />
              </div>
              {hasModel && <LanguageField />}
            </div>
            <div role="group" aria-label="Your dungeon" className="flex flex-col gap-2">
              <ModeField modes={info.data?.modes} />
              <div className="grid grid-cols-[2fr_1fr] gap-2">
                <Field
                  label="Theme"
                  placeholder={hasModel && mode?.id === "escape" ? "Anything you can name" : "Any"}
                  maxLength={200}
                  value={theme}
                  onChange={setTheme}
                />
                <Field
                  label="Seed"
                  inputMode="numeric"
                  placeholder="Random"
                  value={seed}
                  onChange={setSeed}
                />
              </div>
              <div role="group" aria-label="Built-in themes" className="flex min-h-8 flex-wrap">
                {info.data?.themes.map((title) => (
                  <button
                    key={title}
                    type="button"
                    aria-pressed={title === theme}
                    onClick={() => setTheme(title === theme ? "" : title)}
                    className="button quiet"
                  >
                    {title}
                  </button>
                ))}
              </div>
            </div>
          </div>
          {narrator?.model && !hasModel && (
            <p className="note outlined text-center">The built-in narrator stands in. {narrator.reason}</p>
          )}
        </form>
        <div className="framed grid gap-x-8 gap-y-6 bg-page/95 p-5 md:grid-cols-2 lg:grid-cols-3 lg:p-6">
          <Adventures
            cards={info.data?.adventures ?? []}
            onPlay={(adventure, title) => begin(title, () => ({ adventure, seed: readSeed(seed) }))}
          >
            <OwnAdventures info={info.data} onBegin={begin} />
          </Adventures>
          <DailyTable onPlay={(title) => begin(title, () => ({ daily: true }))} />
          <div className="flex min-w-0 flex-col gap-6 max-lg:contents max-lg:*:first:not-last:order-first">
            <YourGames />
            <PublicGames />
          </div>
        </div>
      </main>
      {starting.asking}
    </Backdrop>
  );
}
