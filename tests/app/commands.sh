#!/usr/bin/env bash
# Checks the exit statuses and the output of the commands that need no display.
# usage: tests/app/commands.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
pack=$(cd "$(dirname "$0")" && pwd)/../cases/test-pack.json
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export XDG_DATA_HOME=$folder LANG=C
unset LANGUAGE LC_ALL LC_MESSAGES

# expect STATUS TEXT ARGUMENT...
# The text must be on standard output, or with status 2 on standard error. The output is left in `out`.
expect() {
    local wanted=$1 text=$2 status=0 stream=out
    shift 2
    "$program" "$@" >out 2>err || status=$?
    if ((wanted == 2)); then stream=err; fi
    if ((status != wanted)) || ! grep -qF -- "$text" "$stream"; then
        echo "gamenight $*: expected status $wanted and \"$text\", got status $status and:" >&2
        head -n 20 out err >&2
        exit 1
    fi
}

expect 0 'Game Night' --version
expect 0 '--pack' --help
expect 0 '"chameleons"' list --json
expect 0 'Practice Dummy' list --pack "$pack"
expect 0 'Tammenterho' list --lang 'fi'
LANGUAGE=sv_FI:fi:en expect 0 'Tammenterho' list
LANGUAGE=sv_FI:en:fi expect 0 'Acorn' list
LANG=fi_FI.UTF-8 expect 0 'Tammenterho' list
LANG=fil_PH expect 0 'Acorn' list

expect 0 '"market_deck"' new kilta --players 3 --seed 5
mv out new.json
expect 0 '"market_deck"' --seed 5 new kilta --players 3
cmp out new.json
expect 0 '"refused": null' run new.json --save save.json
mv out report.json
expect 0 '"refused": null' run - <save.json
cmp out report.json
expect 0 '"at": null' new wilds --giant otso --climbers aino:warden,tuuli:herbalist --difficulty hard

echo '{"position": {"game": "kilta", "players": [{}, {}]}, "moves": ["discard", "done", "discard"]}' >refused.json
expect 1 '"index": 1' run refused.json

expect 0 'build' hint - --bot easy <<<'{"position": {"game": "kilta", "players": [{"hand": ["swift-broker"]}, {}]}}'
expect 0 '"reason"' hint new.json --json --bot normal
expect 0 '"reason"' hint new.json --json
expect 0 'Overpaying: ' rules kilta 'do I get change?'
expect 0 '"falling"' rules wilds --json sattuuko putoaminen

expect 0 '' hint new.json --bot normal --seed 1
sed "s/\"moves\": \[\]/\"moves\": [\"$(<out)\"]/" new.json >hinted.json
grep -qF "$(<out)" hinted.json
expect 0 '"refused": null' run hinted.json
expect 0 '"wins"' simulate kilta --bots easy,random --games 2 --json
expect 0 '95th percentile' simulate kilta --bots easy,easy --games 2 --timings
expect 0 'Damage and blight, by source' simulate wilds --giant otso --bot random --games 4 --seed 1
climbs=(simulate wilds --giant dummy --pack "$pack" --climbers plain:trainee --bot easy --games 8 --seed 1)
expect 0 'Practice Dummy, Expert' "${climbs[@]}" --difficulty all
expect 0 '"unused"' "${climbs[@]}" --json
expect 0 '"cards",' "${climbs[@]}" --csv --runs
test "$(grep -c '^"runs",' out)" = 8
expect 0 '"only_rival_won": 0' "${climbs[@]}" --against plain:trainee --json
echo '{"format": 1, "game": "wilds", "rules": {"climb_cost": 30, "jump_cost": 30, "hand_size": 1, "track_length": 1}}' >glue.json
expect 0 'more than chance' "${climbs[@]}" --against-pack glue.json
expect 0 '"worth_ci95"' "${climbs[@]}" --worth --json
grep -q '"harm"' out
expect 0 'section;' "${climbs[@]}" --spreadsheet --lang=fi
expect 0 '"turns"' "${climbs[@]}" --replay 8
mv out replay.json
expect 0 '"won"' run replay.json
expect 2 'no run 9' "${climbs[@]}" --replay 9
expect 2 'there is no difficulty "soft"' "${climbs[@]}" --difficulty easy,soft
expect 0 '"kilta_easy_games"' bench --seconds 0.001 --only games --json
expect 0 '"wilds_frame_p99_ms"' bench --seconds 0.001 --only window --json
expect 2 '--bots' simulate kilta --bots easy,clever --games 1
expect 2 '2 to 4 players' simulate kilta --bots easy --games 1
expect 2 '--games' simulate kilta --bots easy,easy --games 0

