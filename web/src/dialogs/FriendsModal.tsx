import { useCallback, useEffect } from "react";
import { api } from "../net/api";
import { useKeptFresh, useTask } from "../net/requests";
import { useSharing } from "../net/sharing";
import type { Summary } from "../protocol.gen";
import { useGame, useView } from "../state/game";
import { linkTo, type Pass } from "../state/passes";
import { partWith } from "../state/session";
import { Choice, ON_OFF } from "../ui/Choice";
import { Confirm } from "../ui/Confirm";
import { CopyLink } from "../ui/CopyLink";
import { Modal } from "../ui/Modal";
import { Problem } from "../ui/Problem";
import { Section } from "../ui/Section";
import { counted, listed } from "../ui/words";

function vacancies({ status, places, unclaimed }: Summary): string {
  if (status !== "playing") return "This game is over, so nobody can join it.";
  if (unclaimed.length > 0) return `${listed(unclaimed)} can come back by joining under the same name.`;
  if (places === 0) return "The party is full.";
  return `${counted(places, "more friend")} can join, at any point, with only a name.`;
}

export function FriendsModal({ pass }: { pass: Pass }) {
  const [party, me] = [useView("party"), useView("hero").id];
  const hostId = useGame((store) => store.hostId);
  const online = useGame(({ presence }) => presence?.online);
  const { data: summary, error, refresh } = useKeptFresh(useCallback(() => api.summary(pass), [pass]));
  const task = useTask();
  const { shared, reachable } = useSharing();
  const isHost = me === hostId;

  // Whoever comes or goes changes the room that is left, and may have changed the links.
  useEffect(
    () =>
      useGame.subscribe(
        (now, before) => now.gameState?.party.length !== before.gameState?.party.length && refresh(),
      ),
    [refresh],
  );

  const leave = () => api.removeHero(pass, me).then(() => partWith(pass));

  return (
    <Modal title="Friends">
      <Problem error={task.error} missing={error} />
      {summary?.invite && (
        <Section title="Invite to play">
          <CopyLink
            label="Invite link"
            link={shared(linkTo({ ...pass, kind: "invite", token: summary.invite }))}
          />
          <p className="note">{vacancies(summary)}</p>
        </Section>
      )}
      {summary?.watch && (
        <Section title="Invite to watch">
          <CopyLink
            label="Watch link"
            link={shared(linkTo({ ...pass, kind: "watch", token: summary.watch }))}
          />
          <p className="note">Spectators see what the party sees, and cannot act.</p>
        </Section>
      )}
      {!reachable && (
        <p className="note border-l-2 border-accent pl-3">
          These links work on this computer only. For friends on your network, start the server again with{" "}
          <code className="whitespace-nowrap">--host 0.0.0.0</code>. Your game will be waiting.
        </p>
      )}
      {party.length > 1 && (
        <Section title="Party">
          <ul>
            {party.map(({ id, name }) => (
              <li key={id} className="row">
                <bdi>{name}</bdi>
                <span className="flex-1 text-dim">
                  {id === hostId && "host, "}
                  {online?.includes(id) ? "online" : "away"}
                </span>
                {isHost && id !== me && (
                  <Confirm
                    label="Remove"
                    subject={name}
                    onConfirm={() => task.run(() => api.removeHero(pass, id).then(refresh))}
                  />
                )}
                {!isHost && id === me && <Confirm label="Leave" onConfirm={() => task.run(leave)} />}
              </li>
            ))}
          </ul>
          {isHost && (
            <p className="note">
              Removing a player also renews the links, puts out every spectator and unlists the game.
            </p>
          )}
        </Section>
      )}
      {isHost && summary && (
        <Section title="Host">
          <Choice
            label="List publicly, for anyone to watch"
            options={ON_OFF}
            value={summary.public}
            onChange={(listed) => task.run(() => api.list(pass, { public: listed }).then(refresh))}
          />
          <div className="flex items-center justify-between gap-2">
            <p className="note">
              New links shut the old ones, put out every spectator and unlist the game. Players keep their
              seats.
            </p>
            <Confirm
              label="Renew links"
              onConfirm={() => task.run(() => api.renewLinks(pass).then(refresh))}
            />
          </div>
        </Section>
      )}
    </Modal>
  );
}
