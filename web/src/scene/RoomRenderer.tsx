import { useEffect, useRef, useState } from "react";
import { useGame, useView } from "../state/game";
import { signed } from "../ui/words";
import { Belongings } from "./Belongings";
import { Friends, People } from "./Company";
import { Doors, Exits } from "./Exits";
import { Monsters } from "./Monsters";
import { useChange } from "./useChange";

const SHAKE = [-6, 5, -3, 2, 0].map((x) => ({ translate: `${x}px ${x / -2}px` }));

/** The scene with the room's exits, or failing that the plain one of its kind. */
function Picture({ image, name }: { image: string; name: string }) {
  const [missing, setMissing] = useState("");
  return (
    <img
      src={missing === image ? image.replace(/_[lmr]+\.png$/, ".png") : image}
      alt={name}
      draggable={false}
      onError={() => setMissing(image)}
      className="pixels absolute size-full"
    />
  );
}

/** Shakes and reddens the scene for a wound, and greens it for healing. */
function Feeling({ hp }: { hp: number }) {
  const wash = useRef<HTMLDivElement>(null);
  const { by, count } = useChange(hp);
  useEffect(() => {
    if (by >= 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    wash.current?.parentElement?.animate(SHAKE, { duration: 260, easing: "steps(5)" });
  }, [by, count]);
  if (by === 0) return null;
  return (
    <div key={count} ref={wash} aria-hidden className="pointer-events-none absolute inset-0 z-4">
      <div className={`wash ${by < 0 ? "[--wash:#bd1a10]" : "[--wash:#4c9e48]"}`} />
      <span className={`floating outlined top-3/4! left-1/6! ${by < 0 ? "text-wound" : "text-heal"}`}>
        {signed(by)}
      </span>
    </div>
  );
}

function Banner() {
  const status = useView("status");
  const fallen = useView("hero").hp <= 0;
  const levelled = useGame(({ beat }) => beat?.cues.includes("level") && beat.seq);
  if (status === "playing" && !fallen) {
    return (
      levelled && (
        <span
          key={levelled}
          aria-hidden
          className="floating outlined font-display text-display! text-accent [animation-duration:2.2s]!"
        >
          Level up
        </span>
      )
    );
  }
  const won = status === "won";
  return (
    <div
      data-banner
      className={`absolute inset-0 z-4 grid place-items-center ${
        won ? "sunburst" : "bg-[#3d0a0a]/55 backdrop-grayscale"
      }`}
    >
      <p
        className={`outlined w-full bg-linear-to-r from-transparent via-ink/85 py-2 text-center font-display text-[min(5.375rem,17cqw)]/none ${won ? "text-accent" : "text-wound"}`}
      >
        {won ? "Victory" : "Fallen"}
      </p>
    </div>
  );
}

/** The first-person view of the room, with what is in it laid over the picture. */
export function RoomRenderer() {
  const room = useView("room");
  const hero = useView("hero");
  const playing = useView("status") === "playing";
  return (
    <section aria-label="Scene" className="stage">
      <div key={room.id} className="room-enter absolute inset-0 isolate">
        <Picture image={room.image} name={room.name} />
        <Doors room={room} />
        <div className="torchlight" />
        <div className={`gloom ${room.monsters.length > 0 ? "" : "opacity-0"}`} />
        {playing && <Exits room={room} />}
        <People room={room} />
        <Belongings room={room} />
        <Monsters monsters={room.monsters} />
        <Friends room={room} />
      </div>
      <Feeling key={`hero ${hero.id}`} hp={hero.hp} />
      <Banner />
    </section>
  );
}
