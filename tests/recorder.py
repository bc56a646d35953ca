"""A loopback HTTP server that notes what it is sent."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit


@contextmanager
def recording(answer=lambda request: (200, {})):
    """`answer` gives a status and a JSON body, or None to drop the connection."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            address, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("content-length", 0)))
            request = SimpleNamespace(
                path=address.path,
                query=dict(parse_qsl(address.query)),
                headers=self.headers,
                json=json.loads(body or "null"),
            )
            requests.append(request)
            if reply := answer(request):
                self.send_response(reply[0])
                self.end_headers()
                self.wfile.write(json.dumps(reply[1]).encode())

        do_GET = do_POST

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}", requests=requests)
        finally:
            server.shutdown()
