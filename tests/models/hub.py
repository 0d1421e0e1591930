"""The routes of a model hub, for the loopback server."""

import hashlib

REVISION = "a" * 40


def ranged(content):
    def route(request):
        if "Range" not in request.headers:
            return content
        start = int(request.headers["Range"].removeprefix("bytes=").removesuffix("-"))
        return 206, content[start:], {"Content-Range": f"bytes {start}-{len(content) - 1}/{len(content)}"}

    return route


def address(name):
    return f"/maker/tiny/resolve/{REVISION}/{name}"


def publish(hub, storage, files):
    """As the model maker/tiny. The hub serves small files itself, and sends a client to `storage` for the weights."""
    listed = [{"rfilename": name} for name in files]
    hub.routes["/api/models/maker/tiny"] = {"id": "maker/tiny", "sha": REVISION, "siblings": listed}
    for name, content in files.items():
        headers = {"X-Repo-Commit": REVISION}
        if name == "model.safetensors":
            headers["X-Linked-Etag"] = f'"{hashlib.sha256(content).hexdigest()}"'
            headers["X-Linked-Size"] = str(len(content))
            headers["Location"] = f"{storage.url}/blob"
            hub.routes[address(name)] = 302, "", headers
            storage.routes["/blob"] = ranged(content)
        else:
            hub.routes[address(name)] = 200, content, headers | {"ETag": f'"{hashlib.sha1(content).hexdigest()}"'}
