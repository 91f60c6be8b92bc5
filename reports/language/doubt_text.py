"""What does not add up in a game's tiles, in words."""

from lexicon.alphabet import Script, spell
from referee.game.doubts import Doubt, TileWarning
from reports.language import N_, _

DOUBTS = {
    Doubt.NOT_ON_RACK: N_("Not on the rack: {tiles}."),
    Doubt.RACK_TOO_LARGE: N_("More tiles than a rack holds: {tiles}."),
    Doubt.KEPT_TILES_MISSING: N_("Kept from the last rack, but missing now: {tiles}."),
    Doubt.MORE_THAN_THE_SET: N_("More than the set should have of: {tiles}."),
    Doubt.LEFTOVERS_DIFFER: N_("By the last rack, the leftovers should be: {tiles}."),
}


def explain_warning(warning: TileWarning, script: Script = Script.LATIN) -> str:
    tiles = " ".join(spell([tile], script) for tile in warning.tiles)
    return _(DOUBTS[warning.doubt]).format(tiles=tiles or "–")
