<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kvizovka-tournament">
    <comment>Kvizovka tournament</comment>
    <icon name="kvizovka"/>
    <glob pattern="*.kvt"/>
  </mime-type>
  <mime-type type="application/x-kvizovka-record">
    <comment>Kvizovka game record</comment>
    <sub-class-of type="text/plain"/>
    <icon name="kvizovka"/>
    <glob pattern="*.kvz"/>
  </mime-type>
</mime-info>
