import tomllib

from cribbage.site.tools import ROOT


def test_the_package_and_the_site_carry_the_project_s_licence(site):
    licence = (ROOT / "LICENSE").read_text("utf-8")
    assert licence.startswith("MIT License") and "the Cribbage contributors" in licence
    assert tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"] == "MIT"
    notices = site["licences.txt"].decode()
    assert licence.strip() in notices
    assert "stackframe and error-stack-parser" in notices
