#!/usr/bin/env bash
# Shows that scripts/check-layers finds each kind of fault, on a tree of its own.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
check=$root/scripts/check-layers
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

mkdir -p "$tree"/{include,src/{core,text,platform,json,sim,play,storage,ui,shell,app,games/{chess,go}/{rules,text,screens}}}
grep '^add_layer' "$root/CMakeLists.txt" >"$tree/CMakeLists.txt"
printf '#include %s\n' '"core/ids.hpp"' '"games/chess/rules/state.hpp"' '<chrono>' >"$tree/src/games/chess/text/fine.cpp"
"$check" "$tree"

# refuses FILE LINE MESSAGE
refuses() {
    mkdir -p "$(dirname "$tree/$1")"
    echo "$2" >"$tree/$1"
    if said=$("$check" "$tree" 2>&1) || [[ $said != *"$3"* ]]; then
        echo "$2 in $1: expected \"$3\", got \"$said\"" >&2
        exit 1
    fi
    rm "$tree/$1"
}

rules=src/games/chess/rules
refuses $rules/a.cpp '#include "games/go/rules/a.hpp"' "$rules/a.cpp:1: games/chess/rules may not include games/go/rules/a.hpp"
refuses $rules/a.cpp '#include "games/chess/text/a.hpp"' 'games/chess/rules may not include games/chess/text/a.hpp'
refuses $rules/a.cpp '#include "json/json.hpp"' 'games/chess/rules may not include json/json.hpp'
refuses $rules/a.cpp '#include "../text/words.hpp"' 'by its path from src/'
refuses $rules/a.cpp '#include "state.hpp"' 'by its path from src/'
for header in SDL.h nlohmann/json.hpp filesystem chrono thread random; do
    refuses $rules/a.cpp "#include <$header>" "the rules may not include $header"
    refuses $rules/deeper/a.cpp "#include <$header>" "the rules may not include $header"
done
refuses src/core/a.hpp '#include <chrono>' 'the rules may not include chrono'
refuses src/core/a.hpp '#include <text/words.hpp>' 'core may not include text/words.hpp'
refuses src/games/chess/module.cpp '#include "shell/app.hpp"' 'games/chess may not include shell/app.hpp'
refuses src/play/a.cpp '#include <SDL.h>' 'play must work without a screen'
refuses src/shell/a.cpp '#include "games/go/rules/a.hpp"' 'shell may not include games/go/rules/a.hpp'
refuses src/shell/a.cpp '// As in Chess.' 'shared code may not name chess'
refuses src/storage/a.cpp '#include <unistd.h>' 'only platform/ may include unistd.h'
refuses src/storage/a.cpp 'return path.string();' 'only in platform::to_utf8'
refuses src/shell/a.cpp 'canvas.text(rect, name, title(31, ink));' "the theme's scale"
refuses include/a.hpp '#include "core/ids.hpp"' 'only the standard library'
refuses src/games/flat/a.cpp '#include <vector>' 'keeps its rules in rules/'
refuses src/stray/a.cpp '#include <vector>' 'no add_layer(stray'
