// On the audio thread: turns the microphone's samples into the line's frames.

import { Resampler, toPcm } from "./pcm.js";

const FRAME_SECONDS = 0.02;

class MicrophoneProcessor extends AudioWorkletProcessor {
  #resampler;
  #frame;
  #filled = 0;

  constructor({ processorOptions: { lineRate } }) {
    super();
    this.#resampler = new Resampler(sampleRate, lineRate);
    this.#frame = new Float32Array(Math.round(lineRate * FRAME_SECONDS));
  }

  process([[samples = []]]) {
    for (const sample of this.#resampler.convert(samples)) {
      this.#frame[this.#filled++] = sample;
      if (this.#filled === this.#frame.length) this.#sendFrame();
    }
    return true;
  }

  #sendFrame() {
    const pcm = toPcm(this.#frame);
    this.port.postMessage(pcm, [pcm]);
    this.#filled = 0;
  }
}

registerProcessor("microphone", MicrophoneProcessor);
