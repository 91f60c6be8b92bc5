#!/bin/sh
# Puts the program in this folder on your menu and in ~/.local/bin. --remove takes it off again.
# Neither touches the archive.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/kvizovka.desktop
icon=$share/icons/hicolor/scalable/apps/kvizovka.svg
types=$share/mime/packages/kvizovka.xml
link=$HOME/.local/bin/kvizovka

# A desktop without these tools only goes without the double click.
tell_the_desktop() {
    update-mime-database "$share/mime" 2>/dev/null || true
    update-desktop-database "${entry%/*}" 2>/dev/null || true
}

case "$*" in
"")
    mkdir -p "${entry%/*}" "${icon%/*}" "${types%/*}" "${link%/*}"
    cp "$here/kvizovka.xml" "$types"
    cp "$here/kvizovka.svg" "$icon"
    # An entry escapes twice: once for the command's quotes, once for the file.
    quoted=$(printf '%s' "$here/kvizovka" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$here/kvizovka.desktop"
        printf 'Exec="%s" %%F\n' "$quoted"
    } >"$entry"
    ln -sf "$here/kvizovka" "$link"
    tell_the_desktop
    echo "Kvizovka Referee is on the menu. Keep this folder where it is."
    ;;
--remove)
    rm -f "$entry" "$icon" "$types"
    tell_the_desktop
    if [ "$(readlink "$link")" = "$here/kvizovka" ]; then rm "$link"; fi
    echo "Kvizovka Referee is off the menu. You can delete this folder."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
