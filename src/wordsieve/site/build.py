"""The site's files. All but a few are named for their content, so builds never mix."""

import hashlib
import json
import re
from pathlib import Path

from wordsieve import clock
from wordsieve.errors import WordsieveError
from wordsieve.files import write_whole
from wordsieve.routes import ROUTES
from wordsieve.site import daily, packs, parts, patches, runtime
from wordsieve.site.icons import icon
from wordsieve.site.parts import Files

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
_HERE = Path(__file__).parent
_INVENTORY = "wordsieve-site.txt"
_TOLERATED = {".git", ".DS_Store", "CNAME"}


def build(folder: Path) -> Files:
    """Write the site in a new or empty folder, or over an earlier build."""
    earlier = _earlier_build(folder)
    parts.check_tools()
    files = site_files()
    folder.mkdir(parents=True, exist_ok=True)
    # Whenever a build is cut short, the next still knows every file as its own.
    write_whole(folder / _INVENTORY, "\n".join(sorted({*earlier, *files})))
    parts.write_files(files, folder)
    for name in earlier - files.keys():
        (folder / name).unlink()
    for path in sorted(folder.glob("*-*/**"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    write_whole(folder / _INVENTORY, "\n".join(sorted(files)))
    return files


def _earlier_build(folder: Path) -> set[str]:
    if folder.exists() and not folder.is_dir():
        raise WordsieveError(f"{folder} is a file. Give a new or empty folder.")
    paths = (path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir())
    found = {path.as_posix() for path in paths if path.parts[0] not in _TOLERATED}
    ours = (
        (folder / _INVENTORY).read_text("utf-8", "replace").split() if _INVENTORY in found else []
    )
    if others := sorted(found - {_INVENTORY, *ours}):
        raise WordsieveError(
            f"{folder} holds other files, such as {others[0]}. Give a new or empty folder."
        )
    return found - {_INVENTORY}


def site_files() -> Files:
    """Every file of the site, in an order that leaves the entry points for last."""
    page = runtime.files_in(runtime.PACKAGE / "web" / "static")
    index = page.pop("index.html").decode()
    del page["docs.html"], page["js/docs.js"]
    page |= {f"icon-{size}.png": icon(page["icon.svg"], size) for size in (180, 192, 512)}
    static, files = _in_folder("static", page)

    pyodide = patches.patched(parts.pyodide())
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    kept = {name: pyodide[name] for name in names}
    # Some hosts know no .mjs, and a browser runs no module of an unknown type.
    python, engine = _in_folder("pyodide", {n.replace(".mjs", ".js"): c for n, c in kept.items()})
    urls = {"wasm": f"{python}/pyodide.asm.wasm"}
    for name, content in packs.packs().items():
        urls[name] = f"packs/{name}-{_digest(content)[:12]}.pack"
        engine[urls[name]] = content
    files |= engine | {"manifest.webmanifest": _manifest(static), "licences.txt": _licences()}

    hashes = {name: _digest(content) for name, content in files.items()}
    build = _digest(json.dumps(hashes).encode())[:12]
    ready = f"ready-{build}.json"
    at_start = ("wasm", *packs.AT_START)
    settings = {
        "build": build,
        "pyodide": python,
        "downloads": {
            name: {"url": url, "size": len(files[url]), "sha256": hashes[url]}
            for name, url in urls.items()
        },
        "atStart": at_start,
        "ready": ready,
        "routes": [[route.method, route.path, route.effort.name] for route in ROUTES],
    }
    index = _index(index, static, page, settings)
    late = [url for name, url in urls.items() if name not in at_start]
    worker = json.dumps(
        {"files": hashes, "index": index, "ready": ready, "late": late, "policy": POLICY}
    )
    history = json.dumps(daily.past_answers(clock.now())).encode()
    return files | {
        ".nojekyll": b"",
        "history.json": history,
        ready: daily.ready_replies(history),
        "index.html": index.encode(),
        "sw.js": f"const BUILD = {worker};\n\n".encode() + (_HERE / "sw.js").read_bytes(),
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _in_folder(stem: str, files: Files) -> tuple[str, Files]:
    digest = _digest(json.dumps({name: _digest(data) for name, data in files.items()}).encode())
    folder = f"{stem}-{digest[:12]}"
    return folder, {f"{folder}/{name}": content for name, content in files.items()}


def _index(html: str, static: str, page: Files, settings: object) -> str:
    modules = [n for n, text in page.items() if n.endswith(".js") and b"\nexport " in text]
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />',
        '<link rel="manifest" href="manifest.webmanifest" />',
        '<link rel="apple-touch-icon" href="static/icon-180.png" />',
        '<link rel="stylesheet" href="static/css/site.css" />',
        f'<script type="application/json" id="site">{json.dumps(settings)}</script>',
        '<script src="static/js/site/support.js"></script>',
        '<script type="module" src="static/js/site/start.js"></script>',
        *(f'<link rel="modulepreload" href="static/{n}" />' for n in modules if "worker/" not in n),
    ]
    html = html.replace("<title>", "\n    ".join([*head, "<title>"]))
    return html.replace('"static/', f'"{static}/')


def _manifest(static: str) -> bytes:
    icons = [
        {"src": f"{static}/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
        for n in (192, 512)
        for use in ("any", "maskable")
    ]
    shared = {"text": "text", "files": [{"name": "file", "accept": ["image/*", "text/plain"]}]}
    manifest = {
        "name": "wordsieve",
        "description": "Play, solve and review Wordle, on your device.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f5f1e8",
        "theme_color": "#f5f1e8",
        "icons": icons,
        "share_target": {
            "action": "share",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": shared,
        },
    }
    return json.dumps(manifest, indent=1).encode()


def _licences() -> bytes:
    files = runtime.files_in(runtime.PACKAGE, "wordsieve/") | parts.wheels()
    notices = (name for name in files if re.search(r"/(NOTICE|LICEN[CS]E|COPYING)|_LICENSE", name))
    return b"\n\n".join(f"{'=' * 20} {name}\n\n".encode() + files[name] for name in notices)
