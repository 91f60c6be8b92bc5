import argparse
import asyncio
import datetime
import gettext
import plistlib
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QCoreApplication, QLocale, QTimer, QTranslator
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit

from forms.cli.main import main
from forms.window.shell import qt_words
from reports import language
from reports.language import (
    _,
    current_language,
    day,
    ngettext,
    number,
    set_language,
    speaking,
    system_language,
)
from tests.packaging.scripts import cyrillic, translations
from tests.support import ROOT

SOURCE = """
_("Table {table}")
ngettext("{count} game", "{count} games", 2)
"""
BATCH = """
Table {table}|Sto {table}|Stol {table}
{count} game ~ {count} games\t{count} partija ~ {count} partije ~ {count} partija\t=
"""


def test_the_catalogues_are_complete_sound_and_fresh(capsys):
    status = translations.main(["--check"])
    assert (capsys.readouterr().err, status) == ("", 0)


class Project:
    def __init__(self, root, capsys):
        self.root, self._capsys = root, capsys
        self.locale = root / "reports" / "language" / "locale"
        (root / "forms").mkdir()

    def write(self, source):
        (self.root / "forms" / "page.py").write_text(source, "utf-8")

    def run(self, *arguments):
        status = translations.main(arguments, self.root)
        return status, "".join(self._capsys.readouterr())

    def add(self, lines):
        (self.root / "batch").write_text(lines, "utf-8")
        return self.run("--add", str(self.root / "batch"))

    def edit(self, name, old, new):
        path = self.locale / name
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


@pytest.fixture
def project(tmp_path, capsys):
    made = Project(tmp_path, capsys)
    made.write(SOURCE)
    assert made.add(BATCH) == (0, "")
    return made


def test_a_new_string_fails_the_check_until_it_is_added_by_its_number(project):
    project.write(SOURCE + 'N_("Two\\nlines")')
    status, said = project.run("--check")
    assert status == 1 and "untranslated: Two\\nlines" in said
    key, english = project.run("--missing")[1].strip().split("|")
    assert english == "Two\\nlines"
    project.write(SOURCE + 'N_("Two\\nlines"), _("Club")')
    assert project.add(f'{key}|Dva\\n"reda"|Dva\\n"retka"\nClub|Klub|=') == (0, "")
    assert translations.read(project.root, "hr")["Two\\nlines"] == ('Dva\n"retka"',)
    assert project.run("--check") == (0, "")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("Table {table}|Sto {sto}|=", "placeholders needed: {table}"),
        ("Table {table}|Sto {table}|Stol", "hr: placeholders"),
        ("Table {table}|Sto {table} {|=", "placeholders"),
        ("{count} game ~ {count} games|{count} partija|=", "forms needed: 3"),
        ("7|Sto|Stol", "no message"),
        ("Table {table}|Sto {table}", "number|serbian|croatian"),
    ],
)
def test_one_bad_line_refuses_the_batch(project, line, complaint):
    status, said = project.add("Table {table}|Astal {table}|=\n" + line)
    assert status == 1 and complaint in said
    assert translations.read(project.root, "sr-Latn")["Table {table}"] == ("Sto {table}",)


def test_a_string_inside_an_f_string_is_found(project):
    project.write(SOURCE + """f"{1} {_('All files')}" """)
    status, said = project.run("--check")
    assert status == 1 and "untranslated: All files" in said


def test_the_check_finds_a_wrong_placeholder(project):
    project.edit("hr.po", "Stol {table}", "Stol {stol}")
    status, said = project.run("--check")
    assert status == 1 and "hr: Table {table}: placeholders" in said


def test_an_edit_makes_the_compiled_and_the_derived_catalogue_stale(project):
    project.edit("sr-Latn.po", "Sto ", "Astal ")
    status, said = project.run("--check")
    assert status == 1 and re.findall(r"stale: (\S+);", said) == ["sr-Latn.mo", "sr-Cyrl.mo"]
    assert project.run() == project.run("--check") == (0, "")
    assert "Астал".encode() in (project.locale / "sr-Cyrl.mo").read_bytes()


