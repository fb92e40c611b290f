"""Write the static site, for any web host."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cribbage.friend.invitation import read_relays
from cribbage.site.colours import read_colour
from cribbage.site.export import get_site, refuse_to_overwrite, write_site, write_whole
from cribbage.site.logo import read_logo
from cribbage.site.owner import Owner, read_embedder, read_public_url, read_storage_name, read_title
from cribbage.site.single_file import single_file


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("dist"), metavar="DIR", help="the folder (default dist)")
    add("--single-file", action="store_true", help="write DIR/cribbage.html, which plays from disk")
    add("--title", metavar="TEXT", help="the game's name on this site")
    add("--accent", metavar="COLOUR", help="for the main buttons, links and the board, such as '#b22222' or navy")
    add("--logo", type=Path, metavar="FILE", help="a PNG, JPEG, GIF, WebP or SVG picture of up to 1 MB")
    add("--public-url", metavar="URL", help="where shared links lead, if not to the page's own address")
    add("--embedder", action="append", default=[], metavar="ORIGIN", help="may be told players' names; repeatable")
    add("--storage-name", metavar="NAME", help="keep saves under NAME, so that they survive a change of folder")
    friends = parser.add_mutually_exclusive_group()
    friends.add_argument("--relay", action="append", metavar="URL", help="a relay for friends' games; may be repeated")
    friends.add_argument("--no-friends", action="store_true", help="leave out playing a friend on another device")


def _read_owner(args: Namespace) -> Owner:
    return Owner(
        title="" if args.title is None else read_title(args.title),
        accent="" if args.accent is None else read_colour(args.accent),
        logo=args.logo and read_logo(args.logo),
        public_url="" if args.public_url is None else read_public_url(args.public_url),
        embedders=tuple(map(read_embedder, args.embedder)),
        relays=tuple(read_relays(args.relay)) if args.relay else (),
        has_friends=not args.no_friends,
        storage_name="" if args.storage_name is None else read_storage_name(args.storage_name),
    )


def run(args: Namespace) -> None:
    owner = _read_owner(args)
    args.out.mkdir(parents=True, exist_ok=True)
    site = get_site(owner)
    if args.single_file:
        target, page = args.out / "cribbage.html", single_file(site)
        refuse_to_overwrite(target, page)
        write_whole(target, page)
        print(f"Wrote {target} ({len(page) / 1e6:.1f} MB)")
    else:
        write_site(site, args.out)
        print(f"Wrote {args.out} ({len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB)")
