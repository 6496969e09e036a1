// Loads the client, and gives it the parts of the browser that it needs.

import { hideCover, showFailure, withProgress } from "./{{asset:cover.js}}";
import { Frames, pixelRatio } from "./{{asset:frames.js}}";
import { listenToKeys, listenToPointer, TextInput } from "./{{asset:input.js}}";
import { Push } from "./{{asset:push.js}}";
import createClient from "./{{asset:redoubt.js}}";
import { Sockets } from "./{{asset:sockets.js}}";
import { Speaker } from "./{{asset:speaker.js}}";
import { storage } from "./{{asset:storage.js}}";
import { copy, layOutText, renderText } from "./{{asset:text.js}}";

const canvas = document.getElementById("game");

/**
 * A program that drives the browser defines this before the page loads. It gains `landmarks` if it
 * has `wantsLandmarks`, `memoryBytes`, and each frame's cost in `workMs`.
 */
const probe = globalThis.redoubtProbe;

/** A seat and its draft are saved, so nothing is lost by loading the newer client. */
async function reloadIfUpgraded() {
  const response = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).catch(
    () => null,
  );
  const served = response?.headers.get("X-Redoubt-Build");
  const own = document.querySelector("meta[name=redoubt-build]").content;
  if (served && served !== own) location.reload();
}

/**
 * Keeps the address bar at the screen that is shown, so that Reload and Back work.
 * @returns {(shown: string) => void}
 */
function followLocation() {
  let last = null;
  addEventListener("popstate", () => (last = null));
  return (shown) => {
    if (shown === "" || shown === last) return;
    // The first address is replaced, which also takes any secret out of it.
    history[last === null ? "replaceState" : "pushState"](null, "", shown);
    last = shown;
  };
}

/**
 * @param {object} client A BrowserWindow.
 * @returns {Frames}
 */
function run(client) {
  const showLocation = followLocation();
  const frames = new Frames(client, canvas, (frame, workMs) => {
    if (document.title !== frame.title) document.title = frame.title;
    showLocation(frame.location);
    textInput.show(frame.textInput);
    if (!probe) return;
    Object.assign(probe, { landmarks: frame.landmarks, memoryBytes: client.memoryBytes() });
    (probe.workMs ??= []).push(workMs);
  });
  const textInput = new TextInput(document.getElementById("typing"), frames);
  listenToPointer(canvas, frames);
  listenToKeys(frames);
  addEventListener("popstate", () => {
    client.openLink(location.href);
    frames.wake();
  });
  // A phone takes the graphics from a tab that is not in use.
  canvas.addEventListener("webglcontextlost", () => {
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
    else location.reload();
  });
  addEventListener("error", (event) =>
    showFailure(`Redoubt has stopped, but your seat and your plan are kept. (${event.message})`),
  );
  hideCover();
  frames.wake();
  return frames;
}

async function load() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return showFailure(
      "Redoubt needs WebGL 2, which this browser lacks or has switched off. " +
        "Update the browser, or switch on its hardware acceleration.",
    );
  }
  const response = await fetch(new URL("{{asset:redoubt.wasm}}", import.meta.url));
  if (!response.ok) throw new Error(`The server answered with status ${response.status}.`);
  const size = Number("{{size:redoubt.wasm}}");
  const module = await WebAssembly.compileStreaming(withProgress(response, size));

  let frames;
  const wake = () => frames?.wake();
  const speaker = new Speaker();
  const sockets = new Sockets({ onEvent: wake, onReconnect: reloadIfUpgraded });
  await createClient({
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(module, imports).then(done, (error) => showFailure(error.message));
      return {};
    },
    page: {
      openingLink: location.href,
      wantsLandmarks: Boolean(probe?.wantsLandmarks),
      run: (client) => (frames = run(client)),
      fail: showFailure,
      wake,
      connect: (...details) => sockets.connect(...details),
      isTouch: () => matchMedia("(pointer: coarse)").matches,
      pixelRatio,
      storage,
      push: new Push(wake),
      play: (...sound) => speaker.play(...sound),
      hasFullscreen: Boolean(document.fullscreenEnabled),
      toggleFullscreen: () =>
        document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen(),
      layOutText,
      renderText,
      copy,
      follow: (href) => {
        const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
        link.click();
        link.remove();
      },
    },
  });
}

load().catch((error) => showFailure(`Redoubt could not be loaded. ${error.message}`));
