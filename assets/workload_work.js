// Saves the work area as it is typed. Streamlit hands it over only when it loses the focus.
export default function ({ data }) {
  let [unsaved, waiting] = [null, null];
  const save = async () => {
    const text = unsaved;
    clearTimeout(waiting);
    unsaved = waiting = null;
    if (text === null) return;
    const body = JSON.stringify({ work: text.toWellFormed?.() ?? text });
    const headers = { "content-type": "application/json" };
    try {
      await fetch("/api/workload/context", { method: "POST", headers, body, keepalive: true });
    } catch {
      // The server is restarting.
      if (!listening.signal.aborted) [unsaved, waiting] = [unsaved ?? text, waiting ?? setTimeout(save, 500)];
    }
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
