// What covers the game while it loads, or when it cannot run.

const element = (id) => document.getElementById(id);

/** @param {string} cause */
export function showFailure(cause) {
  element("progress").hidden = true;
  element("message").textContent = cause;
  element("reload").hidden = false;
  element("reload").onclick = () => location.reload();
  element("cover").hidden = false;
}

export function hideCover() {
  element("cover").hidden = true;
}

/**
 * The same response, with its progress shown on the loading bar.
 * @param {Response} response
 * @param {number} size In bytes, once uncompressed.
 * @returns {Response}
 */
export function withProgress(response, size) {
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      arrived += chunk.length;
      element("progress").value = arrived / size;
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: response.headers });
}
