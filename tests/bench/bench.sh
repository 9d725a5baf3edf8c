#!/usr/bin/env bash
# Prints the speed table of tests/README.md. Run it with `make bench`.
# ONLY=pattern picks rows, and RUNS sets how many runs each median is taken from.
set -euo pipefail
export LC_ALL=C PATH=$MAZE_BIN:$MAZE_TOOLS:$PATH
runs=${RUNS:-7}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

side=2000 large_side=6325 # ten times the cells
maze-gen $side $side --seed 1 >"$work/$side"
maze-gen $large_side $large_side --seed 1 >"$work/$large_side"

# timed COMMAND...: prints its microseconds and KiB.
timed() {
    { measure "$@" >/dev/null; } 2>&1
}

median() {
    sort -n "$work/$1" | sed -n "$(((runs + 1) / 2))p"
}

# row NAME FUNCTION ARGUMENT...: the function times one run, given the length of a side.
row() {
    local name=$1 timer=$2
    shift 2
    [[ $name =~ ${ONLY:-.} ]] || return 0
    rm -f "$work"/{unit,small,large}
    # In turns, so that a shared machine's slow spells fall on all three alike.
    for _ in $(seq "$runs"); do
        timed gzip -1 -c "$work/$side" >>"$work/unit"
        "$timer" $side "$@" >>"$work/small"
        "$timer" $large_side "$@" >>"$work/large"
    done
    echo "$(median unit) $(median small) $(median large)" | awk -v name="$name" -v cells="${cells:-4000000}" '{
        printf "%-21s %5.2f %8.1f %5.1f %7.2f\n", name, $3 / $1, $3 * 1000 / cells, $4 / 1024, $5 / $3 / 10
    }'
}

generate() { timed maze-gen "$1" "$1" --seed 1 "${@:2}"; }
generate_batch() { timed maze-gen 16 16 --seed 1 --count $(($1 * $1 / 256)); }
# A thousand, and one of 700 by 700, which each have an eighth of the usual cells.
generate_puzzles() { timed maze-gen 20 25 -a puzzle --level 5 --seed 1 --count $(($1 * $1 / 4000)); }
generate_hidden_picture() {
    printf '%s\n' .##.##. '#######' .#####. ..###.. ...#... >"$work/heart"
    timed maze-gen $(($1 * 7 / 20)) $(($1 * 7 / 20)) --reveal "$work/heart" --seed 1
}
generate_puzzle() { timed maze-gen $(($1 * 7 / 20)) $(($1 * 7 / 20)) -a puzzle --level 5 --seed 1; }
generate_farthest() { timed maze-gen $(($1 / 4)) $(($1 / 4)) --braid 50 --ends farthest --seed 1; }
call_library() { timed library_loop "$2" 6 $(($1 * $1 / 36)); }
# Three cells wide, with 150,000 cells at the usual size.
generate_thin() { timed maze-gen 3 $(($1 * $1 / 80)) -g torus --seed 1; }
# A random walk's time grows with the square of the length, so this length grows only as the side.
walk_thin() { timed maze-gen 3 $(($1 * 2)) -g torus -a wilson --seed 1; }
read_maze() { timed "${@:2}" "$work/$1"; }

# read_batch COMMAND...: the batch and its routes are made once, for all the runs.
read_batch() {
    if [[ ! -f $work/$1.batch ]]; then
        maze-gen 16 16 --seed 1 --count $(($1 * $1 / 256)) | tee "$work/$1.batch" | maze-solve >"$work/$1.routes"
    fi
    timed "${@:2}" "$work/$1.batch" <"$work/$1.routes"
}

# book OPTION...: 500 mazes of 20 by 25, which have a sixteenth of the usual cells.
book() {
    [[ -f $work/$1.book ]] || maze-gen 20 25 --seed 1 --count $(($1 * $1 / 8000)) >"$work/$1.book"
    timed maze-render -f pdf --answers "${@:2}" "$work/$1.book"
}

# hearts OUTLINE: such a book of hearts.
hearts() {
    [[ -f $work/$1.hearts ]] || maze-gen 20 25 --shape heart --seed 1 --count $(($1 * $1 / 8000)) >"$work/$1.hearts"
    timed maze-render -f pdf --answers --outline "$2" "$work/$1.hearts"
}

# import FORMAT: the drawing is made once, for all the runs.
import() {
    [[ -f $work/$1.$2 ]] || case $2 in
    png) maze-export -f pbm "$work/$1" | pnmtopng ;;
    *) maze-render -f "$2" "$work/$1" ;;
    esac >"$work/$1.$2"
    timed maze-import "$work/$1.$2"
}

