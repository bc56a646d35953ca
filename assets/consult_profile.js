// Keeps the consult team's profile in this browser, and only when the page says so.
export default function ({ data, setStateValue }) {
  let stored = null;
  try {
    if (data.action === "keep") localStorage.setItem(data.key, JSON.stringify(data.profile));
    if (data.action === "clear") localStorage.removeItem(data.key);
    stored = localStorage.getItem(data.key);
  } catch {
    // Storage is switched off, so nothing is kept.
  }
  if (data.action === "read" && stored) setStateValue("stored", stored);

  // Health data leaves the device at the click itself, whether or not the server hears of it.
  const clear = (event) => event.target.closest?.(data.clear) && localStorage.removeItem(data.key);
  addEventListener("click", clear, true);
  return () => removeEventListener("click", clear, true);
}
