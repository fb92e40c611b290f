"""Where a reviewed game's cards came from, and how to check it."""

import shlex

import htpy as h

from cribbage.app.table.fair_deals import same_deals_link, seed_proof
from cribbage.app.widgets.cards import chips
from cribbage.words import t

from .reviewed import Reviewed


def fair_deals(reviewed: Reviewed) -> h.Node:
    save, deals = reviewed.save, reviewed.save.game.deals
    starters = h.p(data_starters=True)[
        t("Starters"), " ", [[chips([deal.starter]), " "] for deal in deals if deal.starter]
    ]
    if save.seed is None:
        return [h.p[t("This game was not dealt from a seed that can be shown.")], starters]
    proof = [seed_proof(save, is_over=True), starters]
    if save.preset_deals:
        return proof
    # A seed may come from anybody's link, so a command that holds it must not let it run as one.
    seed, variant = shlex.quote(save.seed), save.game.rules.variant.name
    options = f"--deals {len(deals)}" + f" --variant {variant}" * (variant != "six-card")
    if is_from_position := "position" in save.marks:
        cards = t("This command lists the seed's hands and starters. From the second deal on, they are this game's.")
    else:
        cards = t(
            "Open the link and play differently: the same hands and starters come. Or list them with this command."
        )
    return [
        proof,
        not is_from_position and same_deals_link(reviewed.app, save),
        h.h3[t("How to check")],
        h.p[
            t("This command must answer with the fingerprint."),
            h.code(".proof", lang="en")[f"printf %s {seed} | sha256sum"],
        ],
        h.p[cards, h.code(".proof", lang="en", data_command=True)[f"cribbage deals {options} -- {seed}"]],
    ]
