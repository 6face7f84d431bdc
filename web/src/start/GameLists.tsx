import { useState } from "react";
import { api } from "../net/api";
import { useFetched } from "../net/requests";
import { forgetPass, keptPasses, linkTo } from "../state/passes";
import { Confirm } from "../ui/Confirm";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import { Section } from "../ui/Section";

const LIST = "relative max-h-56 overflow-y-auto";

function GameLink({ href, title, detail }: { href: string; title: string; detail: string }) {
  return (
    <Link href={href} className="row block! py-1">
      {title} <span className="note block text-xs">{detail}</span>
    </Link>
  );
}

export function YourGames() {
  const seats = () => keptPasses().filter(({ kind }) => kind === "seat");
  const [games, setGames] = useState(seats);
  if (games.length === 0) return null;
  return (
    <Section title="Continue">
      <ul className={LIST}>
        {games.map((pass) => (
          <li key={pass.token} className="flex items-center">
            <GameLink href={linkTo(pass)} title={pass.title} detail={pass.detail} />
            <Confirm
              label="Forget"
              subject={pass.title}
              onConfirm={() => {
                forgetPass(pass);
                setGames(seats());
              }}
            />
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
      <Problem error={error} />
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
