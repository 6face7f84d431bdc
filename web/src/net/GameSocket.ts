import type { ClientFrame, Command, Failure, ServerFrame, Welcome } from "../protocol.gen";
import { api, type Access } from "./api";
import { newId } from "./ids";

const PROTOCOL = 1;
/** Heartbeats come every ten seconds, so this much silence means that two were lost. */
export const SILENCE_MS = 25_000;
/** While a player waits for an answer, one lost heartbeat is enough, once the answer has had its chance. */
export const WAITING_SILENCE_MS = 12_000;
export const ANSWER_MS = 3000;
export const MAX_RESENDS = 4;
/**
 * Firefox holds a new socket back for longer after each one that failed, up to a minute. So after this many,
 * a socket is opened only once the server has answered a plain request.
 */
export const BLIND_ATTEMPTS = 3;

export type Link = "connecting" | "open" | "lost";

export interface Listener {
  /** Frames in order, with no update missing or repeated. */
  frame: (frame: ServerFrame) => void;
  /** The command with this id needs nothing more. Its answer, if it has one to show, is the next frame. */
  settled: (id: string) => void;
  /** This command was never sent, because the one before it did not go through. */
  withheld: (id: string) => void;
  link: (link: Link) => void;
  /** The socket has stopped for good. */
  refused: (failure: Failure) => void;
}

/** Spread at random, so that a restarted server is not met by every player at once. */
const backoff = (failures: number) => Math.min(8000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);

/**
 * One viewer's connection to a game, which mends itself.
 *
 * Commands go out one at a time, so a resent command can never land after a later one, and none runs
 * behind one that failed.
 */
export class GameSocket {
  readonly #access: Access;
  readonly #listener: Listener;
  readonly #queue: Command[] = [];
  readonly #withheld: Command[] = [];
  #heardAt = 0;
  #socket: WebSocket | null = null;
  #probe: Promise<boolean> | null = null;
  #welcomed = false;
  #stopped = false;
  #seq: number | null = null;
  #heroId = "";
  #following: string | null = null;
  #failures = 0;
  #resends = 0;
  /** While there is a socket, its deadline; otherwise the next attempt. */
  #linkTimer?: ReturnType<typeof setTimeout>;
  #resendTimer?: ReturnType<typeof setTimeout>;

  constructor(access: Access, listener: Listener) {
    this.#access = access;
    this.#listener = listener;
    this.#connect();
  }

  command(text: string, id = newId(3)): string {
    if (this.#queue.push({ type: "command", id, text }) === 1) this.#sendNext();
    return id;
  }

  follow(heroId: string) {
    this.#following = heroId;
    if (this.#welcomed) this.#send({ type: "follow", hero_id: heroId });
  }

  /** Skips the wait before the next attempt. */
  hurry() {
    if (!this.#socket && !this.#stopped) this.#connect();
  }

  close() {
    this.#stopped = true;
    this.#hangUp();
  }

  #attempt() {
    if (this.#failures <= BLIND_ATTEMPTS) {
      this.#connect();
      return;
    }
    const probe = (this.#probe = api.isUp(SILENCE_MS));
    void probe.then((isUp) => {
      if (this.#probe !== probe) return;
      if (isUp) this.#connect();
      else this.#lose();
    });
  }

  #connect() {
    this.#probe = null;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/ws/${encodeURIComponent(this.#access.game)}`);
    socket.onopen = () => this.#send({ type: "hello", token: this.#access.token, after: this.#seq });
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#heardAt = Date.now();
      this.#receive(JSON.parse(data) as ServerFrame);
      for (const { id } of this.#withheld.splice(0)) this.#listener.withheld(id);
      this.#expectWord();
    };
    this.#socket = socket;
    this.#heardAt = Date.now();
    this.#expectWord();
  }

  #expectWord() {
    if (!this.#socket) return;
    const patience = this.#welcomed && this.#queue[0] ? WAITING_SILENCE_MS : SILENCE_MS;
    const left = Math.max(ANSWER_MS, this.#heardAt + patience - Date.now());
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => this.#lose(), left);
  }

  #hangUp() {
    clearTimeout(this.#linkTimer);
    clearTimeout(this.#resendTimer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = this.#probe = null;
    this.#welcomed = false;
  }

  #lose() {
    this.#hangUp();
    this.#listener.link("lost");
    this.#linkTimer = setTimeout(() => this.#attempt(), backoff(this.#failures++));
  }

  #refuse(failure: Failure) {
    this.close();
    this.#listener.refused(failure);
  }

  #receive(frame: ServerFrame) {
    const seq = this.#seq ?? 0;
    switch (frame.type) {
      case "welcome":
        this.#welcome(frame);
        return;
      case "heartbeat":
        if (this.#welcomed && frame.seq > seq) this.#lose();
        return;
      case "update":
        if (frame.seq > seq + 1) {
          this.#lose();
          return;
        }
        // Ids are unique only within a seat, so a friend's update may bear the same one.
        if (frame.actor_id === this.#heroId) this.#settle(frame.id, frame.stopped);
        if (frame.seq <= seq) return;
        this.#seq = frame.seq;
        break;
      case "reply":
        // A reply with a seq says only that the update which we already have was this command's.
        if (!this.#settle(frame.id, frame.stopped) || frame.seq != null) return;
        break;
      case "error":
        if (frame.id == null) {
          if (!frame.retryable) this.#refuse(frame);
          else if (this.#welcomed || this.#seq === null) break;
          return;
        }
        if (frame.retryable && frame.id === this.#queue[0]?.id && this.#resends < MAX_RESENDS) {
          clearTimeout(this.#resendTimer);
          this.#resendTimer = setTimeout(() => this.#sendNext(), backoff(++this.#resends));
          return;
        }
        if (!this.#settle(frame.id, true)) return;
        break;
    }
    this.#listener.frame(frame);
  }

  #welcome(frame: Welcome) {
    if (frame.protocol !== PROTOCOL) {
      this.#refuse({ code: "bad_frame", message: "The server has been updated. Reload the page to go on." });
      return;
    }
    const returning = !this.#welcomed;
    this.#welcomed = true;
    this.#failures = 0;
    this.#seq = frame.seq;
    this.#heroId = frame.hero_id;
    this.#listener.frame(frame);
    this.#listener.link("open");
    const wanted = frame.view.party.find(({ id }) => id === this.#following);
    if (returning && wanted && wanted.id !== frame.hero_id) this.follow(wanted.id);
    // A welcome may stand in for the update that answered us. Asking again with the same id is harmless.
    this.#sendNext();
  }

  #settle(id: string | null | undefined, stopped = false): boolean {
    if (id == null || id !== this.#queue[0]?.id) return false;
    this.#queue.shift();
    if (stopped) this.#withheld.push(...this.#queue.splice(0));
    this.#resends = 0;
    this.#listener.settled(id);
    this.#sendNext();
    return true;
  }

  #sendNext() {
    clearTimeout(this.#resendTimer);
    if (!this.#welcomed || !this.#queue[0]) return;
    this.#send(this.#queue[0]);
    this.#expectWord();
  }

  #send(frame: ClientFrame) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }
}
