"""A name in a list that is sorted by surname."""


def surname_first(shown: str, given: str, surname: str) -> str:
    """Whatever is `shown` around the name stays, such as a namesake's club."""
    return shown.replace(f"{given} {surname}", f"{surname}, {given}", 1) if given else shown
