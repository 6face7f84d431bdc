import { EventSourceParserStream } from "eventsource-parser/stream";
import { api } from "../net/api";
import type { DraftEvent, Premise } from "../protocol.gen";

/** What the server says of a draft, until it ends or the connection does. A refusal is thrown. */
export async function* draftEvents(premise: Premise, signal: AbortSignal) {
  const { body } = await api.draft(premise, signal);
  const events = body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (;;) {
    const event = await events?.read().catch(() => undefined);
    if (!event?.value) return;
    yield JSON.parse(event.value.data) as DraftEvent;
  }
}
