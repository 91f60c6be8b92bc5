"""Phones for the window's tests."""

from concurrent.futures import ThreadPoolExecutor

from PySide6.QtWidgets import QApplication

from forms.web import networks
from referee.desk import phones
from tests.web.laptop import Client


class WindowClient(Client):
    """The desk is on the test's own thread, so the window must run while a request waits."""

    def request(self, *arguments, **headers):
        with ThreadPoolExecutor(1) as pool:
            reply = pool.submit(super().request, *arguments, **headers)
            while not reply.done():
                QApplication.processEvents()
        return reply.result()


def free_port():
    with networks.listen(networks.LOOPBACK, 0) as probe:
        return probe.getsockname()[1]


def turn_on(referee, port=None):
    referee.press("Ctrl+T")
    referee.page.starter.network.choose(networks.LOOPBACK)
    referee.page.starter.port.setValue(port or free_port())
    referee.click(referee.page.starter.on)


def phone_at(desk, table, claim=True):
    phone = WindowClient(phones.set_up(desk, 1).port, phones.cards(desk, 1)[table].path)
    assert not claim or phone.post("/claim").status == 200
    return phone
