"""Installing targets, from a registry on loopback whose packages the tests build."""

import base64
import hashlib
import io
import json
import os
import shutil
import socket
import subprocess
import sys
import tarfile
import threading
import traceback
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tokparity.core.errors import UnavailableError
from tokparity.targets import environments, mirrors
from tokparity.targets.registry import is_installed, resolve
from tokparity.targets.releases import releases_of
from tokparity.targets.shipped import IMPLEMENTATIONS

CODE = "works = True\n"
OVERRIDE = 'override-dependencies = ["kitoken==9.7"]\n'
PIP_SETTINGS = ("extra-index-url", "find-links", "no-index", "proxy")
needs_npm = pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")


def wheel(name, version, requires=""):
    info = f"{name}-{version}.dist-info"
    files = {
        f"{name}.py": CODE,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record, packed = "", io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
            digest = base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest())
            record += f"{path},sha256={digest.decode().rstrip('=')},{len(text)}\n"
        archive.writestr(f"{info}/RECORD", f"{record}{info}/RECORD,,\n")
    return packed.getvalue()


def tarball(top, files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for path, text in files.items():
            member = tarfile.TarInfo(f"{top}/{path}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


def sdist(version, trace):
    """Building it leaves `trace`."""
    name = f"kitoken-{version}-py3-none-any.whl"
    backend = (
        "from pathlib import Path\n"
        f"Path({str(trace)!r}).touch()\n"
        "def build_wheel(folder, *_, **__):\n"
        f"    Path(folder, {name!r}).write_bytes({wheel('kitoken', version)!r})\n"
        f"    return {name!r}\n"
    )
    project = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    return tarball(f"kitoken-{version}", {"pyproject.toml": project, "backend.py": backend})


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith("/down"):
            self.send_error(500)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def registry(tmp_path, monkeypatch):
    """Its URL. pip's `index-url` is its `/simple`, and the machine's settings are out of sight."""
    root = tmp_path / "registry"
    needs = "Requires-Dist: helper\n"
    for path, content in {
        "simple/kitoken/kitoken-9.9-py3-none-any.whl": wheel("kitoken", "9.9", needs),
        "simple/kitoken/kitoken-9.7-py3-none-any.whl": wheel("kitoken", "9.7"),
        "simple/kitoken/kitoken-9.6.tar.gz": sdist("9.6", tmp_path / "built"),
        "simple/helper/helper-1.0-py3-none-any.whl": wheel("helper", "1.0"),
        "other/kitoken/kitoken-9.5-py3-none-any.whl": wheel("kitoken", "9.5"),
    }.items():
        write(root / path, content)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        for name in list(os.environ):
            if name.upper().startswith(("UV_", "PIP_", "NPM_CONFIG_", "TOKPARITY_")):
                monkeypatch.delenv(name)
        for name, value in {
            "TOKPARITY_CACHE": tmp_path / "project/cache",
            "HOME": tmp_path / "home",
            "XDG_CONFIG_HOME": tmp_path / "config",
            "UV_CACHE_DIR": tmp_path / "uv",
            "UV_NO_SYSTEM_CONFIG": 1,
            "UV_HTTP_RETRIES": 0,
            "npm_config_registry": url,
            "npm_config_fetch_retries": 0,
            "npm_config_update_notifier": "false",
            "no_proxy": "*",
        }.items():
            monkeypatch.setenv(name, str(value))
        monkeypatch.setattr(mirrors, "_folders_of_uv", lambda: [tmp_path / "config"])
        # This file overrides the machine's, and the one in `config` overrides it.
        blank = "".join(f"{name} =\n" for name in PIP_SETTINGS)
        own = f"[install]\nindex-url =\n{blank}[global]\nindex-url = {url}/simple\n{blank}"
        write(tmp_path / "home/.pip/pip.conf", own)
        (tmp_path / "project").mkdir()
        monkeypatch.chdir(tmp_path / "project")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield url
        server.shutdown()


def installed(version, notify=print):
    """The version that the target's interpreter finds, once its files have proved whole."""
    code = "import importlib.metadata as m, kitoken; kitoken.works; print(m.version('kitoken'))"
    python = resolve(f"kitoken=={version}", notify).command[0]
    code += "; import helper" if version == "9.9" else ""
    return subprocess.check_output([python, "-IB", "-c", code], text=True).strip()


def test_latest_is_the_newest_release_also_for_a_job_that_starts_later(tmp_path, monkeypatch):
    monkeypatch.setenv("TOKPARITY_LATEST_KITOKEN", "")  # and so it is taken away afterwards
    assert installed("latest") == "9.9"
    newer = tmp_path / "registry/simple/kitoken/kitoken-10.0-py3-none-any.whl"
    write(newer, wheel("kitoken", "10.0"))
    assert releases_of(IMPLEMENTATIONS["kitoken"]) == ("9.6", "9.7", "9.9", "10.0")
    job = "from tokparity.targets.registry import *; print(resolve('kitoken==latest', print))"
    assert "kitoken-9.9-" in subprocess.check_output([sys.executable, "-c", job], text=True)


def test_releases_are_listed_where_uv_installs_from(registry, monkeypatch):
    monkeypatch.setenv("UV_DEFAULT_INDEX", f"{registry}/other")
    assert releases_of(IMPLEMENTATIONS["kitoken"]) == ("9.5",)


def test_latest_is_not_guessed_from_the_indexes_that_are_up(registry, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_INDEX_URL", f"http://me:hush@127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("PIP_EXTRA_INDEX_URL", f"{registry}/other")
        with pytest.raises(UnavailableError, match="Without a network, name a release") as raised:
            resolve("kitoken==latest", print)
    assert "hush" not in str(raised.value)


def test_overlapping_runs_install_once_and_later_ones_start_nothing(start, monkeypatch):
    notices = []
    assert not is_installed("kitoken==9.9")
    with ThreadPoolExecutor() as pool:
        targets = list(pool.map(lambda _: resolve("kitoken==9.9", notices.append), range(3)))
    assert sum(notice.startswith("Installing kitoken 9.9") for notice in notices) == 1
    assert start("kitoken==9.9").handshake.version == "9.9"

    monkeypatch.setattr(subprocess, "run", None)
    assert resolve("kitoken==9.9", pytest.fail) == targets[0]
    assert is_installed("kitoken==9.9")


def test_an_interrupted_installation_is_made_again():
    remains = environments.python_folder("kitoken", "9.9") / "half-written"
    remains.mkdir(parents=True)
    assert installed("9.9") == "9.9"
    assert not remains.exists()


def test_a_failed_installation_leaves_nothing():
    with pytest.raises(UnavailableError, match=r"cannot install kitoken 9\.8"):
        resolve("kitoken==9.8", print)
    assert not environments.python_folder("kitoken", "9.8").exists()


def test_a_cache_that_cannot_be_written_names_the_variable():
    environments.cache_folder().write_text("a file")
    with pytest.raises(UnavailableError, match="Set TOKPARITY_CACHE"):
        resolve("kitoken", print)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("uv.toml", OVERRIDE),
        ("pyproject.toml", f'[project]\nname = "a"\nversion = "1"\n[tool.uv]\n{OVERRIDE}'),
        ("pyproject.toml", f'[tool.uv]\n{OVERRIDE}[tool.uv.workspace]\nmembers = ["*"]\n'),
    ],
)
def test_a_surrounding_project_has_no_say(tmp_path, monkeypatch, name, text):
    write(tmp_path / "project" / name, text)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "project"))
    assert installed("9.9") == "9.9"


