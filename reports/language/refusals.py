"""Each refusal in words."""

import errno
from pathlib import Path
from typing import Any

from lexicon.alphabet import Script, spell
from referee.fields import Field
from referee.refusal import Code, Refusal
from reports.language import N_, _, terms
from reports.language.log_text import describe

MESSAGES = {
    Code.BAD_EVENT: N_(
        "“{text}” is not an event. Write, for example, “1 play 9E TRAVA”, “2 pass”, "
        "“1 exchange 4” or “2 challenge upheld”."
    ),
    Code.BAD_SEAT: N_("“{text}” is no header, and does not start with a player's seat, such as 1."),
    Code.BAD_SQUARE: N_("“{text}” is not a square. 9E runs across from E9, and E9 runs down."),
    Code.BAD_WORD: N_(
        "“{text}” cannot be read as tiles. Brackets hold one letter: (V) is a joker, "
        "and [K] captures one."
    ),
    Code.BAD_CLOCK: N_("“{text}” is not a clock reading. Write minutes and seconds, as in 12:05."),
    Code.BAD_OPTION: N_("“{text}” does not belong here, or is given twice."),
    Code.BAD_HEADER: N_("“{text}” is not a value for {header}."),
    Code.UNKNOWN_HEADER: N_("There is no header “{header}”. Start a remark with #."),
    Code.REPEATED_HEADER: N_("The header {header} is given twice."),
    Code.LATE_HEADER: N_("The header {header} must stand before the first move."),
    Code.MISSING_VALUES: N_("These letters need a number from {low} to {high}: {letters}."),
    Code.FOREIGN_LETTER: N_("“{letter}” is not a letter of this game."),
    Code.POINTS_NEEDED: N_("A word with no square needs its points."),
    Code.OFF_BOARD: N_("The word runs off the board."),
    Code.THROUGH_BLACK_TILE: N_("The word runs through the black tile on {square}."),
    Code.LETTER_CONFLICT: N_("{lying} lies on {square}, but the word has {typed} there."),
    Code.NO_ROOM_FOR_BLACK_TILE: N_("A letter lies on {square}, where a black tile must go."),
    Code.WORD_GOES_ON: N_("The letter on {square} is part of the word too."),
    Code.BAD_GCG_LINE: N_("“{text}” is not a move followed by its score and total."),
    Code.UNKNOWN_NICK: N_("{name} is not one of the record's players."),
    Code.NOTHING_TO_PLAY_THROUGH: N_("The word has a dot on {square}, where no tile lies."),
    Code.NOT_FOR_GCG: N_("GCG holds only classic games in which every word has its square."),
    Code.ONLY_KVIZOVKA: N_("This works only for games with Kvizovka's tiles and kinds of square."),
    Code.OTHER_SEATS: N_("The record has another number of players than this game."),
    Code.NO_NEW_TILE: N_("The word fills no new square."),
    Code.TOO_MANY_TILES: N_("Tiles needed: {count}. A rack holds only {rack}."),
    Code.NO_JOKER_TO_CAPTURE: N_("No joker lies on {square} to be captured."),
    Code.JOKER_OVER_LETTER: N_("A letter lies on {square}, so a joker cannot go there."),
    Code.OUT_OF_TURN: N_("It is player {seat}'s turn."),
    Code.NO_WORD_TO_CHALLENGE: N_("No word is open to a challenge by this player."),
    Code.WORD_NOT_OPEN: N_("{word} is not open to challenge. Open: {words}."),
    Code.GAME_OVER: N_("The game has already ended."),
    Code.EARLY_LEFTOVER: N_("Leftovers are counted only after the last move."),
    Code.REPEATED_LEFTOVER: N_("This player's leftovers are already counted."),
    Code.BOARD_LEFT: N_("An earlier word has no square, so this one cannot go on the board."),
    Code.MISSES_START: N_("The first word must cover the start square."),
    Code.NO_CROSSING: N_("The word must run through a tile on the board."),
    Code.TOO_SHORT: N_("The word is too short. One tile fewer is allowed only upright at an edge."),
    Code.SIDE_CONTACT: N_("A new tile touches a letter sideways."),
    Code.SECOND_EXCHANGE: N_("A player may not exchange on two turns in a row."),
    Code.LATE_CAPTURE: N_("A joker can be captured only on the very next move."),
    Code.OWN_JOKER: N_("A player may not capture their own joker."),
    Code.NOT_A_NUMBER: N_("{field}: “{text}” is not a whole number."),
    Code.OUT_OF_RANGE: N_("{field}: {value} is not between {low} and {high}."),
    Code.BOOK_NEEDED: N_("Type the book's title too. It is asked for only once."),
    Code.NAME_NEEDED: N_("The name is missing."),
    Code.TEXT_TOO_LONG: N_("{field}: too long. The most characters allowed is {longest}."),
    Code.BAD_DATE: N_("“{text}” is not a date. Write, for example, 14. 3. 2026."),
    Code.BAD_OUTCOME: N_("“{text}” is not an outcome. Use one of: {choices}."),
    Code.SCORES_NEEDED: N_("Both scores are needed."),
    Code.JOKER_UNREAD: N_("Type the letter that the joker stands for."),
    Code.WORD_NEEDED: N_("Type the challenged word."),
    Code.REASON_NEEDED: N_("Give the reason, for the log."),
    Code.NO_TOURNAMENT: N_("The archive has no tournament yet. Make one with “new” or “demo”."),
    Code.NO_SUCH_TOURNAMENT: N_("The archive has no tournament {id}."),
    Code.NO_SUCH_PLAYER: N_("No player has the number {number}."),
    Code.NO_SUCH_ROUND: N_("Round {round} is not paired. The last paired round is {last}."),
    Code.NO_SUCH_TABLE: N_("Round {round} has no table {table}."),
    Code.NO_SUCH_GAME: N_("That game is no longer in the archive."),
    Code.NO_SUCH_REPORT: N_("There is no report “{name}”. Use one of: {choices}."),
    Code.ROUNDS_NEEDED: N_("A Swiss tournament needs its number of rounds: add --rounds N."),
    Code.ALREADY_WITHDRAWN: N_("{name} has withdrawn."),
    Code.PLAYER_HAS_GAMES: N_("{name} has been paired, and can only be withdrawn."),
    Code.TOO_FEW_PLAYERS: N_("A round needs at least two players."),
    Code.RESULTS_MISSING: N_("These results are still missing:\n{games}"),
    Code.ALL_ROUNDS_PAIRED: N_("The last round, round {rounds}, is already paired."),
    Code.NOTHING_PAIRED: N_("No round has been paired yet."),
    Code.HAS_THE_BYE: N_("{name} already has the bye in round {round}."),
    Code.EXTRA_CELL: N_("“{text}” is under no heading. A name with a comma needs quotation marks."),
    Code.PROPOSAL_STALE: N_("The tournament has changed meanwhile. Pair the round again."),
    Code.MATCHED_TWICE: N_("Two of its players are matched with the same one of ours."),
    Code.LOCKED: N_("The tournament is finished and locked. Reopen it to change anything."),
    Code.NO_SUCH_CATEGORY: N_("No player is in the category “{name}”."),
    Code.NOT_AN_IMAGE: N_("This is not a picture that can be read. Use PNG or JPEG."),
    Code.PICTURE_TOO_LARGE: N_("The picture is larger than the limit of {most} megapixels."),
    Code.NOT_ONE_PERSON: N_("Both have played in {tournament}, so they are two people."),
    Code.ROUND_ALREADY_PAIRED: N_("{name} already has a game in round {round}."),
    Code.FEWER_ROUNDS_THAN_PAIRED: N_(
        "Round {paired} is already paired, so the tournament cannot have fewer rounds."
    ),
    Code.SYSTEM_FIXED: N_("The system cannot change once a round is paired."),
    Code.ROUND_ROBIN_CLOSED: N_(
        "The round robin has begun, and its tables have no place for more players."
    ),
    Code.GAME_NOT_OVER: N_("The game still has moves to be played."),
    Code.RULING_IN_THE_WAY: N_("A ruling was made on the word as it stands. Undo that first."),
    Code.STARTER_FIXED: N_("The recorded moves show who started. Undo them first."),
    Code.NOTHING_TO_UNDO: N_("This step cannot be undone."),
    Code.UNDO_BLOCKED: N_("A later step depends on this one. Undo that first."),
    Code.STALE: N_("Something has changed meanwhile, so nothing was done. Look again first."),
    Code.PAIRED_SINCE: N_("Round {round} was paired from this game's result. Unpair it first."),
    Code.UNUSUAL_SCORE: N_("Is {first} : {second} right for table {table}?"),
    Code.STEP_IS_FINAL: N_("Steps of this kind, and those from before an upgrade, are final."),
    Code.NO_STEP_TO_UNDO: N_("There is nothing to undo."),
    Code.NO_STEP_TO_REDO: N_("There is nothing to redo."),
    Code.FREE_GAME: N_("A free game has no other rounds or tables."),
    Code.SCHEDULE_FIXED: N_("In this system, who meets whom here cannot be changed."),
    Code.BRACKET_NEEDS: N_(
        "The bracket's first round must have this many tables: {tables}. The others have a bye."
    ),
    Code.MATCH_OF_TWO: N_("A title match has exactly two players."),
    Code.FIELD_CLOSED: N_("Play has begun, and this system has no place for more players."),
    Code.NO_ABSENCE: N_("A knock-out gives no byes on request. Enter a forfeit, or withdraw."),
    Code.MATCHES_FIXED: N_("With those settings, a match that is over would have another winner."),
    Code.TEAM_NEEDED: N_("{name} has no club or team. Give them one under Players, Edit."),
    Code.TWO_TEAMS: N_(
        "The match needs exactly two teams, and has these: {teams}. "
        "A player's club or team is set under Players, Edit."
    ),
    Code.TEAM_MATES: N_("{first} and {second} are team-mates, so they cannot meet."),
    Code.TEAMS_FIXED: N_("Nobody can change teams once the match has begun."),
    Code.CANNOT_KEEP_APART: N_(
        "{first} and {second} must never meet, and no pairing of this round avoids it. Let them "
        "meet, or draw the round by hand."
    ),
    Code.DRAWN_TWICE: N_("{name} is named twice."),
    Code.NOT_A_PAIR: N_("“{text}” is not two players. Give their numbers or names, as in “3 12”."),
    Code.UNKNOWN_NAME: N_("Nobody in this tournament is called “{text}”."),
    Code.SEVERAL_NAMED: N_("“{text}” fits several players: {names}. Give the number."),
    Code.LEAGUE_BEGUN: N_("The league has results, so its fixture list cannot be taken back."),
    Code.STILL_TO_MEET: N_(
        "The fixture list has their game in round {round}, at table {table}. Enter it as void "
        "first."
    ),
    Code.FIELD_NOT_TAKEN: N_("The stage has no players yet. Take the qualifiers first."),
    Code.NOT_A_LEAGUE: N_("Only a league's games have days of their own."),
    Code.ALREADY_PLAYED: N_("That game has its result, so it cannot be postponed."),
    Code.TABLE_OCCUPIED: N_(
        "Table {table} belongs to another game of that round, or another group."
    ),
    Code.NOT_TIED: N_(
        "This is no tie that can be settled: {names}. They must be level on points, stand next "
        "to each other, and share no place with anyone else."
    ),
    Code.WHY_NEEDED: N_("Give the reason."),
    Code.EXPELLED: N_("{name} is expelled. Lift that first."),
    Code.SCORES_SAY_OTHERWISE: N_(
        "The scores {first} : {second} do not fit who won. Correct them, or give another outcome."
    ),
    Code.PLACES_ONLY: N_("Only the final places of this tournament are known. It has no rounds."),
    Code.PLAYER_NEEDED: N_("Choose the player."),
    Code.TABLE_NEEDED: N_("Choose the table whose clock the minutes come off."),
    Code.TABLE_OR_PLAYER_NEEDED: N_("Choose a table or a player."),
    Code.ROUND_WITHOUT_TABLE: N_("Give the table too, or leave the round out."),
    Code.NO_SUCH_INCIDENT: N_("This event has no incident {id}."),
    Code.NOT_A_PROTEST: N_("Only a protest has a decision."),
    Code.NOT_AT_TABLE: N_("{name} does not play at table {table}."),
    Code.BAD_DEDUCTION: N_("Points are deducted in halves, from ½ to {most}."),
    Code.NO_POINTS_TO_DEDUCT: N_("Places here do not go by points, so none can be deducted."),
    Code.TOO_LITTLE_TIME: N_(
        "{name} has only {time} left. Take fewer minutes, or enter a loss on time or a forfeit."
    ),
    Code.NO_SUCH_PERSON: N_("The register has no person {id}."),
    Code.LICENCE_TAKEN: N_("{name} already has that licence number."),
    Code.PERSON_HAS_GAMES: N_(
        "{name} has played in {tournament}, and stays in the register. "
        "Two records of one person can be merged."
    ),
    Code.NOTHING_TO_PART: N_("{name} has played in no other tournament, so is one person already."),
    Code.NOBODY_RATED: N_("Nobody in this field has a club rating yet."),
    Code.STILL_IN_PLAY: N_("Clocks are running in this tournament. Stop them first."),
    Code.COPY_DIFFERS: N_(
        "This tournament is already in the archive, and the file differs from it. Nothing was "
        "changed; --update takes the file's copy.\n{differences}"
    ),
    Code.NO_BRACKET: N_("Only a knock-out has a bracket."),
    Code.NO_TEAMS: N_("No player has a club or a team."),
    Code.IN_TWO_GROUPS: N_("{name} cannot be in both {first} and {second}, which play at once."),
    Code.TABLE_IN_USE: N_("{first} and {second} would both have a game at table {table}."),
    Code.TOO_MANY_QUALIFIERS: N_(
        "There are more places ({top}) than players who can qualify from {group} ({players})."
    ),
    Code.TOO_FEW_QUALIFIERS: N_("A stage needs at least two qualifiers."),
    Code.TOP_NEEDED: N_("--from and --top go together."),
    Code.STAGE_NOT_OVER: N_("{group} is not over, so its qualifiers are not known yet."),
    Code.TIED_AT_THE_CUT: N_("In {group}, the last place that qualifies is shared: {names}."),
    Code.OTHER_EVENT: N_("{name} is not another group of this event."),
    Code.GROUP_BEGUN: N_("{group} has a round already. Unpair it first."),
    Code.GROUP_NEEDED: N_("{stage} takes its players from {group}. Remove that stage first."),
    Code.GROUP_TOO_SMALL: N_("“{group}” would have fewer than two players."),
    Code.ONLY_GROUP: N_("This is the event's only group. Delete the tournament instead."),
    Code.NO_SOURCES: N_("This tournament takes no players from an earlier stage."),
    Code.NOT_IN_SYSTEM: N_("{option} means nothing in that system."),
    Code.THE_EVENTS_OWN: N_("{option} is given only with the event's first group."),
    Code.ENDS_BEFORE_START: N_("The last day is before the first."),
    Code.BEFORE_THE_EVENT: N_("That day is past, and before the event began. Check the year."),
    Code.TOO_FAR_AHEAD: N_("That day is over a year after the last round. Check the year."),
    Code.PLAYED_IN_FUTURE: N_("That game has its result, so its day cannot be still to come."),
    Code.ALREADY_IN_GROUP: N_("{name} is already entered in “{group}”."),
    Code.ALL_IN_ONE_GROUP: N_("Everyone would be in one group. Do the players have categories?"),
    Code.TAKEN_TWICE: N_(
        "{stage} already has the best of {group}, so the same players would be taken twice."
    ),
    Code.STAGE_DIVIDED: N_(
        "The players of {stage} were divided among groups. Change them by hand, and then keep "
        "its players."
    ),
    Code.QUALIFIER_ELSEWHERE: N_(
        "{name} qualifies, but is entered in {group}. Unpair that group, remove them from it, "
        "and take the qualifiers anew. Only then can whoever drops out be registered there."
    ),
    Code.NO_TABLES: N_("The round would have no game: everyone has a bye."),
    Code.NOT_TOGETHER: N_("{first} and {second} do not go together."),
    Code.NO_SUCH_MOVE: N_("The game has no such move."),
    Code.TOO_MANY_MOVES: N_("The game would have too many moves. Delete a wrong one first."),
    Code.FLAG_DOWN: N_("A flag has fallen at table {table}: {name} is out of time."),
    Code.RESULTS_PROVISIONAL: N_("These results are still provisional:\n{games}"),
    Code.ENTERED_IN_FINISHED: N_(
        "Both are entered in {tournament}, which is finished. Reopen it to merge them."
    ),
    Code.WORD_REPLACED: N_(
        "Later moves were made with this word off the board. Take them back, or delete the "
        "word, first."
    ),
    Code.RULINGS_LOSE_THE_GAME: N_(
        "The rulings made here and those in the record would together lose the game on time. "
        "Undo any that do not belong first."
    ),
    Code.NO_CLOCK_RUNNING: N_("None of the program's clocks is running."),
    Code.NO_SUCH_SEAT: N_("That player cannot be meant here. Type a seat's number, as listed."),
    Code.HALL_PAUSED: N_("The whole hall is paused. F12 resumes it."),
    Code.CHALLENGE_WAITING: N_("The challenge parked at table {table} has no ruling yet."),
    Code.TABLE_HELD: N_("A challenge is waiting at table {table}. Rule on it or drop it first."),
    Code.CLOCKS_NOT_STARTED: N_("This table's clocks have not been started."),
    Code.NO_SUCH_KEY: N_("This card is withdrawn, or is for another event. Ask the referee."),
    Code.NO_SUCH_CODE: N_("No card has this code."),
    Code.NOT_CLAIMED: N_("This phone has not been let in with this card."),
    Code.TABLE_CLAIMED: N_("Another phone has this card. Ask the referee to let this one in."),
    Code.NOT_ALLOWED: N_("That cannot be done from this page."),
    Code.OTHER_GAME: N_("That game is not at this table."),
    Code.GAME_CLOSED: N_("The referee has already entered this game's result."),
    Code.REFEREE_ONLY: N_("Only the referee can do that."),
    Code.TIME_ADDED: N_("Only the referee can add time to a clock."),
    Code.TABLE_TAKEN: N_("The referee has taken this table over."),
    Code.RECORD_CHANGED: N_("The game has changed in the meantime. Look at it again."),
    Code.TOO_LATE_TO_TAKE_BACK: N_("Only the referee can take that move back now."),
    Code.TOTALS_DIFFER: N_("The moves no longer give the totals that the players confirmed."),
    Code.CLOCK_ON_PHONE: N_("The table's phone keeps this clock. Take the table over first."),
    Code.PHONE_OUT_OF_REACH: N_(
        "The table's phone is out of reach, so its time is not known here. Wait for it, or take "
        "the table over."
    ),
    Code.BAD_REQUEST: N_("The request cannot be read: {part}."),
    Code.REQUEST_TOO_LARGE: N_("The request is too large."),
    Code.TOO_MANY_REQUESTS: N_("Too many tries. Wait a minute."),
    Code.TOO_MANY_STEPS: N_("This phone has sent too many steps for one game."),
    Code.STEP_FAILED: N_(
        "The program met an error of its own. What was entered before it is safe."
    ),
    Code.WRONG_HOST: N_("Open the address that is on the card."),
    Code.PORT_IN_USE: N_("Another program is using port {port}. Close it, or choose another port."),
    Code.ADDRESS_GONE: N_(
        "This computer does not have the address {host} now. Join the hall's network again, or "
        "choose another address and print new cards."
    ),
    Code.CANNOT_LISTEN: N_("The phones cannot be served at {host}, port {port}: {cause}"),
    Code.PHONES_NOT_SET_UP: N_("Turn the phones on first: the cards need the laptop's address."),
    Code.FILE_MISSING: N_("There is no such file."),
    Code.FILE_UNREADABLE: N_("The file cannot be read: {cause}."),
    Code.FILE_UNWRITABLE: N_("The file cannot be written: {cause}."),
    Code.FILE_HELD: N_(
        "Another program has this file open. Close it there and try again. "
        "The file was left as it is."
    ),
    Code.FILE_TOO_LARGE: N_("The file holds more than the limit of {megabytes} MB."),
    Code.FILE_EMPTY: N_("The file holds nothing to read."),
    Code.NOT_TEXT: N_("This is not a text file. Save it as UTF-8 text."),
    Code.BAD_WORKBOOK: N_("This is no workbook, or it is damaged or has a password."),
    Code.BAD_QUOTES: N_("A quotation mark is opened and never closed."),
    Code.UNKNOWN_FORMAT: N_("The file's name must end in one of: {endings}."),
    Code.COLUMN_MISSING: N_("No column is headed “{field}”."),
    Code.UNCLEAR_COLUMNS: N_(
        "It is unclear which column holds the names. Add a row of headings, "
        "such as “name, club, rating”."
    ),
    Code.LOST_LETTERS: N_("“{text}” has lost letters in saving. Save the file as UTF-8."),
    Code.WRONG_FILE: N_("This is another kind of file, or it is cut short."),
    Code.NEWER_FILE: N_("A newer version of the program made this file."),
    Code.DAMAGED_FILE: N_("The file is damaged at “{place}”."),
    Code.NO_WORDS: N_("The file holds no Serbian or Croatian words."),
    Code.FEW_WORDS: N_(
        "Hardly anything in this file is a single word. A list has one word a line, or words "
        "between commas."
    ),
    Code.PLAYERS_NOT_WORDS: N_("This is a table of players or results, not a list of words."),
    Code.DOCUMENT_NOT_WORDS: N_(
        "This is a document ({format}), not a list of words. Save its words as plain text or as a"
        " table."
    ),
    Code.PICTURE_NOT_WORDS: N_("This is a picture, not a list of words."),
    Code.PROGRAM_NOT_WORDS: N_(
        "This is a program, a database or a Kvizovka archive, not a list of words."
    ),
    Code.PACKED_FILE: N_(
        "This file has others packed in it. Unpack it, and choose the dictionary inside."
    ),
    Code.COMPANION_MISSING: N_("This dictionary also needs the file “{name}” in the same folder."),
    Code.DICTIONARY_DAMAGED: N_("The dictionary's file “{name}” is damaged or cut short."),
    Code.TOO_MANY_ENTRIES: N_("The dictionary has more entries than the limit of {most}."),
    Code.REPEATED_RESULT: N_(
        "This game has another result on line {earlier}. Delete the wrong one."
    ),
    Code.BAD_PLAYER_LINE: N_("“{text}” is not a player's name followed by their rounds."),
    Code.OPPONENTS_DISAGREE: N_(
        "In round {round}, player {number} meets player {other}, whose line says otherwise."
    ),
    Code.ONE_SCORE_ONLY: N_(
        "In round {round}, only one of players {number} and {other} has a score."
    ),
    Code.ERROR_CELL: N_("A cell shows the error {text} in place of its value. Mend it first."),
    Code.ALL_HIDDEN: N_("All that the workbook holds is hidden. Unhide what should be read."),
    Code.OTHER_TILE_SET: N_(
        "The game was played with another set of tiles ({name}). Only the English and the "
        "Croatian sets are known."
    ),
    Code.TOO_MANY_PLAYERS: N_("The tournament would have more players than the limit of {most}."),
    Code.TOO_MANY_COLUMNS: N_("The table has more columns than the limit of {most}."),
    Code.UNCLEAR_ROUNDS: N_(
        "The line of {name} leaves out rounds, and it cannot be told which they are."
    ),
    Code.NO_RESULTS: N_(
        "No games, crosstable or final table were found. A list of games needs two names and a "
        "result in each line, and a final table needs places or points."
    ),
    Code.NOT_A_GAME: N_("“{text}” is not a game. Write it as “Ana Ilić - Boris Horvat 312:287”."),
    Code.BAD_RESULT: N_("“{text}” is not a result. Write it as 312:287, 1:0 or ½:½."),
    Code.BAD_CELL: N_(
        "“{text}” in the line of {name} is no result against another player of the table."
    ),
    Code.BAD_PLACE: N_("“{text}” is not a place. Write it as 3, or as 3–4."),
    Code.NOT_A_FIGURE: N_("“{text}” under “{heading}” is not a number."),
    Code.MADE_A_DATE: N_(
        "The spreadsheet has turned a cell into a date or a time: “{text}”. Format the column as "
        "text, and type the cell again."
    ),
    Code.NOT_SQUARE: N_(
        "A round robin's table needs a column for each player. Players: {players}; columns: "
        "{columns}."
    ),
    Code.CELLS_DISAGREE: N_(
        "Two lines disagree about one game: {first} has “{text}”, and {second} has “{other}”."
    ),
    Code.PLAYS_TWICE: N_("{name} already plays in round {round}, on line {earlier}."),
    Code.WINNER_NOT_PLAYING: N_("The winner “{text}” does not fit this game and its result."),
    Code.TOTALS_WRONG: N_(
        "The file's totals do not agree with its games. Correct it, or add --trust-games.\n{totals}"
    ),
    Code.TOO_MANY_TOURNAMENTS: N_("The file has more tournaments than the limit of {most}."),
    Code.NOT_THAT_TABLE: N_(
        "In round {round}, table {table} has {first} and {second}, but the line has “{text}”."
    ),
    Code.NOT_IN_THAT_ROUND: N_("{first} and {second} do not meet in round {round}."),
    Code.NEVER_PAIRED: N_("{first} and {second} have not been paired."),
    Code.ROUND_NEEDED: N_(
        "These two meet in several rounds: {rounds}. Add a column for the round."
    ),
    Code.ONLY_FOR_ONE: N_("{option} is for one tournament, and there are several."),
    Code.NOT_AN_ARCHIVE: N_("This file is not a Kvizovka archive. It was left as it is."),
    Code.NEWER_ARCHIVE: N_(
        "A newer version of the program made this archive (format {found}; this version reads "
        "up to {known}). Install the newer version."
    ),
    Code.ALREADY_OPEN: N_("This archive is already open in another window. Use that one."),
    Code.ARCHIVE_DAMAGED: N_("The archive is damaged. It was left as it is; restore a backup."),
    Code.ARCHIVE_GONE: N_(
        "The archive cannot be reached. If it is on a stick, put that back and try again. "
        "This step was not kept; the earlier ones were."
    ),
    Code.ARCHIVE_MISSING: N_("The archive is gone from its folder, but its backups are there."),
    Code.ARCHIVE_DELETED: N_(
        "The archive is gone from its folder, but its backups are there. The command “restore” "
        "brings one back, and the newest is {backup}. To start an empty archive instead, first "
        "rename or delete the folder {folder}."
    ),
    Code.OPENED_READ_ONLY: N_(
        "The archive or its folder is read-only, so you can only read and print. "
        "To make changes, copy the archive to a folder of your own."
    ),
    Code.NO_BACKUP_TO_UPGRADE: N_(
        "The archive needs an upgrade, and no backup could be made first. Check that its folder "
        "has room and can be written. Nothing was changed."
    ),
    Code.ARCHIVE_READ_ONLY: N_(
        "The archive or its folder is read-only. Copy it to a folder of your own. "
        "Nothing was changed."
    ),
    Code.DISK_FULL: N_("The disk is full, so this step was not kept. Make room and try again."),
    Code.NO_BACKUP: N_("No backup could be made. Check the room on the disk. The work goes on."),
    Code.NO_SECOND_BACKUP: N_("No second backup could be made in {folder}. Is the stick in?"),
    Code.TOO_MANY_ROWS: N_("The file has more rows or cells than the limit of {most}."),
    Code.LINE_TOO_LONG: N_("The line has more characters than the limit of {most}."),
    Code.ARCHIVE_BUSY: N_("Another program is using the archive. Close it and try again."),
    Code.ARCHIVE_FAILED: N_("The archive cannot be used ({cause}). Nothing was changed."),
}
FIELDS = {
    Field.NAME: N_("Name"),
    Field.CLUB: N_("Club"),
    Field.PLACE: N_("Town"),
    Field.REFEREE: N_("Referee"),
    Field.RATING: N_("Rating"),
    Field.ROUND: N_("Round"),
    Field.ROUNDS: N_("Rounds"),
    Field.TABLE: N_("Table"),
    Field.PLAYER: N_("Player"),
    Field.SCORE: N_("Score"),
    Field.FIRST_SCORE: N_("First score"),
    Field.SECOND_SCORE: N_("Second score"),
    Field.POINTS: N_("Score"),
    Field.SEASON_POINTS: N_("Points"),
    Field.MINUTES: N_("Minutes"),
    Field.MOVES: N_("Moves"),
    Field.TILES: N_("Tiles"),
    Field.VALUE: N_("Value"),
    Field.NOTE: N_("Note"),
    Field.PORT: N_("Port"),
    Field.GAMES: N_("Games in a match"),
    Field.DAYS: N_("Days between rounds"),
    Field.BEST: N_("Players who count"),
    Field.TOP: N_("Qualifiers"),
    Field.GROUPS: N_("Groups"),
    Field.TEAM: N_("Team"),
    Field.BORN: N_("Year of birth"),
    Field.LICENCE: N_("Licence number"),
    Field.RANK: N_("Place"),
    Field.AGE: N_("Age"),
    Field.ANNOUNCEMENT: N_("Announcement"),
    Field.REASON: N_("Reason"),
    Field.DECISION: N_("Decision"),
    Field.REMARKS: N_("The referee's remarks"),
}
_TILES = {Code.LETTER_CONFLICT: ("lying", "typed"), Code.WORD_NOT_OPEN: ("word", "words")}
_CAUSES = {
    errno.EACCES: N_("it is open in another program, or it is read-only"),
    errno.EPERM: N_("it is open in another program, or it is read-only"),
    errno.EROFS: N_("the disk is read-only"),
    errno.ENOSPC: N_("the disk is full"),
    errno.ENOENT: N_("its folder does not exist"),
    errno.EISDIR: N_("it is a folder"),
}


