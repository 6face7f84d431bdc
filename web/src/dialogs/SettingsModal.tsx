import { canSpeak } from "../game/voice";
import { TEXT_SIZES, TEXT_SPEEDS, useSettings } from "../state/settings";
import { Choice, ON_OFF } from "../ui/Choice";
import { Modal } from "../ui/Modal";
import { sentence } from "../ui/words";

const named = <T extends string>(values: readonly T[]) =>
  values.map((value) => [value, sentence(value)] as const);

export function SettingsModal() {
  const { textSize, textSpeed, dice, highContrast, sound, readAloud } = useSettings();
  const set = useSettings.setState;
  return (
    <Modal title="Settings">
      <Choice
        label="Text size"
        options={named(TEXT_SIZES)}
        value={textSize}
        onChange={(textSize) => set({ textSize })}
      />
      <Choice
        label="Text speed"
        options={named(TEXT_SPEEDS)}
        value={textSpeed}
        onChange={(textSpeed) => set({ textSpeed })}
      />
      <Choice label="Show dice" options={ON_OFF} value={dice} onChange={(dice) => set({ dice })} />
      <Choice
        label="High contrast"
        options={ON_OFF}
        value={highContrast}
        onChange={(highContrast) => set({ highContrast })}
      />
      <Choice label="Sound" options={ON_OFF} value={sound} onChange={(sound) => set({ sound })} />
      {canSpeak() && (
        <Choice
          label="Read aloud"
          options={ON_OFF}
          value={readAloud}
          onChange={(readAloud) => set({ readAloud })}
        />
      )}
    </Modal>
  );
}
