// The line's audio format: 16-bit, little-endian, mono. And its conversion to the browser's rate.

const SAMPLE_BYTES = 2;
const FULL_SCALE = 32768;
// Both are measured at the lower rate. The filter has closed by half of it, so nothing aliases.
const FILTER_SAMPLES = 64;
const CUTOFF = 0.45;

export function toSamples(pcm) {
  const view = new DataView(pcm);
  return Float32Array.from(
    { length: pcm.byteLength / SAMPLE_BYTES },
    (_, index) => view.getInt16(index * SAMPLE_BYTES, true) / FULL_SCALE,
  );
}

export function toPcm(samples) {
  const view = new DataView(new ArrayBuffer(samples.length * SAMPLE_BYTES));
  samples.forEach((sample, index) => {
    const clipped = Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, sample * FULL_SCALE));
    view.setInt16(index * SAMPLE_BYTES, Math.round(clipped), true);
  });
  return view.buffer;
}

/**
 * Converts a stream between two sample rates, with a polyphase windowed-sinc filter.
 *
 * The browser cannot do this for us. Firefox will not connect a microphone to a context at another
 * rate, and a buffer played at a foreign rate is converted alone, so it clicks at its edges.
 */
export class Resampler {
  #kernels;
  #step;
  #history;
  // Where the next output falls in the input, in phases. A whole number, so it never drifts.
  #cursor = 0;

  constructor(fromRate, toRate) {
    const divisor = greatestCommonDivisor(fromRate, toRate);
    const phases = toRate / divisor;
    const narrowing = Math.min(1, toRate / fromRate);
    const taps = Math.ceil(FILTER_SAMPLES / narrowing);
    this.#kernels = Array.from({ length: phases }, (_, phase) =>
      lowPassKernel(taps, CUTOFF * narrowing, phase / phases),
    );
    this.#step = fromRate / divisor;
    this.#history = new Float32Array(taps - 1);
  }

  /** The output is the same however the input is cut into chunks. */
  convert(samples) {
    const input = concatenate(this.#history, samples);
    const phases = this.#kernels.length;
    const end = samples.length * phases;
    const output = new Float32Array(Math.max(0, Math.ceil((end - this.#cursor) / this.#step)));
    for (let index = 0; index < output.length; index++) {
      const kernel = this.#kernels[this.#cursor % phases];
      output[index] = weightedSum(input, Math.floor(this.#cursor / phases), kernel);
      this.#cursor += this.#step;
    }
    this.#cursor -= end;
    this.#history = input.subarray(samples.length);
    return output;
  }
}

function lowPassKernel(taps, cutoff, fraction) {
  return Float32Array.from({ length: taps }, (_, tap) => {
    const distance = tap + 1 - fraction - taps / 2;
    return 2 * cutoff * sinc(2 * cutoff * distance) * blackman(distance / taps);
  });
}

function sinc(x) {
  return x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x);
}

function blackman(x) {
  return 0.42 + 0.5 * Math.cos(2 * Math.PI * x) + 0.08 * Math.cos(4 * Math.PI * x);
}

function weightedSum(input, start, kernel) {
  let sum = 0;
  for (let tap = 0; tap < kernel.length; tap++) sum += input[start + tap] * kernel[tap];
  return sum;
}

function concatenate(first, second) {
  const both = new Float32Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

function greatestCommonDivisor(a, b) {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
