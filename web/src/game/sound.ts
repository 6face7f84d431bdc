/** Short chiptune figures, synthesised so that there is nothing to download. */
import { useGame, type Cue } from "../state/game";
import { useSettings } from "../state/settings";

/** A wave, the seconds that each note lasts, the notes in hertz, and how far each note's pitch slides. */
type Tune = readonly [OscillatorType, number, readonly number[], number?];

const TUNES: Record<Cue, Tune> = {
  move: ["triangle", 0.11, [95, 80], 0.6],
  hit: ["square", 0.09, [330], 0.3],
  miss: ["triangle", 0.12, [620], 0.45],
  hurt: ["sawtooth", 0.2, [140], 0.35],
  heal: ["sine", 0.09, [392, 494, 587]],
  kill: ["square", 0.08, [220, 165, 110], 0.8],
  gain: ["triangle", 0.07, [659, 988]],
  unlock: ["square", 0.05, [196, 147, 392]],
  warn: ["sawtooth", 0.16, [110, 117], 1.1],
  step: ["triangle", 0.11, [523, 784]],
  level: ["square", 0.09, [392, 523, 659, 784]],
  win: ["triangle", 0.17, [392, 523, 659, 784, 659, 1047]],
  fall: ["triangle", 0.32, [220, 208, 175, 110], 0.94],
};
const VOLUME = 0.05;
const MAX_CUES = 4;

let audio: AudioContext | undefined;

function play(cues: Cue[]) {
  audio ??= new AudioContext();
  void audio.resume();
  let at = audio.currentTime;
  for (const cue of [...new Set(cues)].slice(-MAX_CUES)) {
    const [type, length, notes, slide = 1] = TUNES[cue];
    for (const frequency of notes) {
      const voice = new OscillatorNode(audio, { type });
      const envelope = new GainNode(audio);
      voice.frequency
        .setValueAtTime(frequency, at)
        .exponentialRampToValueAtTime(frequency * slide, at + length);
      envelope.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(VOLUME / 50, at + length * 1.4);
      voice.connect(envelope).connect(audio.destination);
      voice.start(at);
      voice.stop(at + length * 1.4);
      at += length;
    }
    at += 0.06;
  }
}

/** Sounds each turn's cues until the returned function is called. */
export function listenForCues(): () => void {
  return useGame.subscribe(({ beat }, before) => {
    // Browsers keep a page silent until it has been touched.
    const allowed = !("userActivation" in navigator) || navigator.userActivation.hasBeenActive;
    if (beat && beat !== before.beat && allowed && useSettings.getState().sound) play(beat.cues);
  });
}
