"""A wheel and a git URL, each installed outside the checkout. The libraries are lent, so nothing is downloaded."""

import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.install.checkout import ROOT, copy_checkout
from tests.support.typed import PHOTOSAPHARI, ZANIMATCH, TypedHost

pytestmark = pytest.mark.slow

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation")


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    return {path.relative_to(folder).as_posix() for path in paths}


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    """The environment's folder."""
    folder = tmp_path_factory.mktemp(request.param)
    source = copy_checkout(folder / "source")
    if request.param == "git":
        identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
        for step in (["init", "--quiet"], ["add", "."], [*identity, "commit", "--quiet", "--no-verify", "-m", "All"]):
            run("git", *step, cwd=source)
    run(*PIP, "wheel", *OFFLINE, "-w", folder, f"git+{source.as_uri()}" if request.param == "git" else source)
    environment = folder / "environment"
    venv.create(environment, symlinks=True)
    run(*PIP, "--python", environment / "bin/python", "install", *OFFLINE, *folder.glob("*.whl"))
    # A folder named in a .pth file has its own .pth files ignored, so the editable checkout stays out of reach.
    (site_packages(environment) / "lent.pth").write_text(sysconfig.get_path("purelib"))
    source.rename(folder / "gone")
    return environment


def site_packages(environment):
    return next(environment.glob("lib/python*/site-packages"))


def test_every_drawing_page_and_pack_is_installed(installed):
    source = installed.parent / "gone"
    packs = {name for name in files_in(source) if name.startswith(("grammars/", "locales/"))}
    files = files_in(site_packages(installed) / "voice_host")
    assert files == files_in(source / "voice_host") | packs
    assert sum(name.endswith(".svg") for name in files) >= 66
    assert {"storage/settings/template.toml", "locales/en/pack.toml", "screens/page/static/index.html"} <= files


def test_the_checkout_is_not_what_runs(installed):
    code = "from voice_host import resources; print(resources.__file__, resources.locale_folder('en'))"
    shown = subprocess.check_output([installed / "bin/python", "-c", code], cwd=installed, text=True)
    assert shown.count(str(installed)) == 2
    assert f"{ROOT}/voice_host" not in shown


@pytest.mark.parametrize("game", [PHOTOSAPHARI, ZANIMATCH], ids=["photosaphari", "zanimatch"])
def test_a_whole_game_is_played(installed, game):
    with TypedHost.start("--short", *game, command=[installed / "bin/voice-host"], cwd=installed) as host:
        host.play()
        assert host.table.over["winners"]
        assert host.finish() == 0
