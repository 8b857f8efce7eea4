import pytest
from hypothesis import HealthCheck, settings

from helpers import CONTENT, build, module_of

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEPRESS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def cosr(tmp_path_factory):
    return module_of(CONTENT / "cosr", tmp_path_factory.mktemp("cosr"))


@pytest.fixture(scope="session")
def graft(tmp_path_factory):
    return module_of(CONTENT / "graft", tmp_path_factory.mktemp("graft"))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Both games in full, built once: COSR on Letter and the graft on A4."""
    out = tmp_path_factory.mktemp("built")
    build(CONTENT / "cosr", out)
    build(CONTENT / "graft", out, "--paper", "a4")
    return out


@pytest.fixture(scope="module")
def browser():
    import shutil

    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield (opened := playwright.chromium.launch(executable_path=chromium))
        opened.close()
