"""Write the static site, for any web host."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cribbage.site.export import (
    get_site,
    refuse_to_overwrite,
    with_embedders,
    with_relays,
    with_storage_name,
    without_friends,
    write_site,
    write_whole,
)
from cribbage.site.single_file import single_file


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR", help="the folder (default dist)")
    parser.add_argument("--single-file", action="store_true", help="write DIR/cribbage.html, which plays from disk")
    parser.add_argument(
        "--storage-name", metavar="NAME", help="keep players' saves under NAME, so that they survive a change of folder"
    )
    parser.add_argument(
        "--embedder", action="append", metavar="ORIGIN", help="a site that may be told players' names; may be repeated"
    )
    friends = parser.add_mutually_exclusive_group()
    friends.add_argument("--relay", action="append", metavar="URL", help="a relay for friends' games; may be repeated")
    friends.add_argument("--no-friends", action="store_true", help="leave out playing a friend on another device")


def run(args: Namespace) -> None:
    args.out.mkdir(parents=True, exist_ok=True)
    site = get_site()
    if args.storage_name is not None:
        site = with_storage_name(site, args.storage_name)
    if args.embedder:
        site = with_embedders(site, args.embedder)
    if args.relay:
        site = with_relays(site, args.relay)
    if args.no_friends:
        site = without_friends(site)
    if args.single_file:
        target, page = args.out / "cribbage.html", single_file(site)
        refuse_to_overwrite(target, page)
        write_whole(target, page)
        print(f"Wrote {target} ({len(page) / 1e6:.1f} MB)")
    else:
        write_site(site, args.out)
        print(f"Wrote {args.out} ({len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB)")
