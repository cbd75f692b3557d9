"""As much of Cloud Run's Jobs API, Cloud Logging and Cloud Storage as their clients need here.

Unlike the storage emulator, it honours generation preconditions, and can be made to fail.
"""

import itertools
import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

from google.auth.credentials import AnonymousCredentials

NO_REPLY = None
"""In place of a status: do the work, then hang up."""


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with self.server.lock:
            status, content, headers = self.server.answer(
                self.command, unquote(url.path), dict(parse_qsl(url.query)), body
            )
        if status is not NO_REPLY:
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = do_DELETE = _serve  # noqa: N815

    def log_message(self, *arguments):
        pass


class GoogleStub(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"
        self.lock = threading.Lock()
        self.job_status = self.upload_status = self.logging_status = 200
        self.is_down = False
        self.unconditional_deletions = 0
        self.job_requests, self.log_entries, self.objects = [], [], {}
        self._generations = itertools.count(1)

    def answer(self, method, path, query, body):
        if self.is_down:
            return _json(503, {})
        if path.endswith(":run"):
            self.job_requests.append((path, json.loads(body)))
            return _json(self.job_status, {"name": "operations/1"})
        if path.endswith("/entries:write"):
            request = json.loads(body)
            shared = {name: request.get(name) for name in ("logName", "labels")}
            self.log_entries += [shared | each for each in request["entries"]]
            return _json(self.logging_status, {})
        if method == "POST":
            return self._upload(query, body)
        if name := path.partition("/o/")[2]:
            return self._object(method, name, query)
        names = [each for each in self.objects if each.startswith(query.get("prefix", ""))]
        return _json(200, {"items": [{"name": each} for each in names]})

    def _upload(self, query, body):
        boundary = re.escape(b"\r\n" + body.partition(b"\r\n")[0])
        metadata, content = re.findall(rb"\r\n\r\n(.*?)" + boundary, body, re.DOTALL)
        name = json.loads(metadata)["name"]
        if query.get("ifGenerationMatch") == "0" and name in self.objects:
            return _json(412, {})
        self.objects[name] = str(next(self._generations)), content
        return _json(self.upload_status, {"name": name, "generation": self.objects[name][0]})

    def _object(self, method, name, query):
        if name not in self.objects:
            return _json(404, {})
        generation, content = self.objects[name]
        if method == "GET":
            return 200, content, {"X-Goog-Generation": generation}
        if query.get("ifGenerationMatch", generation) != generation:
            return _json(412, {})
        self.unconditional_deletions += "ifGenerationMatch" not in query
        del self.objects[name]
        return 204, b"", {}


def _json(status, document):
    content = document if status == 200 else {"error": {"code": status, "message": "As scripted."}}
    return status, json.dumps(content).encode(), {"Content-Type": "application/json"}


@contextmanager
def google_stub():
    with GoogleStub() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def point_function_at(function, *, jobs_host, storage_url):
    """Give the function's module the real clients, with no credentials, on loopback."""
    from google.cloud.run_v2 import JobsClient
    from google.cloud.run_v2.services.jobs.transports import JobsRestTransport
    from google.cloud.storage import Client

    nobody = AnonymousCredentials()
    transport = JobsRestTransport(host=jobs_host, url_scheme="http", credentials=nobody)
    jobs = JobsClient(transport=transport)
    storage = Client("test", nobody, client_options={"api_endpoint": storage_url})
    function._jobs_client, function._storage_client = lambda: jobs, lambda: storage
