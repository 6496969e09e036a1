// Text in any script, drawn with the device's fonts, and the clipboard.

const LINE_IN_EMS = 1.21;
/** Room above and below the lines, for tall scripts and emoji. */
const MARGIN_IN_EMS = 0.2;

/** @typedef {{font: string, em: number, lines: string[], width: number, height: number}} Layout */

const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
const widthOf = (text) => pen.measureText(text).width;

/**
 * @param {string} text
 * @param {"word" | "grapheme"} granularity
 * @returns {string[]}
 */
const split = (text, granularity) =>
  Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), (part) => part.segment);

/**
 * @param {string} paragraph
 * @param {number} room
 * @returns {string[]}
 */
function wrap(paragraph, room) {
  if (room <= 0 || widthOf(paragraph) <= room) return [paragraph];
  const lines = [""];
  const parts = split(paragraph, "word").flatMap((word) =>
    widthOf(word) > room ? split(word, "grapheme") : [word],
  );
  for (const part of parts) {
    const longer = lines.at(-1) + part;
    if (lines.at(-1) === "" || widthOf(longer.trimEnd()) <= room) lines[lines.length - 1] = longer;
    else lines.push(part);
  }
  return lines.map((line) => line.trimEnd());
}

/**
 * @param {string} text
 * @param {number} em In pixels.
 * @param {boolean} isBold
 * @param {number} room 0 for no wrapping.
 * @returns {Layout}
 */
export function layOutText(text, em, isBold, room) {
  const font = `${isBold ? 600 : 400} ${em}px Inter, system-ui, sans-serif`;
  pen.font = font;
  const lines = text.split("\n").flatMap((paragraph) => wrap(paragraph, room));
  const width = Math.ceil(Math.max(...lines.map(widthOf)));
  const height = Math.ceil((lines.length * LINE_IN_EMS + 2 * MARGIN_IN_EMS) * em);
  return { font, em, lines, width, height };
}

/**
 * @param {Layout} layout
 * @param {string} colour
 * @param {number} largest The limit of each side, in pixels.
 * @returns {ImageData}
 */
export function renderText({ font, em, lines, width, height }, colour, largest) {
  const { canvas } = pen;
  canvas.width = Math.max(1, Math.min(width, largest));
  canvas.height = Math.min(height, largest);
  pen.font = font;
  pen.fillStyle = colour;
  const baseline = 0.97 + MARGIN_IN_EMS;
  lines.forEach((line, row) => pen.fillText(line, 0, (baseline + row * LINE_IN_EMS) * em));
  return pen.getImageData(0, 0, canvas.width, canvas.height);
}

/**
 * Through the copy event, since `navigator.clipboard` is missing over plain HTTP.
 * @param {string} text
 */
export function copy(text) {
  const holder = document.createElement("textarea");
  holder.readOnly = true;
  holder.value = text;
  document.body.append(holder);
  holder.select();
  document.execCommand("copy");
  holder.remove();
}
