import { StoryLinks } from "../dialogs/StoryLinks";
import { ActionButton } from "../input/ActionButton";
import { api, ApiError } from "../net/api";
import { useTask } from "../net/requests";
import type { Recap as Summary } from "../protocol.gen";
import { enter, heroName, usePassword } from "../start/founding";
import { useGame, useIsPlayer, useView } from "../state/game";
import { navigate } from "../state/route";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";

function PlayAgain() {
  const ranked = useGame((store) => store.ranked);
  const { run, busy, error } = useTask();
  const begin = async () => {
    try {
      enter(
        await api.create({
          name: heroName() || null,
          daily: ranked,
          password: usePassword.getState().text || null,
        }),
      );
    } catch (thrown) {
      // The start screen asks for the password.
      if (thrown instanceof ApiError && thrown.code === "bad_password") navigate("/");
      else throw thrown;
    }
  };
  return (
    <>
      <button onClick={() => run(begin)} className="button primary">
        {busy ? "Lighting the torches..." : "Play again"}
      </button>
      <Problem error={error} />
    </>
  );
}

/** The end of a game. It sits under the story, so the last passage can still be read as it comes. */
export function Recap({ recap }: { recap: Summary }) {
  const [status, turn, hero, actions] = [
    useView("status"),
    useView("turn"),
    useView("hero"),
    useView("actions"),
  ];
  const pass = useGame((store) => store.pass);
  const ranked = useGame((store) => store.ranked);
  const isPlayer = useIsPlayer();
  const won = status === "won";
  const figures = {
    Score: recap.score,
    Turns: turn,
    Rooms: recap.rooms,
    Slain: recap.kills,
    Level: hero.level,
  };
  return (
    <section
      aria-label="Recap"
      className="framed mb-1 flex flex-col gap-2 bg-ink/60 px-4 py-3 text-center lg:gap-3 lg:py-5 short:hidden"
    >
      <h2 className={`chapter ${won ? "text-amber" : "text-wound"}`}>
        {won ? "You prevail" : "Here it ends"}
      </h2>
      <dl className="flex justify-around">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} className="flex flex-col-reverse">
            <dt className="text-dim">{name}</dt>
            <dd className="text-lead lg:text-[2.3333rem]/none">{value}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap justify-center gap-1">
        {isPlayer && <PlayAgain />}
        {isPlayer && actions.map((action) => <ActionButton key={action.command} offer={action} />)}
        {pass && <StoryLinks pass={pass} />}
      </div>
      <p className="text-dim">
        {recap.seed === null ? (
          "The seed stays secret until the day ends"
        ) : (
          <>
            Seed <span className="text-parchment select-all">{recap.seed}</span>
          </>
        )}
        {" · "}
        <Link href="/" className="underline hover:text-amber">
          {ranked ? "Today's table" : "Choose another dungeon"}
        </Link>
      </p>
    </section>
  );
}
