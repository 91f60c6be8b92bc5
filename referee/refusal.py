"""Why the program will not do something. The words for people are added at the edge."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from typing import Any


class Code(StrEnum):
    # Notation
    BAD_EVENT = auto()
    BAD_SEAT = auto()
    BAD_SQUARE = auto()
    BAD_WORD = auto()
    BAD_CLOCK = auto()
    BAD_OPTION = auto()
    BAD_HEADER = auto()
    UNKNOWN_HEADER = auto()
    REPEATED_HEADER = auto()
    LATE_HEADER = auto()
    MISSING_VALUES = auto()
    FOREIGN_LETTER = auto()
    POINTS_NEEDED = auto()
    # Impossible moves
    OFF_BOARD = auto()
    THROUGH_BLACK_TILE = auto()
    LETTER_CONFLICT = auto()
    NO_ROOM_FOR_BLACK_TILE = auto()
    WORD_GOES_ON = auto()
    NO_NEW_TILE = auto()
    TOO_MANY_TILES = auto()
    NO_JOKER_TO_CAPTURE = auto()
    JOKER_OVER_LETTER = auto()
    OUT_OF_TURN = auto()
    NO_WORD_TO_CHALLENGE = auto()
    WORD_NOT_OPEN = auto()
    GAME_OVER = auto()
    EARLY_LEFTOVER = auto()
    REPEATED_LEFTOVER = auto()
    BOARD_LEFT = auto()
    # Irregular moves, which the referee can let stand
    MISSES_START = auto()
    NO_CROSSING = auto()
    TOO_SHORT = auto()
    SIDE_CONTACT = auto()
    SECOND_EXCHANGE = auto()
    LATE_CAPTURE = auto()
    OWN_JOKER = auto()
    # Fields
    NOT_A_NUMBER = auto()
    OUT_OF_RANGE = auto()
    NAME_NEEDED = auto()
    TEXT_TOO_LONG = auto()
    BAD_DATE = auto()
    BAD_OUTCOME = auto()
    SCORES_NEEDED = auto()
    WORD_NEEDED = auto()
    JOKER_UNREAD = auto()
    REASON_NEEDED = auto()
    # Tournaments
    NO_TOURNAMENT = auto()
    NO_SUCH_TOURNAMENT = auto()
    NO_SUCH_PLAYER = auto()
    NO_SUCH_ROUND = auto()
    NO_SUCH_TABLE = auto()
    NO_SUCH_GAME = auto()
    NO_SUCH_REPORT = auto()
    ROUNDS_NEEDED = auto()
    ALREADY_WITHDRAWN = auto()
    PLAYER_HAS_GAMES = auto()
    TOO_FEW_PLAYERS = auto()
    RESULTS_MISSING = auto()
    ALL_ROUNDS_PAIRED = auto()
    NOTHING_PAIRED = auto()
    ROUND_ALREADY_PAIRED = auto()
    HAS_THE_BYE = auto()
    EXTRA_CELL = auto()
    PROPOSAL_STALE = auto()
    NOT_ONE_PERSON = auto()
    MATCHED_TWICE = auto()
    LOCKED = auto()
    NO_SUCH_CATEGORY = auto()
    NOT_AN_IMAGE = auto()
    PICTURE_TOO_LARGE = auto()
    FEWER_ROUNDS_THAN_PAIRED = auto()
    SYSTEM_FIXED = auto()
    ROUND_ROBIN_CLOSED = auto()
    GAME_NOT_OVER = auto()
    STARTER_FIXED = auto()
    RULING_IN_THE_WAY = auto()
    NOTHING_TO_UNDO = auto()
    UNDO_BLOCKED = auto()
    STALE = auto()
    PAIRED_SINCE = auto()
    UNUSUAL_SCORE = auto()
    STEP_IS_FINAL = auto()
    NO_STEP_TO_UNDO = auto()
    NO_STEP_TO_REDO = auto()
    NO_SUCH_MOVE = auto()
    TOO_MANY_MOVES = auto()
    FLAG_DOWN = auto()
    RESULTS_PROVISIONAL = auto()
    ENTERED_IN_FINISHED = auto()
    WORD_REPLACED = auto()
    RULINGS_LOSE_THE_GAME = auto()
    NO_CLOCK_RUNNING = auto()
    NO_SUCH_SEAT = auto()
    HALL_PAUSED = auto()
    CHALLENGE_WAITING = auto()
    TABLE_HELD = auto()
    CLOCKS_NOT_STARTED = auto()
    FREE_GAME = auto()
    SCHEDULE_FIXED = auto()
    BRACKET_NEEDS = auto()
    MATCH_OF_TWO = auto()
    FIELD_CLOSED = auto()
    NO_ABSENCE = auto()
    MATCHES_FIXED = auto()
    TEAM_NEEDED = auto()
    TWO_TEAMS = auto()
    TEAM_MATES = auto()
    TEAMS_FIXED = auto()
    CANNOT_KEEP_APART = auto()
    DRAWN_TWICE = auto()
    NOT_A_PAIR = auto()
    UNKNOWN_NAME = auto()
    SEVERAL_NAMED = auto()
    LEAGUE_BEGUN = auto()
    STILL_TO_MEET = auto()
    NOT_A_LEAGUE = auto()
    ALREADY_PLAYED = auto()
    TABLE_OCCUPIED = auto()
    NOT_TIED = auto()
    WHY_NEEDED = auto()
    EXPELLED = auto()
    NO_BRACKET = auto()
    NO_TEAMS = auto()
    # Events
    IN_TWO_GROUPS = auto()
    TABLE_IN_USE = auto()
    TOO_MANY_QUALIFIERS = auto()
    TOO_FEW_QUALIFIERS = auto()
    TOP_NEEDED = auto()
    STAGE_NOT_OVER = auto()
    TIED_AT_THE_CUT = auto()
    OTHER_EVENT = auto()
    GROUP_BEGUN = auto()
    GROUP_NEEDED = auto()
    GROUP_TOO_SMALL = auto()
    ONLY_GROUP = auto()
    FIELD_NOT_TAKEN = auto()
    NO_SOURCES = auto()
    NOT_IN_SYSTEM = auto()
    THE_EVENTS_OWN = auto()
    ENDS_BEFORE_START = auto()
    BEFORE_THE_EVENT = auto()
    TOO_FAR_AHEAD = auto()
    PLAYED_IN_FUTURE = auto()
    ALREADY_IN_GROUP = auto()
    # Phones
    NO_SUCH_KEY = auto()
    NO_SUCH_CODE = auto()
    NOT_CLAIMED = auto()
    TABLE_CLAIMED = auto()
    NOT_ALLOWED = auto()
    OTHER_GAME = auto()
    GAME_CLOSED = auto()
    REFEREE_ONLY = auto()
    TIME_ADDED = auto()
    TABLE_TAKEN = auto()
    RECORD_CHANGED = auto()
    TOO_LATE_TO_TAKE_BACK = auto()
    TOTALS_DIFFER = auto()
    CLOCK_ON_PHONE = auto()
    PHONE_OUT_OF_REACH = auto()
    BAD_REQUEST = auto()
    REQUEST_TOO_LARGE = auto()
    TOO_MANY_REQUESTS = auto()
    TOO_MANY_STEPS = auto()
    STEP_FAILED = auto()
    WRONG_HOST = auto()
    PORT_IN_USE = auto()
    ADDRESS_GONE = auto()
    CANNOT_LISTEN = auto()
    PHONES_NOT_SET_UP = auto()
    # Files
    FILE_MISSING = auto()
    FILE_UNREADABLE = auto()
    FILE_UNWRITABLE = auto()
    FILE_TOO_LARGE = auto()
    FILE_EMPTY = auto()
    TOO_MANY_ROWS = auto()
    LINE_TOO_LONG = auto()
    NOT_TEXT = auto()
    BAD_WORKBOOK = auto()
    BAD_QUOTES = auto()
    UNKNOWN_FORMAT = auto()
    COLUMN_MISSING = auto()
    UNCLEAR_COLUMNS = auto()
    LOST_LETTERS = auto()
    NO_WORDS = auto()
    FEW_WORDS = auto()
    PLAYERS_NOT_WORDS = auto()
    DOCUMENT_NOT_WORDS = auto()
    PICTURE_NOT_WORDS = auto()
    PROGRAM_NOT_WORDS = auto()
    PACKED_FILE = auto()
    COMPANION_MISSING = auto()
    DICTIONARY_DAMAGED = auto()
    TOO_MANY_ENTRIES = auto()
    WRONG_FILE = auto()
    NEWER_FILE = auto()
    DAMAGED_FILE = auto()
    REPEATED_RESULT = auto()
    BAD_GCG_LINE = auto()
    UNKNOWN_NICK = auto()
    NOTHING_TO_PLAY_THROUGH = auto()
    NOT_FOR_GCG = auto()
    ONLY_KVIZOVKA = auto()
    OTHER_SEATS = auto()
    BAD_PLAYER_LINE = auto()
    OPPONENTS_DISAGREE = auto()
    ONE_SCORE_ONLY = auto()
    # The archive
    NOT_AN_ARCHIVE = auto()
    NEWER_ARCHIVE = auto()
    ARCHIVE_BUSY = auto()
    ALREADY_OPEN = auto()
    ARCHIVE_DAMAGED = auto()
    ARCHIVE_GONE = auto()
    ARCHIVE_READ_ONLY = auto()
    DISK_FULL = auto()
    NO_BACKUP = auto()
    NO_SECOND_BACKUP = auto()
    NO_BACKUP_TO_UPGRADE = auto()
    ARCHIVE_MISSING = auto()
    ARCHIVE_FAILED = auto()


# The disk is at fault, not the step.
ARCHIVE_TROUBLES = (Code.ARCHIVE_BUSY, Code.ARCHIVE_GONE, Code.ARCHIVE_READ_ONLY, Code.DISK_FULL)


class Refusal(Exception):
    """Nothing was changed. `file` and `line` give the place, where there is one."""

    def __init__(self, code: Code, **details: object) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details
        self.file: str | None = None
        self.line: int | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        # It crosses from a worker process with its details and place.
        return type(self), (self.code,), self.__dict__


class Irregular(Refusal):
    """A move that breaks a rule but can lie on the board, if the referee lets it stand."""


class NeedsConsent(Refusal):
    """It can be done, once the referee has been asked."""


@contextmanager
def at(*, file: object = None, line: int | None = None) -> Iterator[None]:
    """Give the place to any refusal inside that has none yet."""
    try:
        yield
    except Refusal as refusal:
        if refusal.file is None and file is not None:
            refusal.file = str(file)
        if refusal.line is None:
            refusal.line = line
        raise