def test_a_context_parts_two_translations_of_one_text(project):
    project.write(SOURCE + '_("Draw"), pgettext("lots", "Draw")')
    assert "|[lots] Draw" in project.run("--missing")[1]
    assert project.add("Draw|Remi|=\n[lots] Draw|Žreb|Ždrijeb") == (0, "")
    with (project.locale / "sr-Cyrl.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    assert (compiled.gettext("Draw"), compiled.pgettext("lots", "Draw")) == ("Реми", "Жреб")


def test_a_word_of_qt_needs_no_source_but_both_translations(project):
    with (project.locale / "hr.po").open("a", encoding="utf-8") as file:
        file.write('msgctxt "Qt"\nmsgid "Help"\nmsgstr "Pomoć"\n')
    assert project.run() == (1, "untranslated: [Qt] Help\n")
    assert project.add("[Qt] Help|Pomoć|=") == project.run("--check") == (0, "")


def test_the_files_name_the_source_but_no_line_and_no_date(project):
    project.write("\n\n\n" + SOURCE)
    assert project.run("--check") == (0, "")
    assert "#: forms/page.py\n" in (project.locale / "hr.po").read_text("utf-8")
    for path in project.locale.iterdir():
        assert not re.search(b"Date|Babel", path.read_bytes())


def test_unused_entries_are_dropped(project):
    project.write('_("Table {table}")')
    project.run()
    assert list(translations.read(project.root, "hr")) == ["Table {table}"]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "minute minutes minutes minutes minutes minutes minutes"),
        ("sr-Latn", "minut minuta minuta minuta minuta minut minuta"),
        ("sr-Cyrl", "минут минута минута минута минута минут минута"),
        ("hr", "minutu minute minuta minuta minuta minutu minute"),
    ],
)
def test_plurals(code, words):
    set_language(code)
    forms = [ngettext("{count} minute", "{count} minutes", n) for n in (1, 2, 5, 11, 12, 21, 22)]
    assert [form.split()[1] for form in forms] == words.split()


@pytest.mark.parametrize(
    ("code", "date", "half"),
    [("en", "2026-03-04", "+2.5"), ("hr", "4. 3. 2026.", "+2,5"), ("de", "2026-03-04", "+2.5")],
)
def test_dates_and_decimals(code, date, half):
    set_language(code)
    assert (day(datetime.date(2026, 3, 4)), number(2.5, signed=True)) == (date, half)


def test_switching_back_and_forth_reads_no_file(monkeypatch):
    for code in ("sr-Cyrl", "hr"):
        set_language(code)
        _("Referee")  # A catalogue is read at its first use.
    monkeypatch.delattr(language, "catalogue_file")
    with speaking("sr-Cyrl"):
        assert _("Referee") == "Судија"
    assert _("Referee") == "Sudac"


def test_each_thread_speaks_its_own_language():
    set_language("sr-Latn")
    together = threading.Barrier(3, timeout=10)

    def serve(code):
        with speaking(code):
            together.wait()
            said = _("Referee"), number(2.5)
            together.wait()
        return said

    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(serve, ["hr", "en"])
        together.wait()
        meanwhile = _("Referee")
        together.wait()
    assert (meanwhile, *answers) == ("Sudija", ("Sudac", "2,5"), ("Referee", "2.5"))


def test_each_task_speaks_its_own_language():
    async def serve(code):
        with speaking(code):
            await asyncio.sleep(0)
            return _("Referee")

    async def both():
        return await asyncio.gather(serve("hr"), serve("sr-Cyrl"))

    assert asyncio.run(both()) == ["Sudac", "Судија"]


def test_a_language_set_in_one_slot_holds_in_the_next(qtbot):
    said = []
    QTimer.singleShot(0, lambda: set_language("hr"))
    QTimer.singleShot(0, lambda: said.append(_("Referee")))
    qtbot.waitUntil(lambda: bool(said))
    assert (said, current_language()) == (["Sudac"], "hr")


@pytest.mark.parametrize(
    ("latin", "expected"),
    [
        ("Ljubav, NJIVA, džep, Đak", "Љубав, ЊИВА, џеп, Ђак"),
        ("injekcija, Konjugacija, nadživeti, konj", "инјекција, Конјугација, надживети, коњ"),
        ("{name} gubi {0}, %(prog)s i %1", "{name} губи {0}, %(prog)s и %1"),
        ("Ctrl+O, Enter, F2 ili 9E i E9", "Ctrl+O, Enter, F2 или 9E и E9"),
        ("tsh .t, .kvz, PDF, Excel, UTF-8 tekst", "tsh .t, .kvz, PDF, Excel, UTF-8 текст"),
        ("dodajte --rounds N. CX je Č", "додајте --rounds N. CX је Ч"),
        ("LJ, NJ ili DŽ: IN-JEKCIJA, a DŽEP", "LJ, NJ или DŽ: IN-JEKCIJA, а ЏЕП"),
        ("Tabla i Tab", "Табла и Tab"),
    ],
)
def test_cyrillic(latin, expected):
    assert cyrillic(latin) == expected


def test_only_a_quotation_from_the_english_stays_latin():
    assert cyrillic("„2 pass“ je „dalje“", "“2 pass” is “a pass”") == "„2 pass“ је „даље“"


