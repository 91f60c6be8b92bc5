"""`kvizovka serve`: the hall's phones, with no window."""

import signal
from argparse import Namespace
from contextlib import closing, suppress

from forms import errors
from forms.cli.output import show, warn
from forms.cli.stdout import flush
from forms.cli.tournament import chosen_id
from forms.web import firewall, networks
from forms.web.server import HallServer
from referee.desk import phones, recovery
from referee.installation import default_archive
from referee.refusal import Code, Refusal
from referee.tournament.hall import PUBLIC, REFEREE, SetUp
from reports.language import _, terms
from reports.language.refusals import explain

_TICK = 0.1


def run(options: Namespace) -> None:
    options.db = options.db or default_archive()
    try:
        desk = recovery.desk_for_command(options.db, alone=True)
    except Refusal as refusal:
        # Started twice, it is better told by its port than by a window that is not there.
        if refusal.code is Code.ALREADY_OPEN and options.host and options.port:
            networks.listen(options.host, options.port).close()
        raise
    with desk:
        recovery.begin_day(desk)
        event = desk.tournament(chosen_id(desk, options)).event_id
        host, port = _place(options, phones.set_up(desk, event))
        if firewall.will_ask(host):
            warn(
                _(
                    "Windows may now ask about its firewall. Allow this program on private and "
                    "public networks, which may need an administrator's password."
                )
            )
        with closing(networks.listen(host, port)) as listener:
            firewall.note_listening(host)
            for table in phones.cards(desk, event) if options.new_cards else ():
                phones.withdraw_card(desk, event, table)
            if options.free is not None:
                if options.free not in phones.cards(desk, event):
                    round_ = desk.event(event).current.paired or 1
                    raise Refusal(Code.NO_SUCH_TABLE, round=round_, table=options.free)
                phones.release(desk, event, options.free)
            server = HallServer(
                desk, event, host, listener, on_fault=lambda e: warn(errors.report(e, options.db))
            )
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            try:
                with suppress(KeyboardInterrupt):
                    _announce(options, server)
                    _work(server)
            finally:
                server.stop()
                recovery.end_day(desk)
                for warning in desk.warnings:
                    warn(explain(warning))


def _place(options: Namespace, known: SetUp) -> tuple[str, int]:
    """What is not given stays as the cards have it."""
    host = options.host or known.host or networks.networks()[0].host
    return host, known.port if options.port is None else options.port


def _announce(options: Namespace, server: HallServer) -> None:
    cards = phones.cards(server.hall.desk, server.hall.event_id)
    urls = {table: server.address + card.path for table, card in cards.items()}
    data = {
        "public": server.address + PUBLIC,
        "referee": urls[REFEREE],
        "tables": [
            {"table": table, "url": url, "code": cards[table].code}
            for table, url in urls.items()
            if table != REFEREE
        ],
    }
    lines = [f"{_('For everyone')}: {data['public']}"]
    lines += [f"{terms.card_name(t)}: {url}  {cards[t].spaced_code}" for t, url in urls.items()]
    show(options, data, "\n".join([*lines, _("Ctrl+C stops it.")]))
    flush()


def _work(server: HallServer) -> None:
    hall, told = server.hall, set[Code]()
    while True:
        server.queue.work(_TICK)
        hall.desk.tick()
        hall.tick()
        troubles = [*filter(None, (hall.disk_trouble, hall.network_trouble)), *hall.desk.warnings]
        hall.desk.warnings.clear()
        for trouble in troubles:
            if trouble.code not in told:
                warn(explain(trouble))
        told = {trouble.code for trouble in troubles}
