// Holds the WebSocket and sends the frames. On the page's own thread, each redrawn chart would leave a gap a blink long.

const FPS = 20;
const FRAME_SIDE = 400;
const IN_FLIGHT = 2;

const canvas = new OffscreenCanvas(1, 1);
const pen = canvas.getContext("2d", { willReadFrequently: true });
let socket;
let hidden = false;
let unanswered = 0;
let due = 0;

onmessage = ({ data }) => {
  if (data.connect) connect(data.connect);
  else if (data.frames) film(data.frames);
  else if (data.picture) send(data.picture, data.picture.width, data.picture.height, data.seconds);
  else if (socket.readyState === WebSocket.OPEN) {
    hidden = data.hidden ?? hidden;
    socket.send(JSON.stringify(data));
  }
};

function connect(address) {
  socket = new WebSocket(address);
  socket.onclose = () => postMessage({ type: "lost" });
  socket.onmessage = (event) => {
    const message = JSON.parse(event.data);
    if (message.type === "frame") unanswered--;
    postMessage(message);
  };
}

async function film(frames) {
  const reader = frames.getReader();
  for (let frame; (frame = (await reader.read()).value); ) {
    await send(frame, frame.displayWidth, frame.displayHeight, frame.timestamp / 1e6);
  }
}

/** While two frames are unanswered, new ones are dropped here, so none ever waits in a queue. */
async function send(picture, width, height, seconds) {
  const now = performance.now() / 1000;
  if (hidden || now < due || unanswered >= IN_FLIGHT) return picture.close();
  due = Math.max(due + 1 / FPS, now);
  unanswered++;
  const scale = Math.min(FRAME_SIDE / Math.max(width, height), 1);
  [canvas.width, canvas.height] = [Math.round(width * scale), Math.round(height * scale)];
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const jpeg = new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg", quality: 0.75 })).arrayBuffer());
  const message = new Uint8Array(8 + jpeg.length);
  new DataView(message.buffer).setFloat64(0, seconds, true);
  message.set(jpeg, 8);
  socket.send(message);
}