def test_no_derived_word_mixes_the_scripts():
    for message, forms in translations.read(translations.ROOT, "sr-Latn").items():
        for form in forms:
            assert not re.search("[a-z][а-џ]|[а-џ][a-z]", cyrillic(form, message).lower())


@pytest.fixture
def environment(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    return monkeypatch


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, "en"),
        ({"LANG": "sr_RS.UTF-8"}, "sr-Cyrl"),
        ({"LANG": "sr_RS.UTF-8@latin"}, "sr-Latn"),
        ({"LANG": "bs_BA"}, "sr-Latn"),
        ({"LANG": "cnr_ME"}, "sr-Latn"),
        ({"LANG": "hr_HR", "LC_ALL": "de_DE"}, "en"),
        ({"LANGUAGE": "hr:en", "LC_ALL": "sr_RS"}, "hr"),
    ],
)
def test_the_system_language(environment, variables, expected):
    for name, value in variables.items():
        environment.setenv(name, value)
    assert system_language() == expected


def test_the_language_of_a_mac(environment, tmp_path):
    environment.setattr(sys, "platform", "darwin")
    environment.setattr("pathlib.Path.home", lambda: tmp_path)
    assert system_language() == "en"
    path = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    path.write_bytes(plistlib.dumps({"AppleLanguages": ["sr-Latn-RS", "en"]}))
    assert system_language() == "sr-Latn"


def test_a_cyrillic_pdf(tmp_path):
    options = ["--db", str(tmp_path / "club.kvizovka"), "--lang", "sr-Cyrl"]
    assert main([*options, "demo"]) == 0
    assert main([*options, "export", "standings", str(tmp_path / "out.pdf")]) == 0
    text = PdfReader(tmp_path / "out.pdf").pages[0].extract_text()
    assert all(word in text for word in ("Пласман", "Играч", "Бухолц", "Страна 1"))


def test_a_refusal_on_the_command_line(tmp_path, capsys):
    assert main(["--lang", "hr", "score", str(tmp_path / "none.kvz")]) == 1
    assert "Ta datoteka ne postoji." in capsys.readouterr().err


def test_argparse_follows_the_language(monkeypatch, capsys):
    monkeypatch.setattr(argparse, "_", argparse._)
    language.translate_argparse()
    with pytest.raises(SystemExit):
        main(["--lang", "hr", "score"])
    said = capsys.readouterr().err
    assert said.startswith("uporaba: ") and "pogreška: nedostaju obvezni argumenti" in said


@pytest.fixture
def speak(qapp):
    def switch(code):
        set_language(code)
        qt_words.install(qapp)

    before = QLocale()
    yield switch
    switch("en")
    QLocale.setDefault(before)


def test_qt_follows_each_change_of_language(speak):
    for code, cancel, paste, month in (
        ("sr-Cyrl", "Откажи", "Налепи", "јануар"),
        ("hr", "Odustani", "Zalijepi", "siječanj"),
        ("sr-Latn", "Otkaži", "Nalepi", "januar"),
        ("en", "Cancel", "&Paste", "January"),
    ):
        speak(code)
        box, line = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel), QLineEdit()
        menu = line.createStandardContextMenu()
        assert box.buttons()[0].text().replace("&", "") == cancel
        assert paste in [action.text().split("\t")[0] for action in menu.actions()]
        assert QLocale().standaloneMonthName(1) == month


def test_qt_keeps_its_other_words(speak):
    speak("hr")
    assert QCoreApplication.translate("QLineEdit", "Delete") == "Izbriši"
    assert QCoreApplication.translate("QShortcut", "Delete") == "Delete"


def test_qt_speaks_the_language_of_the_window_on_any_thread(speak):
    speak("hr")
    with ThreadPoolExecutor() as pool:
        assert pool.submit(QCoreApplication.translate, "QFileDialog", "&Save").result() == "Spremi"
    assert QCoreApplication.translate("QFileDialog", "&Unheard of") == "&Unheard of"


FILE_DIALOG = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog
from forms.window.shell import qt_words
from reports.language import set_language

app = QApplication([])
set_language("hr")
qt_words.install(app)
QTimer.singleShot(200, lambda: app.activeModalWidget().reject())
QFileDialog.getOpenFileName(options=QFileDialog.Option.DontUseNativeDialog)
left_open = QFileDialog()
"""


def test_a_program_with_a_translated_file_dialog_ends_cleanly():
    subprocess.run([sys.executable, "-c", FILE_DIALOG], cwd=ROOT, timeout=60, check=True)


def test_english_makes_no_translator(speak, monkeypatch, qapp):
    monkeypatch.setattr(qt_words, "_NAME", "unused")
    speak("en")
    assert qapp.findChild(QTranslator, "unused") is None
