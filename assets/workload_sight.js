// Tells the server once that an offer has been in view. One that never was changes no rule.
export default function ({ data, setStateValue }) {
  const look = setInterval(() => {
    const box = document.querySelector(data)?.getBoundingClientRect();
    if (!document.hidden && box?.height && box.bottom > 0 && box.top < innerHeight) {
      clearInterval(look);
      setStateValue("seen", true);
    }
  }, 250);
  return () => clearInterval(look);
}
