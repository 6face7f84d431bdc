import { useState } from "react";
import { StoryLinks } from "../dialogs/StoryLinks";
import { ActionButton } from "../input/ActionButton";
import type { Recap as Summary } from "../protocol.gen";
import { PlayAgain } from "../start/PlayAgain";
import { useGame, useIsPlayer, useView } from "../state/game";
import { Glyph } from "../ui/Glyph";
import { Link } from "../ui/Link";
import { Modal } from "../ui/Modal";
import { sentence } from "../ui/words";

function Choices() {
  const actions = useView("actions");
  return (
    useIsPlayer() && (
      <>
        <PlayAgain />
        {actions.map((action) => (
          <ActionButton key={action.command} offer={action} />
        ))}
      </>
    )
  );
}

function Reckoning({ recap }: { recap: Summary }) {
  const pass = useGame((store) => store.pass);
  const ranked = useGame((store) => store.ranked);
  const [floor, floors] = [useView("floor"), useView("floors")];
  const figures = {
    Score: recap.score,
    Turns: useView("turn"),
    ...(floors > 1 ? { Floor: floor } : { Rooms: recap.rooms }),
    Slain: recap.kills,
    Level: useView("hero").level,
  };
  return (
    <div className="flex flex-col gap-3 text-center">
      {recap.ending && (
        <p className="text-dim">
          Ending: <bdi className="text-lead text-parchment">{sentence(recap.ending)}</bdi>
        </p>
      )}
      <dl className="flex justify-around whitespace-nowrap">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} className="flex flex-col-reverse">
            <dt className="text-dim">{name}</dt>
            <dd className="text-lead lg:text-[2.3333rem]/none">{value}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap justify-center gap-1">
        <Choices />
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
        <Link href="/" className="underline hover:text-accent">
          {ranked ? "Today's table" : "Choose another dungeon"}
        </Link>
      </p>
    </div>
  );
}

/**
 * The end of a game. It sits under the story, so the last passage can still be read as it comes. It folds to one
 * line, and where it has no room it starts that way and opens as a window.
 */
export function Recap({ recap, roomy }: { recap: Summary; roomy: boolean }) {
  const won = useView("status") === "won";
  const [folded, setFolded] = useState(false);
  const [windowed, setWindowed] = useState(false);
  const [verdict, tone] = won ? ["You prevail", "text-accent"] : ["Here it ends", "text-wound"];
  if (roomy && !folded) {
    return (
      <section
        aria-label="Recap"
        className="framed mb-1 flex flex-col gap-3 bg-ink/60 px-4 py-5 short:hidden"
      >
        <h2 className={`chapter mx-8 ${tone}`}>{verdict}</h2>
        <Reckoning recap={recap} />
        <button
          aria-label="Fold the recap"
          onClick={() => setFolded(true)}
          className="button quiet absolute top-2.5 right-2.5 w-8"
        >
          <Glyph name="cross" />
        </button>
      </section>
    );
  }
  return (
    <section
      aria-label="Recap"
      className="flex flex-wrap items-center gap-x-1 border-t-2 border-rule pt-1 short:hidden"
    >
      <button
        aria-haspopup={roomy ? undefined : "dialog"}
        onClick={() => (roomy ? setFolded(false) : setWindowed(true))}
        className="group flex-1 text-left whitespace-nowrap"
      >
        <span className={`block font-display text-[1.75rem]/none tracking-normal ${tone}`}>{verdict}</span>{" "}
        <span className="text-dim group-hover:text-accent">
          {recap.ending && (
            <>
              <bdi className="inline-block max-w-28 truncate align-bottom text-parchment">
                {sentence(recap.ending)}
              </bdi>{" "}
              ·{" "}
            </>
          )}
          Score <span className="text-parchment">{recap.score}</span> ·{" "}
          <span className="underline">More</span>
        </span>
      </button>
      <Choices />
      {windowed && (
        <Modal title={verdict} onClose={() => setWindowed(false)}>
          <Reckoning recap={recap} />
        </Modal>
      )}
    </section>
  );
}
