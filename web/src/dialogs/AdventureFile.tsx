import { useCallback } from "react";
import { api } from "../net/api";
import { useFetched, useTask } from "../net/requests";
import { closeDialogs, useView } from "../state/game";
import type { Pass } from "../state/passes";
import { download } from "../ui/download";
import { Problem } from "../ui/Problem";
import { Section } from "../ui/Section";
import { openInWorkshop } from "../workshop/handover";

/** For the host who brought a file or a draft to this game. */
export function AdventureFile({ pass }: { pass: Pass }) {
  const title = useView("title");
  const summary = useFetched(useCallback(() => api.summary(pass), [pass]));
  const { run, error } = useTask();
  if (summary.data?.source !== "own") return null;
  const edit = async () => {
    const text = await (await api.source(pass)).text();
    closeDialogs();
    openInWorkshop({ name: title, text });
  };
  return (
    <Section title="The adventure's file">
      <p className="note">Only you can read it, and it gives away every secret.</p>
      <div className="flex flex-wrap gap-1">
        <button
          onClick={() => run(async () => download(await api.source(pass), title, "toml"))}
          className="button"
        >
          Download the file
        </button>
        <button onClick={() => run(edit)} className="button">
          Open in the workshop
        </button>
      </div>
      <Problem error={error} />
    </Section>
  );
}
