import pytest

from referee.desk import rounds
from tests.packaging.scripts import start
from tests.support import new_tournament
from tests.systems import WINE
from tests.web.browser import Phone, launched
from tests.web.laptop import Laptop


@pytest.fixture
def open_hall(desk, time):
    """A tournament with its first round paired, and the laptop that serves it."""
    laptops = []

    def open_hall(players=4, rates=None, **settings):
        event = new_tournament(desk, players, **settings)
        rounds.pair(desk, event)
        laptops.append(Laptop(desk.path, time, event, rates))
        return laptops[-1]

    yield open_hall
    for laptop in laptops:
        laptop.kill()
        assert not laptop.faults


@pytest.fixture
def laptop(open_hall):
    return open_hall()


@pytest.fixture(scope="module")
def browser():
    if WINE and not start.find_browser():
        pytest.skip("Wine has no browser, and KVIZOVKA_BROWSER lends it none")
    with launched() as running:
        yield running


@pytest.fixture
def pick_up(browser):
    """A phone that has opened a table's card, or else the page for everyone."""
    opened = []

    def pick_up(laptop, table=None, **looks):
        path = "/" if table is None else laptop.card(table).path
        opened.append(Phone(browser, laptop, path, **looks))
        return opened[-1]

    yield pick_up
    for phone in opened:
        phone.close()
