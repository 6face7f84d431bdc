import { api } from "../net/api";
import { useTask } from "../net/requests";
import { useSharing } from "../net/sharing";
import { useGame, useIsPlayer, useView } from "../state/game";
import { linkTo, type Pass } from "../state/passes";
import { partWith } from "../state/session";
import { Confirm } from "../ui/Confirm";
import { CopyLink } from "../ui/CopyLink";
import { Glyph } from "../ui/Glyph";
import { Modal } from "../ui/Modal";
import { Problem } from "../ui/Problem";
import { Section } from "../ui/Section";
import { AdventureFile } from "./AdventureFile";
import { NamedSaves } from "./NamedSaves";
import { StoryLinks } from "./StoryLinks";

function DeleteGame({ pass }: { pass: Pass }) {
  const { run, error } = useTask();
  return (
    <Section title="Host">
      <div className="flex items-center justify-between gap-2">
        <p className="note">Deleting ends the game for everyone. Its story and saves are gone for good.</p>
        <Confirm
          label="Delete game"
          onConfirm={() => run(() => api.deleteGame(pass).then(() => partWith(pass)))}
        />
      </div>
      <Problem error={error} />
    </Section>
  );
}

export function SaveModal({ pass }: { pass: Pass }) {
  const ranked = useGame((store) => store.ranked);
  const isPlayer = useIsPlayer();
  const { shared } = useSharing();
  const isHost = useGame(({ hostId }) => hostId) === useView("hero").id;
  return (
    <Modal title="Save">
      <p className="note flex gap-2 text-parchment">
        <Glyph name="tick" className="mt-0.5 text-accent" />
        Every turn is saved as it is played. You can close this page and come back.
        {ranked && " Today's dungeon has no named saves."}
      </p>
      {isPlayer && !ranked && <NamedSaves pass={pass} />}
      {isPlayer && (
        <Section title="Continue on another device">
          <CopyLink label="Link to your seat" link={shared(linkTo(pass))} />
          <p className="note">Whoever has this link plays as you.</p>
        </Section>
      )}
      <Section title="The story">
        <div className="flex flex-wrap gap-1">
          <StoryLinks pass={pass} />
        </div>
      </Section>
      {isPlayer && isHost && <AdventureFile pass={pass} />}
      {isPlayer && isHost && <DeleteGame pass={pass} />}
    </Modal>
  );
}
