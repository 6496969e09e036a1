// The pointer, fingers and keys, and the real text input that lies over the field being typed in.

const TOUCH_PHASES = { pointerdown: 0, pointermove: 1, pointerup: 2, pointercancel: 3 };
/** The bits of `buttons`, in the client's order: left, right, middle. */
const BUTTON_BITS = [1, 2, 4];
/** The browser would scroll, search or leave the page for these. */
const OWN_KEYS = /^(Tab|F1| |Home|End|Backspace|Arrow.*)$/;
const OWN_CONTROL_KEYS = /^(Key[GYZ]|Enter)$/;

/** @typedef {import("./frames.js").Frames} Frames */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Frames} frames
 */
export function listenToPointer(canvas, frames) {
  const { client } = frames;
  let buttons = 0;
  const onPointer = (event) => {
    const [x, y] = [event.offsetX * frames.ratio, event.offsetY * frames.ratio];
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") {
      client.move(x, y);
      BUTTON_BITS.forEach((bit, button) => {
        if ((buttons ^ event.buttons) & bit) client.button(x, y, button, (event.buttons & bit) > 0);
      });
      buttons = event.buttons;
    } else {
      client.touch(event.pointerId, x, y, TOUCH_PHASES[event.type]);
    }
    // A keyboard opens, and text is copied, only while the browser is handling the click.
    if (event.type === "pointerup") frames.readAllInput();
    frames.wake();
  };
  for (const type of Object.keys(TOUCH_PHASES)) canvas.addEventListener(type, onPointer);
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") client.leave();
    frames.wake();
  });
  const onWheel = (event) => {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns with Ctrl held.
    const perNotch = event.deltaMode !== 0 ? 3 : event.ctrlKey ? 25 : 100;
    client.wheel(Math.max(-3, Math.min(3, -event.deltaY / perNotch)));
    frames.wake();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
  // These would take the focus from the text input, or open the browser's own menu.
  for (const type of ["mousedown", "touchend", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
}

/** @param {Frames} frames */
export function listenToKeys(frames) {
  const onKey = (event) => {
    const isDown = event.type === "keydown";
    const control = event.ctrlKey || event.metaKey;
    const isTyping = event.target instanceof HTMLInputElement;
    if (isDown && (event.altKey || event.isComposing || !event.key)) return;
    if (isDown && isTyping && !/^(Enter|Escape|Tab)$/.test(event.key)) return;
    if (OWN_KEYS.test(event.key) || (control && OWN_CONTROL_KEYS.test(event.code))) {
      event.preventDefault();
    }
    frames.client.key(event.key ?? "", event.code ?? "", control, event.shiftKey, isDown);
    // The next key may be meant for a field that this one opens.
    if (isDown) frames.readAllInput();
    frames.wake();
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("blur", () => {
    frames.client.loseFocus();
    frames.wake();
  });
}

export class TextInput {
  #element;
  #frames;

  /**
   * @param {HTMLInputElement} element
   * @param {Frames} frames
   */
  constructor(element, frames) {
    this.#element = element;
    this.#frames = frames;
    element.addEventListener("input", () => {
      frames.client.replaceText(element.value.toWellFormed?.() ?? element.value);
      frames.wake();
    });
    element.addEventListener("blur", () => {
      // It keeps the focus while the player is in another window.
      if (element.hidden || document.activeElement === element) return;
      frames.client.closeTextInput();
      frames.wake();
    });
  }

  /** @param {object | undefined} field As BrowserWindow describes it. */
  show(field) {
    const element = this.#element;
    const isNew = element.hidden || element.ariaLabel !== field?.name;
    element.hidden = !field;
    if (!field) return element.blur();
    for (const side of ["left", "top", "width", "height"]) {
      element.style[side] = `${field[side] / this.#frames.ratio}px`;
    }
    if (field.newText !== undefined) element.value = field.newText;
    element.placeholder = field.hint;
    if (!isNew) return;
    element.type = field.isPassword ? "password" : "text";
    element.inputMode = field.isNumber ? "numeric" : "text";
    element.ariaLabel = field.name;
    element.focus({ preventScroll: true });
    element.select();
  }
}