@pytest.mark.parametrize("variable", ["UV_OVERRIDE", "UV_CONSTRAINT", "UV_EXCLUDE"])
def test_variables_that_choose_versions_have_no_say(tmp_path, monkeypatch, variable):
    write(tmp_path / "pins.txt", "kitoken==9.7\n")
    monkeypatch.setenv(variable, str(tmp_path / "pins.txt"))
    assert installed("9.9") == "9.9"


def test_another_version_is_never_taken_for_the_one_asked(tmp_path):
    write(tmp_path / "config/uv/uv.toml", OVERRIDE)
    with pytest.raises(UnavailableError, match=r"it has version 9\.7"):
        resolve("kitoken==9.9", print)
    assert not is_installed("kitoken==9.9")


@pytest.mark.parametrize(
    ("where", "setting"),
    [
        ("config/pip/pip.conf", "[global]\r\nindex-url = URL/other\r\n"),
        ("config/pip/pip.conf", "[install]\nextra_index_url =\n  URL/none\n  URL/other\n"),
        ("config/pip/pip.conf", "[global]\nno-index = yes\nfind-links = gone URL/other/kitoken/\n"),
        ("config/pip/pip.conf", "[global]\nquiet = 2\nsite = yes\nindex-url = URL/other\n"),
        ("config/uv/uv.toml", '[[index]]\nurl = "URL/other"\ndefault = true\n'),
        ("config/uv/uv.toml", '[pip]\nindex-url = "URL/other"\n'),
        ("PIP_INDEX_URL", "URL/other"),
        ("PIP_EXTRA_INDEX_URL", "URL/other"),
        ("PIP_FIND_LINKS", "../registry/other/kitoken"),
        ("UV_INDEX_URL", "URL/other"),
        ("UV_INDEX", "URL/other"),
    ],
)
def test_the_users_mirror_is_followed(registry, tmp_path, monkeypatch, where, setting):
    if where.isupper():
        monkeypatch.setenv(where, setting.replace("URL", registry))
    else:
        write(tmp_path / where, setting.replace("URL", registry))
    assert installed("9.5") == "9.5"


@pytest.mark.parametrize("extra", ["other", "down"])
def test_an_extra_index_that_lacks_the_version_or_is_down_does_no_harm(
    registry, monkeypatch, extra
):
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", f"{registry}/{extra}")
    assert installed("9.9") == "9.9"


