#!/usr/bin/env bash
# run.sh FOLDER SECONDS: runs each fuzzer in FOLDER for so long. `make fuzz` builds them and calls it.
# A finding is saved in FOLDER. ONLY=pattern picks fuzzers by name.
set -euo pipefail
fuzzers=$1 seconds=$2
tests=$(dirname "$0")/..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/conditions"
for condition in steps=2 cells=1.. loops=..9 turns=0..3 algorithm=wilson grid=hex name=a steps=-; do
    printf %s "$condition" >"$work/conditions/$condition"
done

mkdir "$work/legends" "$work/pngs"
for sample in blocks.txt grid.csv posts.txt tiles.txt; do
    { echo 'wall=1,floor= ,start=P,goal=200,route=*' && cat "$tests/samples/$sample"; } >"$work/legends/$sample"
done
# One of each color type, as fuzz_png.c reads it, and a zlib stream with codes of its own.
for type in 0 2 3 4 6; do
    printf '%b%0300d' "\3\3\3\0$type\0\4" 0 | tr 0 '\0' >"$work/pngs/$type"
done
{ printf '\37\37\3\0\4\0\170\1' && gzip -n <"$tests/samples/stored-maze1.maze" | tail -c +11; } >"$work/pngs/zlib"

mkdir "$work/fonts" "$work/words"
"$MAZE_TOOLS/box_font" >"$work/fonts/box.ttf"
printf 'paper=6x9in\nanswers\ncell=8mm\ncaption={steps}' >"$work/words/settings"
for word in '{{{maze}}} {page} {name} {effort}' 0.25in 148x210mm '[(0, 0), (1, 0)]' 'Right, down.' 'CW IN' SE none; do printf %s "$word" >"$work/words/$word"; done

mkdir "$work/replies"
number=0
while IFS='|' read -r _ reply; do
    number=$((number + 1))
    printf %s "$reply" >"$work/replies/$number.json"
    printf %b "${reply:1:${#reply}-2}" >"$work/replies/$number" 2>/dev/null
done <"$tests/fuzz/replies.txt"

# fuzz NAME PROGRAM SEED_FOLDER...
fuzz() {
    local name=$1 program=$2
    shift 2
    [[ $name =~ ${ONLY:-.} ]] || return 0
    mkdir "$work/$name"
    if "$fuzzers/$program" -seed=1 -max_total_time="$seconds" -max_len="${LONGEST:-1500}" -timeout=20 \
        -artifact_prefix="$fuzzers/$name-" "$work/$name" "$@" >"$work/log" 2>&1; then
        echo "ok fuzz $name: $(tail -n 1 "$work/log")"
    else
        tail -n 40 "$work/log"
        echo "not ok fuzz $name"
        failed=1
    fi
}

failed=0
fuzz maze1 fuzz_maze1 "$tests/golden" "$tests/samples"
fuzz mask fuzz_mask "$tests/golden" "$tests/samples"
fuzz condition fuzz_condition "$work/conditions"
for kind in any posts box underscore blocks grid pbm movingai hex42 mms maz; do
    FUZZ_KIND=$kind fuzz "import-$kind" fuzz_import "$tests/golden" "$tests/samples"
done
FUZZ_KIND=legend fuzz import-legend fuzz_import "$work/legends"
fuzz png fuzz_png "$work/pngs"
LONGEST=200 fuzz picture fuzz_picture "$work/words"
LONGEST=5000 fuzz font fuzz_font "$work/fonts"
fuzz layout fuzz_layout "$work/words"
fuzz answer fuzz_answer "$work/words" "$work/replies"
exit $failed
