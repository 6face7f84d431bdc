import { useState } from "react";
import type { Info } from "../protocol.gen";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { DraftModal, type Begin } from "./DraftModal";
import { useDrafts } from "./drafts";

/** The start screen's ways to an adventure of one's own: a model's draft, and the workshop. */
export function OwnAdventures({ info, onBegin }: { info?: Info; onBegin: Begin }) {
  const [isOpen, setOpen] = useState(false);
  const { kept, running, failed } = useDrafts();
  const canDraft = info?.can_draft ?? false;
  const news = running ? "under way" : failed ? "failed" : kept.length > 0 && `${kept.length} ready`;
  return (
    <div className="flex flex-wrap gap-1 pt-1">
      {(canDraft || kept.length > 0) && (
        <button aria-haspopup="dialog" onClick={() => setOpen(true)} className="button">
          <Icon name="quill" /> Draft your own {news && <span className="text-accent">{news}</span>}
        </button>
      )}
      <Link href="/workshop" className="button">
        <Icon name="story" /> Workshop
      </Link>
      {isOpen && (
        <DraftModal
          canDraft={canDraft}
          needsPassword={info?.needs_password ?? false}
          onBegin={(...game) => {
            setOpen(false);
            onBegin(...game);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
