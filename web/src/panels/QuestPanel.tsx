import { useView } from "../state/game";
import { Glyph } from "../ui/Glyph";
import { Section } from "../ui/Section";

export function QuestPanel() {
  const { title, steps } = useView("quest");
  const next = steps.find(({ done }) => !done);
  return (
    <Section title="Quest" aside={<span className="max-w-2/3 text-accent">{title}</span>}>
      <ol>
        {steps.map((step, index) => (
          <li
            key={index}
            className={`note flex gap-2.5 px-1 py-0.5 ${step.done ? "ticked" : ""} ${step === next ? "text-parchment" : ""}`}
          >
            <Glyph
              name={step.done ? "tick" : "box"}
              className={`mt-0.5 ${step.done || step === next ? "text-accent" : "text-bronze"}`}
            />
            <span className={step.done ? "line-through decoration-bronze" : ""}>{step.description}</span>
            {step.done && <span className="sr-only">(done)</span>}
          </li>
        ))}
      </ol>
    </Section>
  );
}
