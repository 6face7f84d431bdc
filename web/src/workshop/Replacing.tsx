import { useEffect } from "react";
import { Modal } from "../ui/Modal";
import { plain } from "./files";
import { setOffer, useOffer } from "./handover";
import { isWorthKeeping, useWork, write } from "./work";

function accept(text: string) {
  write(text);
  setOffer(null);
}

/** Puts a text that is offered into the editor. Where that would lose the author's work, it asks first. */
export function Replacing({ onDownload }: { onDownload: () => void }) {
  const { offer } = useOffer();
  const { text } = useWork();
  const offered = offer && plain(offer.text);
  const mustAsk = isWorthKeeping(text) && offered !== text;
  useEffect(() => {
    if (offered !== null && !mustAsk) accept(offered);
  }, [offered, mustAsk]);
  if (!offer || !mustAsk) return null;
  return (
    <Modal title="Replace your work?" onClose={() => setOffer(null)}>
      <p className="note">
        The workshop holds one adventure at a time. Opening <bdi className="italic">{offer.name}</bdi>{" "}
        replaces the one that is here.
      </p>
      <div className="flex flex-wrap gap-1">
        <button data-first onClick={() => setOffer(null)} className="button">
          Keep mine
        </button>
        <button onClick={onDownload} className="button">
          Download mine
        </button>
        <button onClick={() => accept(plain(offer.text))} className="button primary ml-auto!">
          Replace
        </button>
      </div>
    </Modal>
  );
}
