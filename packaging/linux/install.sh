#!/bin/sh
# Puts the program in this folder on your menu and in ~/.local/bin. --remove takes it off again.
# Neither touches the archive.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/kvizovka.desktop
icon=$share/icons/hicolor/scalable/apps/kvizovka.svg
link=$HOME/.local/bin/kvizovka

case "$*" in
"")
    mkdir -p "${entry%/*}" "${icon%/*}" "${link%/*}"
    cp "$here/kvizovka.svg" "$icon"
    # An entry escapes twice: once for the command's quotes, once for the file.
    quoted=$(printf '%s' "$here/kvizovka" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$here/kvizovka.desktop"
        printf 'Exec="%s"\n' "$quoted"
    } >"$entry"
    ln -sf "$here/kvizovka" "$link"
    echo "Kvizovka Referee is on the menu. Keep this folder where it is."
    ;;
--remove)
    rm -f "$entry" "$icon"
    if [ "$(readlink "$link")" = "$here/kvizovka" ]; then rm "$link"; fi
    echo "Kvizovka Referee is off the menu. You can delete this folder."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
