"""Preferences, rule sets, and a tournament's settings as they are stored."""

from pydantic import TypeAdapter
from sqlmodel import Session

from referee.archive import rows
from referee.archive.tables import PreferenceRow, RuleSetRow
from referee.game.rule_headers import read_rules, write_rules
from referee.game.rules import RuleSet
from referee.tournament.settings import Settings

_SETTINGS = TypeAdapter(Settings)


def preference(session: Session, key: str) -> str:
    row = rows.first(session, PreferenceRow, key=key)
    return str(row.value) if row else ""


def put_preference(session: Session, key: str, value: str) -> None:
    rows.put(session, PreferenceRow, {"key": key}, value=value)


def rule_set_id(session: Session, rules: RuleSet) -> int:
    headers = write_rules(rules)
    read_rules(headers)  # What could not be read back is refused before it is stored.
    return rows.put(session, RuleSetRow, {"headers": headers}).id


def settings_text(settings: Settings) -> str:
    return _SETTINGS.dump_json(settings).decode()


def read_settings(text: str) -> Settings:
    """A setting that is newer than the text has its default."""
    settings = _SETTINGS.validate_json(text, strict=True)
    settings.policy.check_settings(settings)
    return settings
