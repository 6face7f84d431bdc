import type { ClientFrame, ServerFrame } from "../protocol.gen";

/** Stands where the network would, so that each fault can be made at an exact moment. */
export class Wire {
  static OPEN = 1;
  static all: Wire[] = [];
  readyState = Wire.OPEN;
  sent: ClientFrame[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    Wire.all.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text) as ClientFrame);
  }

  close() {
    this.readyState = 3;
  }
}

export const wire = () => Wire.all.at(-1) as Wire;

export function receive(...frames: ServerFrame[]) {
  for (const frame of frames) wire().onmessage?.({ data: JSON.stringify(frame) });
}
