"""The help's texts: the rules as applied, and the keys."""

from reports.language import N_

# Each rule's name, what the published rules say, and our reading.
RULES = (
    ("T1", N_("Each player has 10 moves, 35 minutes and an open rack of 10 tiles."), ""),
    ("T2", N_("The starter is drawn by lot."), N_("By default the pairing balances the starts.")),
    ("T3", N_("A move is a word, a pass or an exchange."), N_("All three use up a move.")),
    (
        "T4",
        N_("No player exchanges on two turns running."),
        N_("A withdrawn word does not part two exchanges."),
    ),
    ("T5", N_("After an unchallenged word, the rack is refilled."), N_("Not after the last move.")),
    ("T6", N_("A word may be repeated."), ""),
    (
        "P1",
        N_("The first word covers the start; each later one crosses a tile."),
        N_("The start multiplies nothing."),
    ),
    (
        "P2",
        N_("A word has 4 tiles or more; 3 will do upright at an edge."),
        N_("LJ, NJ and DŽ are one tile each. Upright means at right angles to any edge."),
    ),
    (
        "P3",
        N_("Black tiles close a word at both ends, and nothing crosses them."),
        N_("Two words can share one, and it spends the square under it."),
    ),
    ("P4", "", N_("A new tile may not touch a letter sideways.")),
    (
        "P5",
        "",
        N_(
            "A move that cannot lie on the board is refused. An irregular one waits for the "
            "referee to let it stand."
        ),
    ),
    ("J1", N_("A move may use any number of jokers."), N_("A joker scores 0.")),
    (
        "J2",
        N_("A crossing word may read a joker as another letter, if the earlier word stays good."),
        N_("Both words are then open to challenge."),
    ),
    ("J3", N_("On the next move only, the opponent may capture a joker with the real letter."), ""),
    ("J4", N_("A captured joker cannot be played in the same move."), ""),
    ("J5", "", N_("The capturing letter scores its face value, as a tile from the rack.")),
    (
        "S1",
        N_("Dots multiply a letter, and each X doubles the word. A premium works once."),
        N_("A joker takes an X too."),
    ),
    (
        "S2",
        N_(
            "11 tiles or more earn 50 with the whole rack, else 40. Exactly 10 earn 30 "
            "as the opening, else 20."
        ),
        N_("One bonus, added after multiplying."),
    ),
    ("S3", N_("Leftovers come off their holder's total, a joker at 10."), ""),
    ("S4", N_("The higher total wins."), N_("Equal totals draw.")),
    ("S5", "", N_("The points announced at the table count.")),
    (
        "S6",
        N_("A letter is worth 1 to 4."),
        N_("The values are provisional until you enter those on the club's tiles."),
    ),
    (
        "C1",
        N_("The opponent may challenge the last word, and the referee rules."),
        N_("The clocks stop meanwhile."),
    ),
    (
        "C2",
        N_("A bad word comes off, and its player is penalised and plays something else."),
        N_("No move is used up."),
    ),
    (
        "C3",
        N_("A good word stays, and the challenger is penalised."),
        N_("The challenger keeps the turn."),
    ),
    (
        "C4",
        N_("Penalties are 1, 2, then 4 minutes each."),
        N_("Bad words and bad challenges climb one ladder."),
    ),
    (
        "C5",
        N_("After the next move, a bad move stands."),
        N_("The last move is open until the leftovers are counted."),
    ),
    (
        "C6",
        N_("More than 10 tiles cost 4 minutes; the opponent picks the excess blind."),
        N_("It is not a step on the ladder."),
    ),
    (
        "C7",
        N_("A fallen flag loses, as does a penalty that the clock cannot pay."),
        N_("So does one that leaves exactly 0:00."),
    ),
    ("C8", "", N_("A loss on time or by resignation leaves the totals as they stood.")),
    (
        "W1",
        N_(
            "Good are the nominatives of common nouns, adjectives in the positive, "
            "pronouns and numerals, and the infinitives of verbs that are not reflexive."
        ),
        N_("One good sense is enough. Adverbs and the like are for the referee to decide."),
    ),
    (
        "W2",
        N_("Phrases, interjections, abbreviations, prefixes and suffixes are not good."),
        N_("Ekavian and ijekavian both count."),
    ),
    (
        "W3",
        N_("A word written with a capital is not good."),
        N_("Other possessives and passive participles are adjectives, and verbal nouns are nouns."),
    ),
    ("R1", "", N_("A win or a bye is 1, a draw or a requested bye ½, a loss or an absence 0.")),
    ("R2", "", N_("A Swiss ranks by points, Buchholz cut 1, Buchholz and spread.")),
    ("R3", "", N_("A round robin ranks by points, direct encounter, Sonneborn-Berger and spread.")),
    (
        "R4",
        "",
        N_("An unplayed round counts as a game against a dummy opponent, by FIDE's rule."),
    ),
)

# By the first letter of the rules' names.
SECTIONS = {
    "T": N_("A turn"),
    "P": N_("Placing a word"),
    "J": N_("Jokers"),
    "S": N_("Score"),
    "C": N_("Challenges and penalties"),
    "W": N_("Good words"),
    "R": N_("Standings"),
}

KEYS = (
    ("F1", N_("Help")),
    ("F2", N_("Challenge")),
    ("F6", N_("In a challenge: cite a printed book and its page")),
    ("F7, F8, F9", N_("In a challenge: good, not good, park")),
    ("F4, F3", N_("Start or switch the clocks; stop them")),
    ("Alt+1 … Alt+0", N_("On the round's page: switch the clocks of tables 1 to 10")),
    ("Ctrl+M, Ctrl+I", N_("On the round's page: the table's menu; a new incident")),
    ("F12", N_("Pause every clock in the hall, or resume them")),
    ("F10, Ctrl+F10", N_("Answer the next call from a phone; accept all results")),
    ("F5, F6", N_("Pass; exchange")),
    ("Ctrl+B", N_("Take back the last move")),
    ("Ctrl+Enter", N_("Let an irregular move stand; enter a result as provisional")),
    ("Shift+Enter", N_("Enter a word without a square")),
    ("?V, !K", N_("A joker read as V; a K that captures a joker")),
    ("CX CY DX SX ZX", N_("Č Ć Đ Š Ž on an English keyboard")),
    ("Ctrl+O, Alt+Left", N_("Open the table; back to the round")),
    ("Ctrl+Tab", N_("Board, score sheet, replay")),
    ("Ctrl+1, Ctrl+2, Ctrl+3", N_("Players; the round; incidents")),
    ("Ctrl+4, Ctrl+5, Ctrl+6", N_("Standings; rulings; reports")),
    ("Ctrl+7, Ctrl+8, Ctrl+9", N_("Look up a word; dictionaries; the log")),
    ("Ctrl+G", N_("The next group")),
    ("Ctrl+T", N_("Phones")),
    ("Ctrl+0, Ctrl+K", N_("All tournaments; the club's archive")),
    ("Ctrl+P", N_("Print")),
    ("Ctrl++, Ctrl+-, F7, F8", N_("In a report: zoom in, zoom out, page width, whole page")),
    ("Ctrl+F", N_("Search the players")),
    ("Ctrl+Z, Ctrl+Y", N_("Undo; redo")),
    ("F11, B, Esc", N_("Hall display: full screen, the top board on or off, close")),
    ("1 … 9, 0", N_("Hall display: that table's board; back to the pages")),
)
