"""Where the game is running: the facts that the page sends with its first event."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Site:
    """What the site's owner chose when building it."""

    release: str = ""
    title: str = ""  # empty for the game's own name
    logo: str = ""  # its address
    public_url: str = ""
    embedders: list[str] = field(default_factory=list)
    relays: list[str] = field(default_factory=list)
    has_friends: bool = True


@dataclass(frozen=True)
class Browser:
    page: str = ""  # the page's address, without its query and fragment
    languages: list[str] = field(default_factory=list)
    user_agent: str = ""
    is_frame: bool = False
    is_installed: bool = False
    is_ios: bool = False
    is_secure: bool = True
    is_single_file: bool = False
    can_share: bool = False
