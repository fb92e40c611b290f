"""The notices that must travel with the site."""


def notices() -> str:
    return "Licences\n"
