// The browser's half of sensing: the camera, the counts and the calibration task. docs/workload.md lists the messages.

const FPS = 20;
const PROBLEMS = { NotAllowedError: "denied", SecurityError: "denied", NotFoundError: "missing", OverconstrainedError: "missing" };
const TASKS = { 0: "Easy: press when the letter is X.", 2: "Hard: press when the letter is the same as the one two before." };

const sleep = (seconds) => new Promise((wake) => setTimeout(wake, 1000 * seconds));

class Sensor {
  constructor(root, data) {
    this.data = data;
    this.part = (selector) => root.querySelector(selector);
    this.video = this.part("video");
    this.part(".resume").onclick = () => this.start();
    this.part(".retry").onclick = () => this.openCamera();
    this.part(".calibrate").onclick = () => this.send({ type: "calibrate" });
    this.part(".cancel").onclick = () => this.part("dialog").close();
  }

  start() {
    this.stop("Connecting…");
    this.part(".resume").hidden = true;
    this.script ??= URL.createObjectURL(new Blob([this.data.worker], { type: "text/javascript" }));
    this.worker = new Worker(this.script);
    this.worker.onmessage = (event) => this.receive(event.data);
    this.worker.onerror = () => this.stop("This browser cannot run the sensing. Try a newer one.");
    this.send({ connect: `${location.origin.replace(/^http/, "ws")}/api/workload/sense` });
  }

  /** Needs no answer from the server, so that Stop works when the server does not. */
  stop(message) {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.listening?.abort();
    this.worker = this.listening = null;
    clearInterval(this.reporting);
    this.closeCamera();
    this.part(".retry").hidden = true;
    this.part(".resume").hidden = false;
    this.say(message);
  }

  say(message) {
    this.part(".status").textContent = message;
  }

  send(message, handedOver = []) {
    this.worker?.postMessage(message, handedOver);
  }

  receive(message) {
    if (message.type === "ready") {
      this.count();
      this.data.camera ? this.openCamera() : this.say("Counting keys, clicks, scrolls and switches.");
    } else if (message.type === "camera") {
      message.state === "on" && this.stream ? this.sendFrames() : this.withoutCamera();
    } else if (message.type === "frame") {
      this.draw(message.marks);
    } else if (message.type === "plan") {
      this.calibrate(message);
    } else if (message.type === "calibration") {
      this.part("dialog").close();
      this.say(message.message);
    } else if (message.type === "closed") {
      this.stop(message.message);
    } else if (message.type === "lost") {
      const never = "Could not connect. Live sensing needs `carelab serve`, cookies, and a proxy that passes WebSockets on.";
      this.stop(this.listening ? "The connection was lost, and the camera is off." : never);
    }
  }

  /** Only numbers are kept. No handler looks at which key it was. */
  count() {
    const none = () => ({ keys: 0, clicks: 0, scrolls: 0, switches: 0 });
    let counts = none();
    let scrolled = 0;
    const report = () => {
      this.send({ type: "counts", ...counts, hidden: document.hidden });
      counts = none();
    };
    this.listening = new AbortController();
    const on = (type, handle) => addEventListener(type, handle, { capture: true, passive: true, signal: this.listening.signal });
    on("keydown", (event) => (counts.keys += !event.repeat));
    on("pointerdown", () => counts.clicks++);
    for (const type of ["wheel", "touchmove"]) {
      on(type, (event) => {
        if (event.timeStamp - scrolled > 250) [counts.scrolls, scrolled] = [counts.scrolls + 1, event.timeStamp];
      });
    }
    on("blur", (event) => (counts.switches += event.target === window));
    on("visibilitychange", report);
    on("click", (event) => event.target.closest?.(this.data.stop) && this.stop("Stopped."));
    this.reporting = setInterval(report, 1000);
    report();
  }

