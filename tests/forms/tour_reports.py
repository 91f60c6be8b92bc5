"""The tour's part on the Reports page, the prizes and the diplomas."""

from unittest import mock


def reports(tour):
    referee = tour.referee
    page = referee.page
    for name in ("round", "score-sheets", "standings", "prizes"):
        page.list.choose(name)
        referee.finish_jobs()
        tour.look(f"report-{name}")
        if name == "round":
            tour.menu("report-save-as", page.save)
    with mock.patch("PySide6.QtPrintSupport.QPrinterInfo.availablePrinterNames", list):
        referee.click(page.print)
    tour.glance("no-printer")
    referee.click(page.prizes)
    dialog = referee.dialog
    referee.fill(next(iter(dialog.names.values())), tour.own("Pehar grada"))
    tour.look("prizes")
    dialog.tabs.setCurrentIndex(1)
    referee.click(dialog.add)
    referee.type(tour.own("Nagrada za fer-plej"))
    dialog.special[0].winner.setCurrentIndex(1)
    tour.look("special-prizes")
    referee.click(dialog.confirm)
    page.list.choose("diplomas")
    referee.finish_jobs()
    referee.press("F8")
    tour.look("report-diplomas")
    referee.click(page.wording)
    referee.finish_jobs()
    tour.menu("diploma-placeholders", referee.dialog.insert)
    tour.glance("diploma-wording")
