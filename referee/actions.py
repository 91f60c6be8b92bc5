"""The log's vocabulary: the kinds of action, each with its own policy, and who asks for them."""

import datetime
from dataclasses import dataclass
from enum import Flag, StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, Self

if TYPE_CHECKING:
    from referee.tournament.tournament import EventId


class Policy(Flag):
    # It cannot be undone, nor can Ctrl+Z reach past it.
    FINAL = auto()
    # It is only noted in the log, and Ctrl+Z passes over it.
    NOTE = auto()
    # It concerns the club or the prize-giving, so a finished tournament allows it.
    WHILE_LOCKED = auto()
    BACKED_UP_FIRST = auto()
    # It waits while a challenge holds its table.
    NEEDS_FREE_TABLE = auto()
    # It reaches the games of every tournament.
    WHOLE_HALL = auto()
    # It is no one group's own, though it is made from one.
    WHOLE_EVENT = auto()
    # It follows from the settings, which then cannot be undone from under it.
    ON_SETTINGS = auto()
    # It is among the settings, but no pairing or game depends on it.
    SHAPES_NOTHING = auto()
    # It puts another copy in the event's place, with that copy's own locks.
    REPLACES = auto()


class ActionKind(StrEnum):
    """The values are stored, so none is ever changed."""

    policy: Policy

    def __new__(cls, value: str, *policies: Policy) -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.policy = value, Policy(sum(policy.value for policy in policies))
        return kind

    @property
    def reversible(self) -> bool:
        return not self.policy & (Policy.FINAL | Policy.NOTE)

    CREATE = "create", Policy.FINAL, Policy.WHOLE_EVENT
    IMPORT = "import", Policy.FINAL, Policy.WHILE_LOCKED, Policy.BACKED_UP_FIRST, Policy.WHOLE_EVENT
    UPDATE = "update", Policy.REPLACES, Policy.BACKED_UP_FIRST, Policy.WHOLE_EVENT
    DELETE = "delete", Policy.FINAL, Policy.BACKED_UP_FIRST
    EDIT_TOURNAMENT = "edit_tournament"
    SET_PREFERENCE = "set_preference", Policy.FINAL
    SET_DICTIONARIES = "set_dictionaries", Policy.WHOLE_EVENT
    ADD_GROUP = "add_group", Policy.WHOLE_EVENT
    REMOVE_GROUP = "remove_group", Policy.WHOLE_EVENT
    SPLIT = "split", Policy.WHOLE_EVENT
    MOVE_PLAYERS = "move_players"
    QUALIFY = "qualify"
    KEEP_QUALIFIERS = "keep_qualifiers", Policy.WHILE_LOCKED
    RESCHEDULE = "reschedule"
    KEEP_APART = "keep_apart"
    LET_MEET = "let_meet"
    SETTLE_TIE = "settle_tie"
    UNSETTLE_TIE = "unsettle_tie"
    SET_STATUS = "set_status"
    REGISTER = "register"
    EDIT_PLAYER = "edit_player"
    REMOVE_PLAYER = "remove_player"
    WITHDRAW = "withdraw"
    REINSTATE = "reinstate"
    GRANT_BYE = "grant_bye"
    PAIR = "pair", Policy.BACKED_UP_FIRST
    UNPAIR = "unpair"
    PUBLISH_FIXTURES = "publish_fixtures"
    WITHDRAW_FIXTURES = "withdraw_fixtures"
    KEEP_PAIRING = "keep_pairing", Policy.NOTE
    ADD_TABLE = "add_table"
    CHECK_IN = "check_in"
    MISSED_ROUNDS = "missed_rounds"
    MERGE_PLAYERS = "merge_players", Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    PART_PLAYERS = "part_players", Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    EDIT_MEMBER = "edit_member", Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    LIST_MEMBERS = "list_members", Policy.WHILE_LOCKED, Policy.BACKED_UP_FIRST, Policy.WHOLE_EVENT
    REMOVE_MEMBERS = "remove_members", Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    SEED_BY_RATINGS = "seed_by_ratings"
    SWAP_STARTER = "swap_starter"
    RESULT = "result"
    CORRECT_RESULT = "correct_result"
    PROVISIONAL_RESULT = "provisional_result"
    PROVISIONAL_RESULTS = "provisional_results"
    RESULTS = "results", Policy.BACKED_UP_FIRST
    MOVE = "move", Policy.NEEDS_FREE_TABLE
    END_GAME = "end_game"
    SET_CLOCK = "set_clock"
    FINISH = "finish", Policy.NEEDS_FREE_TABLE
    CORRECT_MOVE = "correct_move", Policy.NEEDS_FREE_TABLE
    INSERT_MOVE = "insert_move", Policy.NEEDS_FREE_TABLE
    DELETE_MOVE = "delete_move", Policy.NEEDS_FREE_TABLE
    RESCORE = "rescore", Policy.ON_SETTINGS
    REBUILD = "rebuild"
    START_ROUND = "start_round"
    START_HALL = "start_hall", Policy.WHOLE_EVENT
    START_CLOCKS = "start_clocks", Policy.NEEDS_FREE_TABLE
    PRESS = "press", Policy.NEEDS_FREE_TABLE
    PAUSE = "pause"
    RESUME = "resume", Policy.NEEDS_FREE_TABLE
    PAUSE_HALL = "pause_hall", Policy.WHOLE_HALL, Policy.WHILE_LOCKED
    RESUME_HALL = "resume_hall", Policy.WHOLE_HALL, Policy.WHILE_LOCKED
    REAL_CLOCK = "real_clock"
    LOAD_RECORD = "load_record", Policy.BACKED_UP_FIRST, Policy.NEEDS_FREE_TABLE
    RULE = "rule"
    AMEND_RULING = "amend_ruling"
    ANNUL = "annul"
    PARK = "park"
    UNPARK = "unpark"
    CLUB_WORD = "club_word", Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    MERGE_RULINGS = "merge_rulings", Policy.WHILE_LOCKED, Policy.BACKED_UP_FIRST, Policy.WHOLE_EVENT
    SET_PRIZES = "set_prizes", Policy.WHILE_LOCKED, Policy.SHAPES_NOTHING, Policy.WHOLE_EVENT
    SET_NAMES = "set_names", Policy.WHILE_LOCKED, Policy.SHAPES_NOTHING, Policy.WHOLE_EVENT
    SET_TEAMS = "set_teams", Policy.WHILE_LOCKED, Policy.SHAPES_NOTHING, Policy.WHOLE_EVENT
    SET_TIMETABLE = "set_timetable", Policy.WHOLE_EVENT
    INCIDENT = "incident"
    DECIDE_PROTEST = "decide_protest"
    REMOVE_INCIDENT = "remove_incident"
    SET_REMARKS = "set_remarks", Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    CONFIRM_RESULT = "confirm_result", Policy.WHILE_LOCKED
    CONFIRM_MOVE = "confirm_move", Policy.WHILE_LOCKED
    LOCK = "lock", Policy.NOTE, Policy.WHILE_LOCKED
    REOPEN = "reopen", Policy.NOTE
    SET_PHONES = "set_phones", Policy.NOTE, Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    NEW_CARD = "new_card", Policy.NOTE, Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    PHONE_ASKS = "phone_asks", Policy.NOTE, Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    PHONE_ADMITTED = "phone_admitted", Policy.NOTE, Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    PHONE_RELEASED = "phone_released", Policy.NOTE, Policy.WHILE_LOCKED, Policy.WHOLE_EVENT
    PHONE_PRESS = "phone_press", Policy.NOTE
    PHONE_STOP = "phone_stop", Policy.NOTE
    PHONE_GO = "phone_go", Policy.NOTE
    PHONE_FLAG = "phone_flag", Policy.NOTE
    PAGE_LEFT = "page_left", Policy.NOTE
    PAGE_BACK = "page_back", Policy.NOTE
    CALL_CHALLENGE = "call_challenge"
    CALL_REFEREE = "call_referee", Policy.NOTE
    CALL_ENDED = "call_ended", Policy.NOTE, Policy.WHILE_LOCKED
    HAND_IN = "hand_in", Policy.NOTE
    SEND_BACK = "send_back", Policy.NOTE
    COUNT_LEFTOVERS = "count_leftovers"
    STEP_REFUSED = "step_refused", Policy.NOTE, Policy.WHILE_LOCKED
    TAKE_OVER = "take_over"
    HAND_BACK = "hand_back"
    # The undoing of any step but the last.
    REVERT = "revert"
    UNDO = "undo", Policy.NOTE
    REDO = "redo", Policy.NOTE


class Actor(StrEnum):
    WINDOW = auto()
    COMMAND = auto()
    PHONE = auto()
    REFEREE_PHONE = auto()


PHONES = (Actor.PHONE, Actor.REFEREE_PHONE)


class Scope(NamedTuple):
    """What an action is about: the archive, a tournament, one of its rounds, or one game."""

    tournament_id: int | None = None
    round: int | None = None
    game_id: int | None = None


@dataclass(frozen=True)
class Entry:
    """One line of the log. An undo or a redo has the step that it acts on as its target."""

    id: int
    time: datetime.datetime
    kind: ActionKind
    details: dict[str, Any]
    scope: Scope
    actor: str = ""
    undone: bool = False
    reversible: bool = False
    target_id: int | None = None
    event_id: "EventId | None" = None
