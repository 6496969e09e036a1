// Draws a frame when the client has one due, and at no other time.

/** Past this a screen looks no sharper, and drawing only costs more. */
const MOST_PIXEL_RATIO = 3;
const MOST_FRAMES_AT_ONCE = 8;

export const pixelRatio = () => Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
const seconds = () => performance.now() / 1000;

export class Frames {
  /** Pixels of the canvas to a CSS pixel. */
  ratio = pixelRatio();
  #canvas;
  #onFrame;
  #timeout = 0;
  #request = 0;

  /**
   * @param {object} client A BrowserWindow.
   * @param {HTMLCanvasElement} canvas
   * @param {(frame: object, workMs: number) => void} onFrame
   */
  constructor(client, canvas, onFrame) {
    this.client = client;
    this.#canvas = canvas;
    this.#onFrame = onFrame;
    const redraw = () => {
      client.resize();
      this.wake();
    };
    visualViewport.addEventListener("resize", redraw);
    visualViewport.addEventListener("scroll", redraw);
    document.addEventListener("visibilitychange", redraw);
    // A move to another monitor changes the ratio and not the size.
    const watchRatio = () =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        "change",
        () => {
          redraw();
          watchRatio();
        },
        { once: true },
      );
    watchRatio();
  }

  /** Call it after anything that may have made a frame due. */
  wake() {
    clearTimeout(this.#timeout);
    const due = this.client.nextFrameTime();
    if (due < 0) return;
    const delay = due - seconds();
    if (document.hidden) {
      // A hidden tab is not drawn, but its title must follow the match.
      if (delay <= 0) this.#timeout = setTimeout(() => this.#layOut());
    } else if (delay > 0) {
      this.#timeout = setTimeout(() => this.wake(), Math.min(delay, 3600) * 1000);
    } else {
      this.#request ||= requestAnimationFrame(() => this.#draw());
    }
  }

  readAllInput() {
    for (let count = 0; count < MOST_FRAMES_AT_ONCE && this.client.hasUnreadInput(); ++count) {
      this.#layOut();
    }
  }

  /** The part of the window that no on-screen keyboard covers, in whole pixels of the screen. */
  #size() {
    const { width, height, scale } = visualViewport;
    return [width, height].map((length) => Math.max(1, Math.round(length * scale * this.ratio)));
  }

  #layOut() {
    this.ratio = pixelRatio();
    const start = performance.now();
    const frame = this.client.frame(...this.#size(), start / 1000);
    this.#onFrame(frame, performance.now() - start);
  }

  #draw() {
    this.#request = 0;
    this.#layOut();
    const canvas = this.#canvas;
    const [width, height] = this.#size();
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.width = `${width / this.ratio}px`;
    canvas.style.height = `${height / this.ratio}px`;
    // iOS scrolls the page to show a field above its keyboard.
    if (visualViewport.offsetTop > 0 && visualViewport.scale === 1) scrollTo(0, 0);
    this.client.render();
    this.wake();
  }
}
