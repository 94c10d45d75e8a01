"""The scripts that hand the site's list of dailies to the browser. All others are the same on every site."""

import json
from collections.abc import Sequence

from generator.bake.listing import Listing


def daily_scripts(listings: Sequence[Listing]) -> dict[str, bytes]:
    """`dailies.js`, for the pages that deal with them all, and an entry for each daily's own page."""
    games = {listing.game: f"game{number}" for number, listing in enumerate(listings)}
    imports = "".join(
        f'import {{ rulesFor as {name} }} from "./{game}/game.js";\n' for game, name in games.items()
    )
    dailies = ",".join(f"{games[listing.game]}({_daily(listing)})" for listing in listings)
    scripts = {"js/dailies.js": f"{imports}export const DAILIES = [{dailies}];\n"}
    for listing in listings:
        scripts[f"js/pages/{listing.id}.js"] = (
            'import { GameController } from "../play/controller.js";\n'
            f'import {{ rulesFor }} from "../{listing.game}/game.js";\n'
            f'import {{ makeView }} from "../{listing.game}/view.js";\n'
            f"new GameController(rulesFor({_daily(listing)}), makeView).start();\n"
        )
    return {name: script.encode() for name, script in scripts.items()}


def _daily(listing: Listing) -> str:
    """The `Daily` of games.js."""
    schedule = listing.schedule
    eras = [("", schedule.weekdays), *schedule.changes]
    return json.dumps(
        {
            "id": listing.id,
            "game": listing.game,
            "name": listing.name,
            "practiceName": listing.practice,
            "mode": listing.mode.for_browser(),
            "launch": schedule.launch and str(schedule.first),
            "schedule": [{"from": str(start), "weekdays": sorted(weekdays)} for start, weekdays in eras],
        },
        separators=(",", ":"),
    )
