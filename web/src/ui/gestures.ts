/**
 * One gesture does one thing. The page answers a click at once, so the second half of a double click, or the
 * repeat of a held Enter, would press whatever had come to lie there. Both are stopped here, for every control.
 */

/** Safari does not count taps, so two that are this near in time and place are taken for a double one. */
const DOUBLE_TAP = { ms: 350, px: 30 };
/** Someone who keeps hammering one command means it, about this often. */
export const HAMMER_MS = 500;

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A control marked `data-repeats`, where every click is harmless and meant, is left alone. */
export function guardGestures(signal?: AbortSignal) {
  let byFinger = false;
  let last: MouseEvent | undefined;
  let run = { clicks: 0, passedAt: 0, command: "" };

  const isRepeat = ({ detail, timeStamp, clientX, clientY }: MouseEvent) =>
    detail > 1 ||
    (byFinger &&
      last !== undefined &&
      timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP.px);

  const onClick = (event: MouseEvent) => {
    const { target, detail, timeStamp } = event;
    // A key or a screen reader clicks with no count.
    if (detail === 0 || !(target instanceof Element) || target.closest("[data-repeats]")) return;
    const command = target.closest<HTMLElement>("[data-command]")?.dataset.command ?? "";
    if (!isRepeat(event)) run = { clicks: 1, passedAt: timeStamp, command };
    else if (++run.clicks > 2 && command && command === run.command && timeStamp - run.passedAt >= HAMMER_MS)
      run.passedAt = timeStamp;
    else swallow(event);
    last = event;
  };

  const options = { capture: true, signal };
  addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType === "touch"), options);
  addEventListener("click", onClick, options);
  addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && swallow(event), options);
}
