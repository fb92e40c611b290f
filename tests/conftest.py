import pytest
from hypothesis import HealthCheck, settings

from cribbage.site.export import get_parts
from cribbage.site.owner import Owner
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
def parts():
    return get_parts()


@pytest.fixture(scope="session")
def site_with(parts):
    """Makes the site with an owner's choices: its files' bytes by path."""
    from cribbage.site.release import make_release

    return lambda **choices: make_release(parts, Owner(**choices))


@pytest.fixture(scope="session")
def site(site_with):
    return site_with()
