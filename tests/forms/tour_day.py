"""The tour's part on incidents, the referee's remarks and the check before the finish."""

from forms.window.round.round_actions import offer_finish
from referee.desk import results
from referee.game.result import Result
from referee.refusal import Code
from referee.tournament.incident import IncidentKind
from reports.language import current_script
from tests.desk import eventful


def _open_page(tour, group_id):
    referee = tour.referee
    referee.context.view.switch_to(group_id)
    referee.window.show_page("incidents")
    referee.settle()
    return referee.page


def _new_incidents(tour, page):
    referee = tour.referee
    referee.click(page.add)
    dialog = referee.dialog
    referee.click(dialog.confirm)
    tour.look("incident-refused")
    dialog.table.setCurrentIndex(1)
    dialog.player.setCurrentIndex(1)
    referee.fill(dialog.reason, tour.own("Zakasnila je na početak kola"))
    for kind in (IncidentKind.DEDUCTION, IncidentKind.PROTEST, IncidentKind.LATENESS):
        dialog.kind.choose(kind)
        tour.look(f"incident-{kind}")
    referee.click(dialog.confirm)
    tour.glance("set-the-real-clock")


def incidents_and_check(tour):
    referee, desk = tour.referee, tour.referee.desk
    group_id = eventful.swiss(desk, tour.own, script=current_script())
    page = _open_page(tour, group_id)
    _new_incidents(tour, page)
    page.grid.selectRow(3)
    tour.tabs("incidents", page.tabs)
    referee.click(page.decide)
    tour.glance("decision")
    *_figures, waiting = eventful.slips(desk, group_id)
    offer_finish(referee.window, referee.context)
    tour.glance("check-blocked")
    results.enter(desk, waiting, Result(250, 240), agreed=[Code.CHALLENGE_WAITING])
    offer_finish(referee.window, referee.context)
    tour.look("check")
    referee.click(referee.dialog.confirm)
    _open_page(tour, group_id)
    tour.look("incidents-locked")
