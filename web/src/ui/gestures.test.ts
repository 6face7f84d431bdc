import { afterEach, beforeEach, expect, test } from "vitest";
import { guardGestures, HAMMER_MS } from "./gestures";

let guard: AbortController;
let button: HTMLButtonElement;
let presses: number;

beforeEach(() => {
  guard = new AbortController();
  guardGestures(guard.signal);
  presses = 0;
  button = document.body.appendChild(document.createElement("button"));
  button.dataset.command = "attack rat";
  button.onclick = () => presses++;
});

afterEach(() => guard.abort());

function click(at: number, detail: number, pointerType = "mouse", clientX = 0) {
  button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType }));
  const event = new MouseEvent("click", { bubbles: true, detail, clientX });
  button.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: at }));
}

test("a double or triple click presses once, and a slow double click too", () => {
  [0, 150, 300].forEach((at, index) => click(at, index + 1));
  [5000, 5800].forEach((at, index) => click(at, index + 1));
  expect(presses).toBe(2);
});

test("two taps are one gesture where the browser does not count them, unless they are apart", () => {
  click(0, 1, "touch");
  click(200, 1, "touch", 10);
  expect(presses).toBe(1);
  click(400, 1, "touch", 200);
  click(900, 1, "touch", 200);
  expect(presses).toBe(3);
});

test("hammering repeats its command, but never presses what has taken that command's place", () => {
  const pace = HAMMER_MS * 0.6;
  for (let count = 1; count <= 5; count++) click(count * pace, count);
  expect(presses).toBe(3);
  button.dataset.command = "go east";
  for (let count = 6; count <= 10; count++) click(count * pace, count);
  expect(presses).toBe(3);
});

test("clicks by key, and on a control that repeats, all count", () => {
  click(0, 0);
  click(10, 0);
  button.dataset.repeats = "";
  click(20, 1);
  click(30, 2);
  expect(presses).toBe(4);
});

test("a held Enter does not press again", () => {
  const held = (repeat: boolean) =>
    button.dispatchEvent(
      new KeyboardEvent("keydown", { key: "Enter", repeat, bubbles: true, cancelable: true }),
    );
  expect([held(false), held(true)]).toEqual([true, false]);
});