printf '{"position":\n{"game": "kilta", "players": [{}]}}' >bad.json
expect 2 'bad.json:2: position.players: a game has 2 to 4 players' run bad.json
expect 2 'missing.json: cannot be read' run missing.json
expect 2 'bad.json:1: game' list --pack bad.json
expect 2 'cannot be written' run new.json --save no/such/folder.json
expect 2 '--players is required' new kilta
expect 2 'there is no giant "nobody"' new wilds --giant nobody
expect 2 '--lang' list --lang sv
expect 2 '--seed' new kilta --players 2 --seed -1
expect 2 '--frobnicate' list --frobnicate

echo '{"format": 1, "game": "wilds", "boxes": [{"id": "mine", "name": "Mine", "rules": {"hand_size": 7}}]}' >box.json
expect 0 '"hand_size":7' simulate wilds --pack box.json --box mine --giant otso --games 1 --bot random --replay 1
expect 0 '"hand_size":3' simulate wilds --pack box.json --giant otso --games 1 --bot random --replay 1
expect 0 'Mine' list --pack box.json
expect 0 '"position"' new wilds --pack box.json --box mine --giant otso
expect 2 'there is no box "yours"; choose from: mine' new wilds --pack box.json --box yours --giant otso

expect 0 'No faults' check
expect 0 'No faults' check "$pack"
expect 2 'bad.json:1: game' check "$pack" bad.json

lesson=$(dirname "$pack")/../saves/lesson-1.json
expect 0 'No faults' check "$lesson" "$pack"
sed 's/buy 2 with spyglass acorn/buy 2 with spyglass/' "$lesson" >short.json
expect 2 '"buy 2 with spyglass" is refused' check short.json
sed 's|"price/3"]|"prize/3"]|' "$lesson" >lost.json
expect 2 'there is no "prize/3" on the table' check lost.json
expect 2 'ends at step 9' screenshot "$lesson" -o lesson.png --step 10
"$program" screenshot "$lesson" -o lesson.png --size 320x180 --step 9
test -s lesson.png

echo '{"format": 1, "game": "wilds", "classes": [{"id": "x", "name": "X", "cards": [], "art": "new.json"}]}' >art.json
expect 2 'wilds/classes/x: ' check art.json
expect 2 'bad.json:1: game' check --json bad.json
grep -qF '"line": 1' out
cat >far.json <<'END'
{"format": 1, "game": "wilds", "giants": [{"id": "far", "name": "Far", "map": ["o", ".", ".", "="],
 "crystals": [{"at": "a4", "value": 1}], "threats": [{"id": "t", "name": "T", "calm": {}, "enraged": {}}]}]}
END
expect 0 'No faults' check far.json
grep -qF 'warning: far.json:2: giants[far].crystals[1]: nobody can reach' err

for command in hint 'screenshot --size 320x180 -o refused.png'; do
    # shellcheck disable=SC2086 # The command is several words.
    "$program" $command refused.json 2>err && exit 1
    grep -qF 'gamenight: refused.json: moves[2]: "done" is refused: ' err
done

expect 2 '--size: "wide"' screenshot new.json -o shot.png --size wide
expect 2 '--seat: "5" is neither' screenshot new.json -o shot.png --seat 5
for seat in 1 2 table; do "$program" screenshot new.json -o "seat-$seat.png" --size 320x180 --seat $seat; done
[[ $(cksum seat-*.png | cut -d' ' -f1 | sort -u | wc -l) == 3 ]]
expect 2 'no/such/folder.png' screenshot new.json -o no/such/folder.png --size 320x180
"$program" screenshot new.json -o shot.png --size 320x180
"$program" screenshot new.json -o tv.png --size 320x180 --tv
cmp -s shot.png tv.png && exit 1
grep -qa 'PNG' shot.png
expect 2 'missing.json: cannot be read' missing.json
expect 2 '--phones: "8420" is not ADDRESS:PORT' --phones 8420
expect 2 '--phones: it takes ADDRESS:PORT, and is for the window' list --phones 127.0.0.1:0
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER
expect 2 'there is no display for a window; these commands need none: new, run, hint, '
