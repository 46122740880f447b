"""Qdrant's own local engine behind the few REST routes that CPIR uses. For tests only.

Request bodies are validated by the client's models, which are generated from the server's OpenAPI
description. Prints its URL when it is listening, and stops when the process whose id it is given ends.
"""

import json
import os
import re
import sys
import threading
import time
import warnings
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from pydantic import ValidationError
from qdrant_client import models
from qdrant_client.local.qdrant_local import QdrantLocal

warnings.simplefilter("ignore")  # The engine warns that it has no use for payload indexes.
engine = QdrantLocal(":memory:")
one_at_a_time = threading.Lock()


def create(body, name):
    config = models.CreateCollection(**body)
    return engine.create_collection(name, config.vectors, config.sparse_vectors)


def index(body, name):
    field = models.CreateFieldIndex(**body)
    return engine.create_payload_index(name, field.field_name, field.field_schema)


ROUTES = {
    "GET /aliases": lambda _: engine.get_aliases(),
    "GET /collections": lambda _: engine.get_collections(),
    "POST /collections/aliases": lambda body: engine.update_collection_aliases(
        models.ChangeAliasesOperation(**body).actions
    ),
    "PUT /collections/([^/]+)": create,
    "DELETE /collections/([^/]+)": lambda _, name: engine.delete_collection(name),
    "PUT /collections/([^/]+)/index": index,
    "PUT /collections/([^/]+)/points": lambda body, name: engine.upsert(name, models.PointsList(**body).points),
    "POST /collections/([^/]+)/points/query/batch": lambda body, name: engine.query_batch_points(
        name, models.QueryRequestBatch(**body).searches
    ),
}


def answer(request, body):
    if request == "GET /":
        return 200, engine.info()
    for pattern, route in ROUTES.items():
        if match := re.fullmatch(pattern, request):
            try:
                with one_at_a_time:
                    return 200, {"result": route(body, *match.groups()), "status": "ok", "time": 0}
            except ValidationError as error:
                return 422, {"status": {"error": str(error)}}
            except ValueError as error:
                return 404 if "not found" in str(error) else 400, {"status": {"error": str(error)}}
    return 501, {"status": {"error": f"The test front has no route for {request}"}}


class Front(BaseHTTPRequestHandler):
    def serve(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        status, reply = answer(f"{self.command} {unquote(urlsplit(self.path).path)}", json.loads(body or "{}"))
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply, default=lambda model: model.model_dump(mode="json")).encode())

    do_GET = do_POST = do_PUT = do_DELETE = serve

    def log_message(self, *_):
        pass


ThreadingHTTPServer.request_queue_size = 128
server = ThreadingHTTPServer(("127.0.0.1", 0), Front)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
threading.Thread(target=server.serve_forever, daemon=True).start()
with suppress(ProcessLookupError):
    while True:
        os.kill(int(sys.argv[1]), 0)  # Signal 0 only asks whether the process exists.
        time.sleep(1)
