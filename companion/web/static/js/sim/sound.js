// The piezo and the voice, played by the browser.

import { h } from "../dom.js";

const LOUDNESS = 0.04;
const wanted = { Beeps: localStorage.Beeps !== "false", Voice: localStorage.Voice === "true" };
let audio, piezo, heard;

// A browser allows sound only once the page has been touched.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => window.AudioContext && (audio = audio || new AudioContext()).resume());
}

export function hear({ box }, isFirst) {
  if (!box) return;
  if (heard && !isFirst) {
    if (box.tune[0] !== heard.tune[0] && wanted.Beeps && audio) play(box.tune[1]);
    if (box.speech[0] !== heard.speech[0]) speak(wanted.Voice ? box.speech[1] : "");
  }
  heard = box;
}

function play(notes) {
  piezo?.stop();
  piezo = audio.createOscillator();
  piezo.type = "square";
  const volume = audio.createGain();
  let time = audio.currentTime;
  for (const [hertz, seconds] of notes) {
    piezo.frequency.setValueAtTime(hertz, time);
    volume.gain.setValueAtTime(hertz ? LOUDNESS : 0, time);
    time += seconds;
  }
  piezo.connect(volume).connect(audio.destination);
  piezo.start();
  piezo.stop(time);
}

function speak(words) {
  if (!window.speechSynthesis) return;
  speechSynthesis.cancel();
  if (!words) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = "en";
  // Some of a browser's voices would send the family's names to its maker.
  const voice = speechSynthesis.getVoices().find((each) => each.localService && each.lang.startsWith("en"));
  if (voice) utterance.voice = voice;
  speechSynthesis.speak(utterance);
}

export function soundSwitches() {
  const toggle = (name) => {
    const onchange = (event) => {
      localStorage[name] = wanted[name] = event.target.checked;
      if (!event.target.matches(":focus-visible")) event.target.blur(); // so that Space is the big button again
      if (name === "Voice") speak(wanted.Voice ? heard.speech[1] : "");
    };
    return h("label.check", h("input", { type: "checkbox", checked: wanted[name], onchange }), name);
  };
  return h(".switches", Object.keys(wanted).map(toggle));
}
