// The browser's storage for BrowserStorage. Each call gives {value} or {error}.

/** @param {() => unknown} work */
function attempt(work) {
  try {
    return { value: work() };
  } catch (error) {
    return {
      error:
        error.name === "QuotaExceededError"
          ? "This browser has no room left for this site. Forget some old games."
          : "This browser does not let this site keep data. Allow its cookies and site data.",
    };
  }
}

/**
 * @param {string} folder
 * @param {boolean} isLasting
 */
export function storage(folder, isLasting) {
  const prefix = `redoubt/${folder}/`;
  const store = () => (isLasting ? localStorage : sessionStorage);
  return {
    names: () =>
      attempt(() =>
        Object.keys(store())
          .filter((key) => key.startsWith(prefix))
          .map((key) => key.slice(prefix.length)),
      ),
    read: (name) => attempt(() => store().getItem(prefix + name)),
    write: (name, text) => attempt(() => store().setItem(prefix + name, text)),
    remove: (name) => attempt(() => store().removeItem(prefix + name)),
  };
}