def test_pips_trust_is_handed_on(tmp_path, monkeypatch):
    write(tmp_path / "named.conf", "[global]\ncert = /ca.pem\ntrusted-host =\n a\n b:8443\n")
    write(tmp_path / "config/pip/pip.conf", "[global]\nclient-cert = /replaced.pem\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "named.conf"))
    variables = mirrors.sources_to_try()[0].variables
    assert (variables["SSL_CERT_FILE"], variables["UV_INSECURE_HOST"]) == ("/ca.pem", "a b:8443")
    assert "SSL_CLIENT_CERT" not in variables


def test_broken_pip_settings_are_named_and_not_quoted(tmp_path):
    write(tmp_path / "config/pip/pip.conf", "password = SECRET\n")
    with pytest.raises(UnavailableError, match=r"pip\.conf") as raised:
        resolve("kitoken==9.9", print)
    assert "SECRET" not in "".join(traceback.format_exception(raised.value))


def test_source_is_built_only_when_allowed(tmp_path, monkeypatch):
    with pytest.raises(UnavailableError, match="TOKPARITY_BUILD_FROM_SOURCE=1"):
        resolve("kitoken==9.6", print)
    assert not (tmp_path / "built").exists()
    monkeypatch.setenv("TOKPARITY_BUILD_FROM_SOURCE", "1")
    assert installed("9.6") == "9.6"
    assert (tmp_path / "built").exists()


@pytest.mark.parametrize("spec", ["kitoken==9.9", pytest.param("tokenizers.js", marks=needs_npm)])
def test_a_failure_shows_no_password(registry, monkeypatch, spec):
    url = registry.replace("//", "//SECRETuser:SECRETword@") + "/down"
    monkeypatch.setenv("PIP_INDEX_URL", f"{url}?key=SECRETkey")
    monkeypatch.setenv("npm_config_registry", url)
    with pytest.raises(UnavailableError, match="/down") as raised:
        resolve(spec, print)
    assert "SECRET" not in str(raised.value)


def remove(folder, pattern):
    paths = list(folder.glob(pattern))
    assert paths
    for path in paths:
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def put_another_version(folder):
    resolve("kitoken==9.7", print)
    shutil.rmtree(folder / "lib")
    shutil.copytree(environments.python_folder("kitoken", "9.7") / "lib", folder / "lib")


def spoil_interpreter(folder):
    remove(folder, "bin/python")
    write(folder / "bin/python", "no program")


DAMAGE = {
    "no module": lambda folder: remove(folder, "**/kitoken.py"),
    "no package": lambda folder: remove(folder, "**/site-packages/kitoken*"),
    "no dependency": lambda folder: remove(folder, "**/site-packages/helper*"),
    "no interpreter": lambda folder: remove(folder, "bin/python"),
    "spoilt interpreter": spoil_interpreter,
    # In place and at the same size. Through a hard link, it reaches uv's cache too.
    "overwritten": lambda folder: next(folder.glob("**/kitoken.py")).write_text("#" * len(CODE)),
    "another version": put_another_version,
}


@pytest.mark.skipif(sys.platform == "win32", reason="names POSIX paths")
@pytest.mark.parametrize("has_empty_mark", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_broken_environment_is_made_again(damage, has_empty_mark):
    resolve("kitoken==9.9", print)
    folder, notices = environments.python_folder("kitoken", "9.9"), []
    DAMAGE[damage](folder)
    if has_empty_mark:
        write(folder / "ready", "")
    assert installed("9.9", notices.append) == "9.9"
    assert len(notices) == 1 and "broken" in notices[0]


@pytest.mark.parametrize("touched", ["ready", "**/kitoken.py"])
def test_a_sound_environment_with_an_empty_mark_or_new_times_is_kept(monkeypatch, touched):
    resolve("kitoken==9.9", print)
    path = next(environments.python_folder("kitoken", "9.9").glob(touched))
    write(path, "") if touched == "ready" else os.utime(path, (1, 1))
    resolve("kitoken==9.9", pytest.fail)
    monkeypatch.setattr(subprocess, "run", None)
    resolve("kitoken==9.9", pytest.fail)


@needs_npm
def test_a_node_package_is_checked_and_mended(registry, tmp_path):
    manifest = {"name": "tiny", "version": "1.0.5"}
    files = {"package.json": json.dumps(manifest), "index.js": "exports.works = true;"}
    write(tmp_path / "registry/tiny.tgz", tarball("package", files))
    release = manifest | {"dist": {"tarball": f"{registry}/tiny.tgz"}}
    write(tmp_path / "registry/tiny", json.dumps({"name": "tiny", "versions": {"1.0.5": release}}))
    write(tmp_path / "project/package.json", '{"workspaces": ["cache/*/*"]}')
    write(tmp_path / "project/.npmrc", "dry-run=true\n")
    with pytest.raises(UnavailableError, match=r"it has version 1\.0\.5"):
        environments.node_environment("tiny", "1.0", print)

    folder = environments.node_environment("tiny", "1.0.5", print)
    code = folder / "node_modules/tiny/index.js"
    for text, has_empty_mark in [("exports.works = 1234;", False), ("", True)]:
        write(code, text)
        if has_empty_mark:
            write(folder / "ready", "")
        environments.node_environment("tiny", "1.0.5", print)
        assert code.read_text() == files["index.js"]
