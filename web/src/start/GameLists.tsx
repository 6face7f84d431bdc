import { api } from "../net/api";
import { useFetched } from "../net/requests";
import { forgetPass, linkTo, useKeptPasses, type KeptPass } from "../state/passes";
import { Confirm } from "../ui/Confirm";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import { Section } from "../ui/Section";
import { when } from "../ui/words";

const LIST = "relative max-h-56 overflow-y-auto";

function GameLink({ href, title, detail }: { href: string; title: string; detail: string }) {
  return (
    <Link href={href} className="row block! py-1">
      {title} <span className="note block text-xs">{detail}</span>
    </Link>
  );
}

const describe = ({ detail, origin, playedAt, shut }: KeptPass) =>
  [shut ? "This seat no longer opens" : detail, origin, playedAt && when(playedAt)]
    .filter(Boolean)
    .join(" · ");

/** On a phone the list is far down, and a Descent takes several sittings. */
export function LatestGame() {
  const pass = useKeptPasses().find(({ kind }) => kind === "seat");
  if (!pass?.playing || pass.shut) return null;
  return (
    <Link href={linkTo(pass)} className="button quiet outlined -my-3 text-parchment">
      <span className="truncate py-0.5">
        Or go back to <bdi className="text-accent">{pass.title}</bdi>
      </span>
    </Link>
  );
}

export function YourGames() {
  const games = useKeptPasses().filter(({ kind }) => kind === "seat");
  if (games.length === 0) return null;
  return (
    <Section title="Continue">
      <ul className={LIST}>
        {games.map((pass) => (
          <li key={pass.token} className="flex items-center">
            <GameLink href={linkTo(pass)} title={pass.title} detail={describe(pass)} />
            <Confirm label="Forget" subject={pass.title} onConfirm={() => forgetPass(pass)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function PublicGames() {
  const { data, error } = useFetched(api.publicGames);
  return (
    <Section title="Watch">
      <Problem missing={error} />
      {data?.games.length === 0 && (
        <p className="note px-1 italic">
          No game is open to spectators just now. A host can list one under Friends.
        </p>
      )}
      <ul className={LIST}>
        {data?.games.map(({ game, watch, title, heroes, turn, status }) => (
          <li key={game}>
            <GameLink
              href={linkTo({ game, kind: "watch", token: watch })}
              title={title}
              detail={`${heroes.join(", ")}, turn ${turn}${status === "playing" ? "" : `, ${status}`}`}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
