// Plays the assistant's audio, and knows how much of it has been heard.
//
// A position is a number of seconds into all the audio of the call. The consent guard takes it as
// evidence, so it comes from the audio clock alone. Playback uses no worklet, because a page that
// is not a secure context has none, and a call by text must work there too.

import { Resampler, toSamples } from "./pcm.js";

const CUSHION_SECONDS = 0.08;
const SCHEDULING_SECONDS = 0.01;
const REPORT_SECONDS = 0.1;
const LATENCY_SECONDS_IF_UNKNOWN = 0.2;

export class Speaker {
  #context;
  #lineRate;
  #onProgress;
  #resampler = null;
  #unheard = [];
  #nextFrame = 0;
  #samplesReceived = 0;
  #position = 0;
  #isTicking = false;

  /** `onProgress(position)` is called while audio plays, and once it has all been heard. */
  constructor(context, lineRate, onProgress) {
    this.#context = context;
    this.#lineRate = lineRate;
    this.#onProgress = onProgress;
  }

  /** True until the end of the audio has been reported. */
  get isPlaying() {
    return this.#unheard.length > 0;
  }

  play(pcm) {
    if (this.#hasRunDry) this.#startAfresh();
    const samples = toSamples(pcm);
    const converted = this.#resampler.convert(samples);
    const source = converted.length > 0 ? this.#schedule(converted) : null;
    this.#samplesReceived += samples.length;
    this.#unheard.push({ source, endTime: this.#nextTime, endPosition: this.#received });
    this.#tickSoon();
  }

  /** Drop what is queued. It counts as passed. */
  clear() {
    for (const { source } of this.#unheard.splice(0)) source?.stop();
    this.#nextFrame = 0;
    this.#position = this.#received;
    this.#onProgress(this.#position);
  }

  get #received() {
    return this.#samplesReceived / this.#lineRate;
  }

  get #nextTime() {
    return this.#nextFrame / this.#context.sampleRate;
  }

  get #hasRunDry() {
    return this.#nextTime < this.#context.currentTime + SCHEDULING_SECONDS;
  }

  /** The moment of the audio clock that is now leaving the loudspeaker. */
  get #heardTime() {
    const { currentTime, baseLatency, outputLatency = LATENCY_SECONDS_IF_UNKNOWN } = this.#context;
    return currentTime - baseLatency - outputLatency;
  }

  #startAfresh() {
    const { currentTime, sampleRate } = this.#context;
    this.#resampler = new Resampler(this.#lineRate, sampleRate);
    this.#nextFrame = Math.ceil((currentTime + CUSHION_SECONDS) * sampleRate);
  }

  /** Counting in whole frames makes each chunk start exactly where the last one ends. */
  #schedule(samples) {
    const buffer = this.#context.createBuffer(1, samples.length, this.#context.sampleRate);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#nextTime);
    this.#nextFrame += samples.length;
    return source;
  }

  /** A silent node is the timer: unlike setTimeout, it is not slowed in a background tab. */
  #tickSoon() {
    if (this.#isTicking) return;
    this.#isTicking = true;
    const timer = new ConstantSourceNode(this.#context, { offset: 0 });
    timer.onended = () => this.#tick();
    timer.connect(this.#context.destination);
    timer.start();
    timer.stop(this.#context.currentTime + REPORT_SECONDS);
  }

  #tick() {
    this.#isTicking = false;
    this.#advanceTo(this.#heardTime);
    this.#onProgress(this.#position);
    if (this.isPlaying) this.#tickSoon();
  }

  #advanceTo(time) {
    while (this.isPlaying && this.#unheard[0].endTime <= time) {
      this.#position = this.#unheard.shift().endPosition;
    }
    if (!this.isPlaying) return;
    const { endTime, endPosition } = this.#unheard[0];
    this.#position = Math.max(this.#position, endPosition - (endTime - time));
  }
}
