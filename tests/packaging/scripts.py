"""The folder packaging/ is no package, so its scripts are loaded by their paths."""

import runpy
from types import SimpleNamespace

from tests.support import ROOT

translations = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "translations.py")))
start = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "start.py")))
cyrillic = translations.cyrillic
