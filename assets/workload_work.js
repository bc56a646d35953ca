// Saves the work area as it is typed. Streamlit hands it over only when it loses the focus.
export default function ({ data }) {
  let [unsaved, waiting] = [null, null];
  const save = () => {
    clearTimeout(waiting);
    if (unsaved !== null) {
      const body = JSON.stringify({ work: unsaved.toWellFormed?.() ?? unsaved });
      const headers = { "content-type": "application/json" };
      fetch("/api/workload/context", { method: "POST", headers, body, keepalive: true }).catch(() => {});
    }
    unsaved = waiting = null;
  };
  const typed = ({ target }) => {
    if (target.matches?.(data)) [unsaved, waiting] = [target.value, waiting ?? setTimeout(save, 1000)];
  };
  const listening = new AbortController();
  for (const [type, handle] of Object.entries({ input: typed, focusout: save, beforeunload: save, pagehide: save })) {
    addEventListener(type, handle, { capture: true, signal: listening.signal });
  }
  return () => {
    save();
    listening.abort();
  };
}
