/** What every way of starting a game shares. */
import { useState } from "react";
import { api, failedWith } from "../net/api";
import { useFetched, useTask } from "../net/requests";
import type { Created, Info } from "../protocol.gen";
import { keepPass, linkTo, type About, type Pass } from "../state/passes";
import { navigate } from "../state/route";
import { keep, recallText } from "../state/storage";
import { Field } from "../ui/Field";
import { Modal } from "../ui/Modal";
import { Problem } from "../ui/Problem";

export const heroName = () => recallText("name");

export const keepHeroName = (name: string) => keep("name", name);

/** A game that the player has asked for. */
interface Founding {
  about: Partial<About> & Pick<About, "title">;
  request: (password: string | null, info: Info) => Promise<Created>;
}

/** The server's password for new games, once it has worked. It is never stored. */
export const known: { password: string | null } = { password: null };

async function found({ about, request }: Founding, password: string | null, info: Info): Promise<Pass> {
  const { game, token } = await request(password, info);
  known.password = password;
  const seat = { game, token, kind: "seat" } as const;
  keepPass(seat, { ...about, playedAt: Date.now() });
  return seat;
}

interface AskProps {
  title: string;
  task: ReturnType<typeof useTask>;
  onAnswer: (password: string) => void;
  onClose: () => void;
}

function PasswordModal({ title, task, onAnswer, onClose }: AskProps) {
  const [password, setPassword] = useState("");
  return (
    <Modal title="Who goes there?" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onAnswer(password);
        }}
        className="flex flex-col gap-3"
      >
        <p className="note">
          The host of this server asks for its password before <bdi className="italic">{title}</bdi> begins.
        </p>
        <div className="flex items-end gap-1">
          <Field
            label="Server password"
            type="password"
            autoComplete="current-password"
            enterKeyHint="go"
            required
            data-first
            maxLength={200}
            value={password}
            onChange={setPassword}
            className="flex-1"
          />
          <button className="button primary min-h-9 w-20">{task.busy ? "..." : "Begin"}</button>
        </div>
        <Problem error={task.error} />
      </form>
    </Modal>
  );
}

/**
 * `begin` starts a game and goes into it, unless the player has gone elsewhere by then: it waits under Continue.
 * Where the server has a password, `asking` is the window that asks for it and then starts that very game.
 */
export function useFounding() {
  const info = useFetched(api.info);
  const task = useTask();
  const [held, setHeld] = useState<Founding | null>(null);

  const attempt = (founding: Founding, password: string | null) =>
    task.run(async (stillHere) => {
      try {
        const seat = await found(founding, password, info.data ?? (await api.info()));
        if (stillHere()) navigate(linkTo(seat));
      } catch (thrown) {
        if (failedWith(thrown, "bad_password")) setHeld(founding);
        throw thrown;
      }
    });

  return {
    info,
    busy: task.busy,
    error: held ? undefined : task.error,
    begin: (founding: Founding) =>
      info.data?.needs_password && known.password === null
        ? setHeld(founding)
        : attempt(founding, known.password),
    asking: held && (
      <PasswordModal
        title={held.about.title}
        task={task}
        onAnswer={(password) => attempt(held, password)}
        onClose={() => setHeld(null)}
      />
    ),
  };
}
