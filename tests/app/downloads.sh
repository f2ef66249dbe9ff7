#!/usr/bin/env bash
# Tries the downloads as their users would. scripts/check-downloads runs this.
# usage: tests/app/downloads.sh ORDINARY_PROGRAM LINUX_ARCHIVE WINDOWS_ZIP WINDOWS_TESTS
set -euo pipefail
ordinary=$1
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wineserver -k || true; wait; rm -rf "$scratch"' EXIT
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
folder="$scratch/peli-ilta ä"
mkdir "$folder"
cd "$folder"
tar -xf "$2"
unzip -q "$3"
linux=$(echo "$PWD"/*linux*)
windows=$(echo "$PWD"/*windows*)/gamenight.exe
export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy XDG_DATA_HOME=$scratch WINEPREFIX=$scratch/wine WINEDEBUG=-all USER='Äijä Mäki'
unset GAMENIGHT_RESOURCES SDL_VIDEODRIVER WAYLAND_DISPLAY

await() {
    local deadline=$((SECONDS + 300))
    until "$@" >/dev/null 2>&1; do
        test $SECONDS -lt $deadline
        sleep 1
    done
}

Xvfb -displayfd 3 -nolisten tcp -screen 0 1280x720x24 3>display 2>/dev/null &
started+=($!)
await test -s display
DISPLAY=:$(<display)
export DISPLAY
WINEDLLOVERRIDES='mscoree,mshtml=' wineboot --init 2>/dev/null

echo "One seed gives the same games everywhere."
games_of() {
    "$@" new kilta --players 3 --seed 5
    "$@" new wilds --giant kokko --seed 5
    "$@" simulate kilta --bots hard,normal,easy --games 4 --seed 5 --json
    for bot in normal hard; do "$@" simulate wilds --giant all --bot $bot --games 8 --seed 5 --json; done
}
games_of "$ordinary" | grep -v '"seconds"' >ordinary.txt
games_of "$linux/gamenight" | grep -v '"seconds"' | diff ordinary.txt -
games_of wine "$windows" | grep -v '"seconds"' | diff ordinary.txt -

# Bots take every seat. The save is made by the other system's program.
make_save() {
    "$ordinary" new "${@:3}" --seed 1 >script.json
    # shellcheck disable=SC2086 # It may be two words.
    $1 "$2" run script.json --save "$3 ä.json" >/dev/null
    sed -i 's/"bot":null/"bot":"easy"/g' "$3 ä.json"
}
turn_in() {
    "$ordinary" run "$1" | sed -n 's/^ *"turn": \([0-9]*\).*/\1/p'
}
has_come_to_turn() {
    (($(turn_in "$(compgen -G "$1/saves/*.json")") >= $2))
}

echo "Under Wine the window plays, saves, is killed and resumes."
user_folder="$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/gamenight"
make_save env "$linux/gamenight" kilta --players 2
wine "$windows" "kilta ä.json" &
window=$!
started+=("$window")
await has_come_to_turn "$user_folder" 4
kill -9 "$window"
wait "$window" 2>/dev/null || true
echo '{"format": 1, "speed": 400, "reduced_motion": true}' >"$user_folder/settings.json"
wine "$windows" "$(winepath -w "$user_folder"/saves/*.json)" &
started+=($!)
await compgen -G "$user_folder/saves/finished/*.json"
"$ordinary" run "$user_folder"/saves/finished/*.json | grep -q '"to_move": null'
kill $!

echo "The Linux program plays both games with only glibc and the libraries of X11."
bare=$scratch/bare
mkdir -p "$bare/home/gamenight" "$bare/proc" "$bare/tmp/.X11-unix"
cp -r "$linux" "$bare/game"
libraries=$(dirname "$(ldd "$linux/gamenight" | grep -o '/[^ ]*libc.so.6')")
{ ldd "$linux/gamenight" "$libraries"/libXext.so.6 | grep -o '/[^ ]*\.so[.0-9]* ' && echo "$libraries/libXext.so.6"; } | sort -u |
    xargs cp --dereference --parents -t "$bare"
echo '{"format": 1, "speed": 400, "reduced_motion": true}' >"$bare/home/gamenight/settings.json"
make_save wine "$windows" kilta --players 2
make_save wine "$windows" wilds --giant otso
for game in kilta wilds; do
    cp "$game ä.json" "$bare/$game.json"
    # shellcheck disable=SC2016 # The inner shell expands these.
    XDG_DATA_HOME=/home SDL_VIDEODRIVER=x11 unshare --map-root-user --mount sh -c \
        'mount --rbind /proc "$0/proc" && mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" && exec chroot "$0" /game/gamenight "$1"' \
        "$bare" "/$game.json" &
    started+=($!)
    await compgen -G "$bare/home/gamenight/saves/finished/$game-*.json"
    kill $!
done

echo "The tests without screens pass under Wine."
wine "$4"
