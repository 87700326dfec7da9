#!/bin/sh
# Adds the game to this user's applications menu. To remove it, delete the three files that this lists.
set -eu
cd "$(dirname "$0")"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
game="$HOME/.local/bin/grandpas-farm"
icon="$data/icons/hicolor/256x256/apps/grandpas-farm.png"
entry="$data/applications/grandpas-farm.desktop"

install -D -m 755 grandpas-farm "$game"
install -D -m 644 grandpas-farm.png "$icon"
mkdir -p "$data/applications"
# The whole path, since a menu may not search ~/.local/bin.
{ grep -v '^Exec=' grandpas-farm.desktop; printf 'Exec="%s"\n' "$game"; } >"$entry"
printf '%s\n' "$game" "$icon" "$entry"
