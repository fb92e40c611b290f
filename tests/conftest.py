import pytest
from hypothesis import HealthCheck, settings

from cribbage.site.page import build_site
from tests.browsers import NEEDS

# The same examples on every run, and no clock: a busy machine is not a failure.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--browser", choices=NEEDS, default="chromium", help="the others run the every_browser tests only")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--browser") != "chromium":
        config.hook.pytest_deselected(items=[item for item in items if not item.get_closest_marker("every_browser")])
        items[:] = [item for item in items if item.get_closest_marker("every_browser")]


@pytest.fixture(scope="session")
def site():
    """The built site: its files' bytes by path."""
    return build_site()
