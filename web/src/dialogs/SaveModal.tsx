import { useGame, useIsPlayer } from "../state/game";
import { linkTo, type Pass } from "../state/passes";
import { CopyLink } from "../ui/CopyLink";
import { Glyph } from "../ui/Glyph";
import { Modal } from "../ui/Modal";
import { Section } from "../ui/Section";
import { NamedSaves } from "./NamedSaves";
import { StoryLinks } from "./StoryLinks";

export function SaveModal({ pass }: { pass: Pass }) {
  const ranked = useGame((store) => store.ranked);
  const isPlayer = useIsPlayer();
  return (
    <Modal title="Save">
      <p className="note flex gap-2 text-parchment">
        <Glyph name="tick" className="mt-0.5 text-amber" />
        Every turn is saved as it is played. You can close this page and come back.
        {ranked && " Today's dungeon has no named saves."}
      </p>
      {isPlayer && !ranked && <NamedSaves pass={pass} />}
      {isPlayer && (
        <Section title="Continue on another device">
          <CopyLink label="Link to your seat" link={linkTo(pass)} />
          <p className="note">Whoever has this link plays as you.</p>
        </Section>
      )}
      <Section title="The story">
        <div className="flex flex-wrap gap-1">
          <StoryLinks pass={pass} />
        </div>
      </Section>
    </Modal>
  );
}
