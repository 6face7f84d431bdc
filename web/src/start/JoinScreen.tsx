import { useCallback, useEffect, useState } from "react";
import { api, failedWith } from "../net/api";
import { newId } from "../net/ids";
import { useFetched, useKeptFresh, useTask } from "../net/requests";
import type { Summary } from "../protocol.gen";
import { keepPass, keptPasses, linkTo, shutOut, type Pass } from "../state/passes";
import { navigate } from "../state/route";
import { isRecord, keep, recall } from "../state/storage";
import { Field } from "../ui/Field";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import { listed } from "../ui/words";
import { heroName, keepHeroName } from "./founding";
import { Interlude, Shut } from "./Interlude";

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

/** A join that was sent and never answered. Sent again with its id, it gets the seat that it may have taken. */
function unanswered(game: string) {
  const attempt = recall(`joining.${game}`);
  if (!isRecord(attempt) || typeof attempt.id !== "string" || typeof attempt.name !== "string") return null;
  return { id: attempt.id, name: attempt.name };
}

function greeting({ party, status, places, unclaimed }: Summary): string {
  const inside = party.map(({ name }) => name).filter((name) => !unclaimed.includes(name));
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
  const [attempt, setAttempt] = useState(() => unanswered(game));
  const [typed, setTyped] = useState(attempt?.name);
  const joining = useTask();

  const isShut = error && (!summary || failedWith(error, "bad_token", "no_game"));
  const hasRoom = summary?.status === "playing" && summary.places + summary.unclaimed.length > 0;
  const canJoin = !isShut && (hasRoom || attempt !== null);
  const goesStraightIn = seat && (isShut || (summary && !canJoin)) ? seat.pass : null;
  useEffect(() => {
    if (goesStraightIn) navigate(linkTo(goesStraightIn), "replaceState");
  }, [goesStraightIn]);

  if (isShut && seat === null) return <Shut reason={error.message} />;
  if (!summary || seat === undefined || goesStraightIn) return <Interlude title="Knocking" />;

  const name = typed ?? (seat ? "" : heroName());
  const join = async (stillHere: () => boolean) => {
    const sent = { id: attempt?.id ?? newId(5), name: name.trim() };
    setAttempt(sent);
    keep(`joining.${game}`, sent);
    const { token } = await api.join(invite, sent.name, sent.id).catch((thrown: unknown) => {
      if (failedWith(thrown, "bad_name", "party_full", "game_over", "bad_token", "ranked")) {
        setAttempt(null);
        keep(`joining.${game}`, null);
      }
      throw thrown;
    });
    const taken = { game, kind: "seat", token } as const;
    keepPass(taken, { title: summary.title, detail: sent.name, playedAt: Date.now() });
    keep(`joining.${game}`, null);
    keepHeroName(sent.name);
    if (stillHere()) navigate(linkTo(taken), "replaceState");
  };

  return (
    <Interlude title={summary.title}>
      <p className="prose outlined">
        {attempt && !joining.busy
          ? `Your knock as ${attempt.name} was not answered. Join again to take that place.`
          : greeting(summary)}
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
