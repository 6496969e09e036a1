// Plays the client's sounds. A browser allows that only once the player has touched the page.

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;

  constructor() {
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.#context?.resume(), { capture: true });
    }
  }

  /**
   * @param {Int16Array} samples
   * @param {number} sampleRate
   */
  play(samples, sampleRate) {
    // Otherwise every sound would wait for the first touch, and all would come at once.
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(
      Float32Array.from(samples, (sample) => sample / 0x8000),
      0,
    );
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start();
  }
}
