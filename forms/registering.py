"""What a registration did, in words."""

from referee.desk.registration import Registered
from reports.language import _


def registered_text(done: Registered) -> str:
    text = _("Players added: {count}.").format(count=len(done.added))
    if done.already:
        text += " " + _("Already in the field: {count}.").format(count=len(done.already))
    return text


def alike_warnings(done: Registered) -> list[str]:
    text = _("{new} may be the same person as {old}, who is already registered.")
    return [text.format(new=new.name, old=old.name) for new, old in done.alike]
