#!/usr/bin/env bash
# Shows that scripts/check-layers finds each kind of fault, on a tree of its own.
set -euo pipefail
check=$(cd "$(dirname "$0")/.." && pwd)/scripts/check-layers
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

mkdir -p "$tree"/{include,src/{core,kilta,wilds,text}}
printf 'add_layer(%s)\n' core 'kilta core' 'wilds core' 'text kilta wilds' >"$tree/CMakeLists.txt"
printf '#include %s\n' '"core/ids.hpp"' '"kilta/state.hpp"' '<chrono>' >"$tree/src/text/fine.cpp"
"$check" "$tree"

# refuses FILE HEADER MESSAGE
refuses() {
    mkdir -p "$(dirname "$tree/$1")"
    echo "#include $2" >"$tree/$1"
    if said=$("$check" "$tree" 2>&1) || [[ $said != *"$3"* ]]; then
        echo "$2 in $1: expected \"$3\", got \"$said\"" >&2
        exit 1
    fi
    rm "$tree/$1"
}

refuses src/kilta/a.cpp '"wilds/state.hpp"' 'src/kilta/a.cpp:1: kilta may not include wilds/state.hpp'
refuses src/core/a.hpp '<text/words.hpp>' 'core may not include text/words.hpp'
refuses src/kilta/a.cpp '"../text/words.hpp"' 'by its path from src/'
for header in SDL.h nlohmann/json.hpp filesystem chrono thread; do
    refuses src/wilds/a.cpp "<$header>" "the rules may not include $header"
done
refuses include/a.hpp '"core/ids.hpp"' 'only the standard library'
refuses src/stray/a.cpp '<vector>' 'no add_layer(stray'
