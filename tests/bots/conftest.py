import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append((self.path, self.headers, body))
        status, answer = self.server.answer(body)
        self.send_response(status)
        self.send_header("set-cookie", "memory=shared")
        self.send_header("location", "/elsewhere")
        self.end_headers()
        self.wfile.write((answer if isinstance(answer, str) else json.dumps(answer)).encode())


@pytest.fixture
def service():
    """A bot at a URL, which answers by `answer`."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    server.url, server.requests = f"http://127.0.0.1:{server.server_port}/chat", []
    server.answer = lambda body: (200, {"reply": "What happened next?"})
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()