def explain(refusal: Refusal, script: Script = Script.LATIN) -> str:
    """The cause, after the place where there is one. Tiles are shown in `script`."""
    details: dict[str, Any] = dict(refusal.details)
    for key in _TILES.get(refusal.code, ()):
        words = [details[key]] if key != "words" else details[key]
        details[key] = ", ".join(spell(word, script) for word in words)
    if "field" in details:
        details["field"] = _(FIELDS[details["field"]])
    if details.get("errno") in _CAUSES:
        details["cause"] = _(_CAUSES[details["errno"]])
    if "games" in details:
        line = _("Round {0}, table {1}: {2} – {3}")
        games = details["games"]
        details["games"] = "\n".join(line.format(*g) for g in games[:12]) + "\n…" * (
            len(games) > 12
        )
    place = [Path(refusal.file).name or refusal.file] if refusal.file else []
    if refusal.line:
        place.append(_("line {line}").format(line=refusal.line))
    message = _(MESSAGES[refusal.code]).format(**details)
    if refusal.code is Code.NOT_TEXT and "archive" in details:
        message = _("This is an archive or a backup. Restore it under Preferences, Backups.")
    if "step" in details:
        return _step_refused(details, message)
    return f"{', '.join(place)}: {message}" if place else message


def _step_refused(details: dict[str, Any], cause: str) -> str:
    """An undo or a redo: the step, and what blocks it."""
    event = details["within"]
    if blocker := details.get("blocker"):
        undone = _("It builds on a step that is undone: {step}. Redo that first.")
        later = _("A later step depends on it: {step}. Undo that first.")
        home = details.get("blocker_within", event)
        elsewhere = "" if home.id == event.id else home.details.name
        step = terms.dotted(elsewhere, describe(blocker, home))
        cause = (undone if blocker.undone else later).format(step=step)
    refused = _("Not undone: {step}.") if details["undoing"] else _("Not redone: {step}.")
    return f"{refused.format(step=describe(details['step'], event))}\n{cause}"
