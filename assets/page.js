// Two things that Streamlit leaves undone, on every page.
if (!window.carelabPage) {
  window.carelabPage = true;

  // On a phone, the menu covers the page that has just been chosen from it.
  addEventListener("click", (event) => {
    if (event.target.closest?.('[data-testid="stSidebarNavLink"]')) {
      setTimeout(() => document.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click());
    }
  });

  // Of a refused upload it shows only the status code, where the server has said which limit was met.
  const explain = ({ target: request }) => {
    if (request.status < 400 || !request.responseURL.includes("/_stcore/upload_file/")) return;
    document.querySelector(".refusal")?.remove();
    const note = Object.assign(document.createElement("button"), { className: "refusal", title: "Close" });
    note.setAttribute("role", "alert");
    note.textContent = `The file was not uploaded. ${JSON.parse(request.responseText).message}`;
    note.onclick = () => note.remove();
    document.body.append(note);
  };
  const send = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (...parts) {
    this.addEventListener("load", explain);
    return send.apply(this, parts);
  };
}