  async openCamera() {
    const worker = this.worker;
    this.part(".retry").hidden = true;
    this.say("Waiting for your permission to use the camera…");
    let stream;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ video: { width: 640, frameRate: FPS, facingMode: "user" }, audio: false });
    } catch (error) {
      if (worker === this.worker) this.send({ type: "camera", state: navigator.mediaDevices ? (PROBLEMS[error.name] ?? "failed") : "denied" });
      return;
    }
    // Permission may come after Stop.
    if (worker !== this.worker) return stream.getTracks().forEach((track) => track.stop());
    this.stream = this.video.srcObject = stream;
    stream.getVideoTracks()[0].onended = () => this.send({ type: "camera", state: "missing" });
    this.part(".picture").hidden = false;
    this.video.play().catch(() => {});
    this.say("Loading the face models. The first time, this downloads 36 MB.");
    this.send({ type: "camera", state: "on" });
  }

  closeCamera() {
    clearInterval(this.filming);
    this.stream?.getTracks().forEach((track) => track.stop());
    this.stream = this.video.srcObject = null;
    this.part(".picture").hidden = this.part(".calibrate").hidden = true;
    this.part("dialog").close();
  }

  withoutCamera() {
    this.closeCamera();
    this.part(".retry").hidden = false;
    this.say("The camera is off.");
  }

  sendFrames() {
    this.part(".calibrate").hidden = false;
    this.say("The camera is on.");
    if (window.MediaStreamTrackProcessor) {
      const frames = new MediaStreamTrackProcessor({ track: this.stream.getVideoTracks()[0] }).readable;
      return this.send({ frames }, [frames]);
    }
    // Other browsers give a camera's frames to the page's thread alone.
    this.filming = setInterval(async () => {
      if (document.hidden || this.video.readyState < this.video.HAVE_CURRENT_DATA) return;
      const seconds = performance.now() / 1000;
      const picture = await createImageBitmap(this.video);
      this.send({ picture, seconds }, [picture]);
    }, 1000 / FPS);
  }

  draw(marks) {
    const canvas = this.part("canvas");
    [canvas.width, canvas.height] = [this.video.clientWidth, this.video.clientHeight];
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#2dd4bf";
    for (const [x, y] of marks) pen.fillRect(x * canvas.width - 1, y * canvas.height - 1, 2, 2);
    canvas.dataset.marks = marks.length;
  }

  async calibrate(plan) {
    const [dialog, letter, match] = ["dialog", ".letter", ".match"].map(this.part);
    const run = (this.calibrating = { trial: null, pressed: new Set() });
    const goesOn = () => dialog.open && this.calibrating === run;
    const press = () => {
      if (run.trial !== null) run.pressed.add(run.trial);
      match.classList.add("pressed");
    };
    match.onclick = press;
    dialog.onclose = () => this.send({ type: "cancel" });
    dialog.showModal();
    for (const [number, block] of plan.blocks.entries()) {
      this.part(".progress").textContent = `Block ${number + 1} of ${plan.blocks.length}. Face the screen as you do at work.`;
      this.part(".task").textContent = TASKS[block.back];
      [run.trial, letter.textContent] = [null, ""];
      run.pressed.clear();
      await sleep(plan.cue);
      for (const [trial, shown] of [...block.letters].entries()) {
        if (!goesOn()) return;
        [run.trial, letter.textContent] = [trial, shown];
        match.classList.remove("pressed");
        await sleep(plan.trial * 0.6);
        if (goesOn()) letter.textContent = "";
        await sleep(plan.trial * 0.4);
      }
      if (!goesOn()) return;
      this.send({ type: "block", pressed: [...run.pressed] });
    }
    this.part(".task").textContent = "Fitting your model…";
  }
}

export default function ({ parentElement, data }) {
  if (!parentElement.sensor) {
    const sensor = (parentElement.sensor = new Sensor(parentElement, data));
    // Coming back to the page, or reloading it, does not turn the camera on unasked.
    const asked = data.asked && window.carelabSensed !== data.id;
    window.carelabSensed = data.id;
    asked ? sensor.start() : sensor.stop("Sensing is paused.");
  }
  return () => {
    parentElement.sensor?.stop("Stopped.");
    parentElement.sensor = null;
  };
}
