#!/usr/bin/env bash
# Tries one installed copy as its users would. It changes a name in that copy. scripts/check-install runs this.
# usage: tests/app/installed.sh PREFIX EXAMPLE
set -euo pipefail
prefix=$1 example=$2
program=$prefix/bin/gamenight
folder=$(mktemp -d)
windows=()
# A window stores its settings as it closes, so the folder goes only once they have.
trap 'kill "${windows[@]}" 2>/dev/null || true; wait; rm -rf "$folder"' EXIT
trap 'echo "$prefix: failed at line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$folder"
export XDG_DATA_HOME=$folder LANG=C.UTF-8 SDL_AUDIODRIVER=dummy
unset DISPLAY WAYLAND_DISPLAY GAMENIGHT_RESOURCES SDL_VIDEODRIVER

desktop-file-validate "$prefix/share/applications/gamenight.desktop"
test -s "$prefix/share/icons/hicolor/scalable/apps/gamenight.svg"
zcat -f "$prefix"/share/man/man6/gamenight.6* | groff -man -Tascii -P-cbou -ww >manual 2>complaints
test ! -s complaints
for command in $("$program" --help | sed -n '/^Subcommands/,$s/^  \([a-z]\+\) .*/\1/p'); do
    grep -qE "^ +$command\b" manual
done

# Only this copy has this name in its data.
sed -i 's/"Aino"/"Installed Aino"/' "$prefix/share/gamenight/data/wilds/characters.json"
"$program" list >content
grep -q 'Installed Aino' content

cmake -S "$example" -B example -DCMAKE_PREFIX_PATH="$prefix" --no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON >/dev/null
cmake --build example >/dev/null
example/play >played
grep -q '"won": ' played
test "$(ldd example/play | grep -c SDL)" = 0

# Bots take every seat, and the window draws to no screen.
mkdir gamenight
echo '{"format": 1, "speed": 400, "reduced_motion": true}' >gamenight/settings.json
"$program" new kilta --players 2 --seed 1 >kilta.json
"$program" new wilds --giant otso --seed 1 >wilds.json
for game in kilta wilds; do
    "$program" run $game.json --save $game.save >/dev/null
    sed -i 's/"bot":null/"bot":"easy"/g' $game.save
    SDL_VIDEODRIVER=dummy "$program" $game.save &
    windows+=($!)
done
for game in kilta wilds; do
    until compgen -G "gamenight/saves/finished/$game-*.json" >/dev/null; do
        for window in "${windows[@]}"; do kill -0 "$window"; done
        test $SECONDS -lt 600
        sleep 1
    done
    "$program" run gamenight/saves/finished/$game-*.json >report
    grep -q '"to_move": null' report
    echo "$prefix: $game was played to its end in the window, in $(sed -n 's/^ *"turn": \([0-9]*\).*/\1/p' report) turns."
done
