"""Attribute a folder's texts through the JSON API. Usage: attribute.py ADDRESS FOLDER

ADDRESS is the line that `stylopress serve` prints. FOLDER has known/AUTHOR/*.txt and unknown/*.txt.
"""
import json
import sys
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

server, token = sys.argv[1].split("/?token=")
folder = Path(sys.argv[2])
direct = build_opener(ProxyHandler({}))  # The texts must not go through a proxy.


def call(method: str, path: str, body: Any = None) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    request = Request(f"{server}/api/{path}", body and json.dumps(body).encode(), headers, method=method)
    try:
        with direct.open(request) as response:
            return json.loads(response.read() or "null")
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["error"])


known = [{"author": file.parent.name, "text": file.read_text("utf-8")} for file in sorted(folder.glob("known/*/*.txt"))]
unknown = [{"id": file.name, "text": file.read_text("utf-8")} for file in sorted(folder.glob("unknown/*.txt"))]

for verdict in call("POST", "attribute", {"known": known, "unknown": unknown})["results"]:
    print(verdict["document"], verdict["author"] or verdict["outcome"], f"{verdict.get('probability', float('nan')):.2f}")

# For many queries, have the candidates learnt once.
kept = "candidates/" + call("POST", "candidates", {"known": known, "options": {"closed-set": True}})["id"]
verdict = call("POST", f"{kept}/attribute", {"unknown": unknown[:1]})["results"][0]
print("Asked again:", verdict["document"], verdict["author"])
call("DELETE", kept)