# make_on SIDE GRID COMMAND...: four floors share the rows.
make_on() {
    if [[ $2 == floors ]]; then "${@:3}" "$1" $(($1 / 4)) --floors 4 --seed 1; else "${@:3}" "$1" "$1" -g "$2" --seed 1; fi
}

generate_on() { make_on "$1" "$2" timed maze-gen; }

check_on() {
    [[ -f $work/$1.$2 ]] || make_on "$1" "$2" maze-gen >"$work/$1.$2"
    timed maze-check "$work/$1.$2"
}

# draw_png SIDE GRID OPTION...: 500 by 500 cells, or as near ten times that as a PNG may hold.
draw_png() {
    [[ -f $work/$1.$2.drawn ]] || make_on $(($1 == side ? 500 : 1578)) "$2" maze-gen >"$work/$1.$2.drawn"
    timed maze-render -f png "${@:3}" "$work/$1.$2.drawn"
}

# 1163 rings hold as many cells as a square of 2000, and 3676 ten times that, within one percent.
generate_polar() { timed maze-gen -g polar $(($1 == side ? 1163 : 3676)) --seed 1; }

printf '%-21s %5s %8s %5s %7s\n' work units ns/cell MiB 'at 10x'
for algorithm in backtracker binary-tree division sidewinder eller prim growing-tree kruskal \
    hunt-and-kill wilson aldous-broder; do
    row $algorithm generate -a $algorithm
done
row '16 x 16 batch' generate_batch
cells=500000 row 'puzzles, 20 x 25' generate_puzzles
cells=490000 row 'puzzle, 700 x 700' generate_puzzle
cells=490000 row 'reveal, 700 x 700' generate_hidden_picture
row maze-check read_maze maze-check
row maze-render read_maze maze-render
row maze-solve read_maze maze-solve
row maze-stat read_maze maze-stat
row 'maze-export png' read_maze maze-export -f png
cells=250000 row 'book, walls' book
cells=250000 row 'book, corridors' book --style corridors
cells=250000 row 'hearts, steps' hearts steps
cells=250000 row 'hearts, smooth' hearts smooth
cells=250000 row 'png, corridors' draw_png square --style corridors
cells=250000 row 'png, weave' draw_png weave
cells=250000 row 'png, hex' draw_png hex
row 'maze-import ascii' import ascii
row 'maze-import blocks' import blocks
row 'maze-import png' import png
row 'batch checked' read_batch maze-check
row 'batch measured' read_batch maze-stat
row 'batch to jsonl' read_batch maze-export -f jsonl --solve
row 'batch to npy' read_batch maze-export -f npy --solve
row 'batch graded' read_batch maze-grade -
row 'batch by symmetry' read_batch maze-pick --unique --symmetry
row 'batch rotated' read_batch maze-edit --rotate 90
row 'batch, longest ends' read_batch maze-edit --ends longest
row 'batch, farthest ends' read_batch maze-edit --ends farthest
cells=250000 row 'farthest, with loops' generate_farthest
row 'library makes 6 x 6' call_library generate
row 'library solves 6 x 6' call_library solve
row 'library routes 6 x 6' call_library route
row 'hex backtracker' generate -g hex
row 'triangle backtracker' generate -g triangle
row 'polar backtracker' generate_polar
cells=150000 row 'torus, 3 x 50000' generate_thin
cells=12000 row 'wilson torus 3 x 4000' walk_thin
for grid in octagon weave cylinder torus floors; do
    row "$grid backtracker" generate_on $grid
    row "$grid maze-check" check_on $grid
done

if [[ memory =~ ${ONLY:-.} ]]; then
    generate 10000 | awk '{ printf "\nbacktracker, 10,000 x 10,000: %.2f bytes a cell\n", $2 * 1024 / 1e8 }'
fi
if [[ 'svg of a weave' =~ ${ONLY:-.} ]]; then
    maze-gen 500 500 -g weave --seed 1 | maze-render -f svg | wc -c |
        awk '{ printf "SVG of a weave, 500 x 500: %.0f bytes a cell\n", $1 / 250000 }'
fi
if [[ libtcod =~ ${ONLY:-.} ]] && pkg-config --exists libtcod; then
    root=$(dirname "$0")/../..
    # shellcheck disable=SC2046 # pkg-config prints several words
    cc -O2 -I"$root" "$root/tests/bench/beside_libtcod.c" "$MAZE_TOOLS/../libmaze.a" $(pkg-config --cflags --libs libtcod) -lm -o "$work/beside"
    "$work/beside"
fi
