"""The tour's events: groups into a knock-out, a league, and a match between two teams."""

import datetime
from dataclasses import replace

from referee.desk import organising, registration, results
from referee.game.result import Result
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details
from reports.language import _
from tests.support import play_round, score_round


def _view(tour, name, view):
    page = tour.referee.page
    page.shown.choose(view)
    page.refresh()
    tour.look(name)


def _hall(tour, name):
    window = tour.referee.window
    window.navigation.hall.emit()
    for index in range(len(window.hall.slides)):
        tour.look(f"{name}-{index + 1}", window.hall)
        window.hall._turn(1)
    window.hall.close()


def _open(tour, name, **settings):
    desk = tour.referee.desk
    details = Details(tour.own(name), date=datetime.date(2026, 3, 14))
    field = [entrant.person for entrant in desk.tournament(1).entrants]
    made = organising.create(desk, details, Settings(**settings), field=field[:8])
    tour.referee.context.view.switch_to(made)
    tour.referee.settle()
    return made


def groups_and_finals(tour):
    referee, desk = tour.referee, tour.referee.desk
    first = _open(tour, "Prvenstvo", rounds=2)
    tour.menu("players-more", referee.page.more)
    tour.pick(referee.page.more, "Split into groups…")
    tour.look("split")
    referee.click(referee.dialog.confirm)
    referee.page.grid.select(4)
    tour.look("groups")
    tour.menu("groups-menu", referee.window.groups.menu)
    tour.pick(referee.page.more, "Move to another group…")
    tour.glance("move-to-group")
    tour.pick(referee.window.groups.menu, "Add a group…")
    tour.glance("another-group")
    tour.pick(referee.window.groups.menu, "Add a later stage…")
    referee.dialog.system.games.setValue(2)
    referee.dialog.system.third_place.setChecked(True)
    tour.look("later-stage")
    referee.click(referee.dialog.confirm)
    tour.look("waiting-stage")
    referee.click(referee.page.first)
    tour.glance("stage-not-due")
    referee.press("Ctrl+G")
    referee.click(referee.page.first)
    referee.type("1 3\n")
    referee.type("9\n")
    tour.look("draw-by-hand")
    referee.press("Del")
    referee.click(referee.dialog.confirm)
    referee.press("Ctrl+G")
    referee.click(referee.page.first)
    referee.click(referee.dialog.confirm)
    referee.press("Ctrl+2")
    tour.look("clocks-of-two-groups")
    referee.press("F2")
    tour.glance("challenge-of-two-groups")
    _hall(tour, "hall-of-two-groups")
    for group in (first, first + 1):
        score_round(desk, group)
        play_round(desk, group)
    referee.press("Ctrl+1")
    referee.page.grid.select(4)
    tour.pick(referee.page.more, "Expel, or put out of competition…")
    tour.look("status")
    referee.click(referee.dialog.confirm)
    referee.press("Ctrl+4")
    referee.click(referee.page.settle)
    referee.click(referee.dialog.lots)
    tour.look("settle")
    referee.click(referee.dialog.confirm)
    tour.look("settled")
    _view(tour, "teams", "teams")
    _finals(tour, first, first + 2)


def _finals(tour, first, finals):
    referee, desk = tour.referee, tour.referee.desk
    referee.press("Ctrl+G")
    referee.click(referee.page.first)
    game = desk.tournament(first).pairings[0]
    results.enter(desk, game.game_id, Result(100, 500))
    referee.settle()
    referee.dialog.reject()
    referee.context.view.switch_to(finals)
    tour.look("requalified")
    referee.click(referee.window.alerts.qualifiers.action)
    tour.look("requalify")
    referee.click(referee.dialog.buttons[-1])
    referee.click(referee.page.first)
    tour.look("bracket-proposal")
    referee.click(referee.dialog.confirm)
    score_round(desk, finals)
    for _round in range(2):
        play_round(desk, finals)
    referee.click(referee.page.next)
    referee.click(referee.dialog.confirm)
    tour.look("final-in-play")
    referee.press("Ctrl+4")
    tour.look("bracket")
    score_round(desk, finals)
    _view(tour, "knock-out-standings", "standings")
    _view(tour, "final-order", "final-order")
    _hall(tour, "hall-at-the-end")
    referee.click(referee.window.side.settings)
    tour.tabs("stage-settings", referee.dialog.tabs)
    referee.dialog.reject()


def league(tour):
    referee = tour.referee
    made = _open(tour, "Zimska liga", system="league", rounds=None, days_apart=7)
    referee.press("Ctrl+2")
    referee.click(referee.page.first)
    tour.look("publish-fixtures")
    referee.click(referee.dialog.buttons[-1])
    referee.page.grid.select(referee.desk.tournament(made).table(3, 2).game_id)
    referee.type("\n310\n290\n")
    referee.pick_at(2, _("Postpone it, or set its day…"))
    referee.press("Del")
    tour.look("postpone")
    referee.click(referee.dialog.confirm)
    tour.look("league-round")
    referee.press("Ctrl+4")
    tour.look("fixtures")
    _view(tour, "league-standings", "standings")
    assert referee.desk.tournament(made).table(3, 3).postponed


def team_match(tour):
    desk = tour.referee.desk
    made = _open(tour, "Dvomeč", system="team-match", rounds=None)
    for entrant in desk.tournament(made).entrants:
        person = entrant.person
        team = tour.own("Sever" if entrant.number % 2 else "Jug")
        registration.edit(desk, made, replace(entrant, person=replace(person, team=team)))
    play_round(desk, made)
    tour.referee.press("Ctrl+4")
    tour.look("team-match")
