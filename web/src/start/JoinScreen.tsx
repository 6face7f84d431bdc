import { useCallback, useEffect, useState } from "react";
import { useBiome } from "../game/useBiome";
import { api, failedWith } from "../net/api";
import { useFetched, useKeptFresh, useTask } from "../net/requests";
import type { Summary } from "../protocol.gen";
import { keepPass, keptPasses, linkTo, shutOut, type Pass } from "../state/passes";
import { navigate } from "../state/route";
import { Field } from "../ui/Field";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import { listed } from "../ui/words";
import { heroName, keepHeroName } from "./founding";
import { Interlude, Shut } from "./Interlude";
import { takeSeat, unanswered } from "./joining";
import { wishedHero } from "./wishes";
import { BackstoryField, ClassField } from "./WishFields";

/** A seat in this game that the browser holds, and that the server has not shut. */
async function heldSeat(game: string) {
  for (const pass of keptPasses().filter((pass) => pass.game === game && pass.kind === "seat")) {
    try {
      const { party, hero_id } = await api.summary(pass);
      return { pass, name: party.find(({ id }) => id === hero_id)?.name };
    } catch (thrown) {
      if (!failedWith(thrown, "bad_token", "removed", "no_game")) return { pass };
      shutOut(pass);
    }
  }
  return null;
}

function greeting({ party, status, places, unclaimed }: Summary): string {
  const inside = party
    .filter(({ name }) => !unclaimed.includes(name))
    .map(({ name, class: calling }) => (calling ? `${name} the ${calling}` : name));
  const are = `${listed(inside)} ${inside.length === 1 ? "is" : "are"}`;
  if (status !== "playing")
    return `This game is over: the party ${status === "won" ? "prevailed" : "fell"}. Ask the host for a new one.`;
  if (unclaimed.length > 0)
    return `${are} inside, waiting for ${listed(unclaimed)}. Join under a hero's name to take them back.`;
  if (places === 0) return `${are} inside, and the party is full. Ask one of them for a watch link.`;
  return `${are} already inside, and could use a friend.`;
}

export function JoinScreen({ invite }: { invite: Pass }) {
  const { game } = invite;
  const { data: summary, error } = useKeptFresh(useCallback(() => api.summary(invite), [invite]));
  const { data: seat } = useFetched(useCallback(() => heldSeat(game), [game]));
  const { data: info } = useFetched(api.info);
  const [attempt, setAttempt] = useState(() => unanswered(game));
  const [typed, setTyped] = useState(attempt?.name);
  const joining = useTask();
  useBiome(summary?.biome);

  const isShut = error && (!summary || failedWith(error, "bad_token", "no_game"));
  const hasRoom = summary?.status === "playing" && summary.places + summary.unclaimed.length > 0;
  const canJoin = (!isShut && hasRoom) || attempt !== null || joining.busy;
  const goesStraightIn = seat && (isShut || summary) && !canJoin ? seat.pass : null;
  useEffect(() => {
    if (goesStraightIn) navigate(linkTo(goesStraightIn), "replaceState");
  }, [goesStraightIn]);

  if (isShut && seat === null && !canJoin) return <Shut reason={error.message} />;
  if (!(summary || isShut) || seat === undefined || goesStraightIn)
    return <Interlude title="Knocking" biome={null} />;

  const title = summary?.title ?? "Still knocking";
  const name = typed ?? (seat ? "" : heroName());
  const join = async (stillHere: () => boolean) => {
    const hero = { ...wishedHero(info ?? (await api.info())), name: name.trim() };
    const taken = await takeSeat(invite, hero, attempt, setAttempt);
    keepPass(taken, { title, detail: hero.name, playedAt: Date.now() });
    keepHeroName(hero.name);
    if (stillHere()) navigate(linkTo(taken), "replaceState");
  };

  return (
    <Interlude title={title} biome={summary?.biome}>
      <p className="prose outlined">
        {attempt && !joining.busy
          ? `Your knock as ${attempt.name} was not answered. Join again to take that place.`
          : summary && greeting(summary)}
      </p>
      {canJoin ? (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            joining.run(join);
          }}
          className="framed flex flex-col gap-3 bg-page p-5 text-left"
        >
          <Field
            label="Your name"
            required
            autoFocus
            enterKeyHint="go"
            maxLength={200}
            value={name}
            onChange={setTyped}
          />
          {/* A hero who is taken back has both already. */}
          {summary && summary.places > 0 && (
            <>
              <ClassField classes={info?.classes} />
              <BackstoryField />
            </>
          )}
          <Problem error={joining.error} />
          <button className="button primary min-h-12 text-lead">Join the party</button>
          {seat && (
            <Link href={linkTo(seat.pass)} className="button quiet">
              Or go back in as <bdi>{seat.name ?? "before"}</bdi>
            </Link>
          )}
        </form>
      ) : (
        <Link href="/" className="button primary min-h-10 self-center px-5">
          Start a game of your own
        </Link>
      )}
    </Interlude>
  );
}
