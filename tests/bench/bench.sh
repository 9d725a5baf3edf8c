#!/usr/bin/env bash
# Prints the speed table of maze(1). Run it with `make bench`.
# ONLY=pattern picks rows, and RUNS sets how many runs each median is taken from.
set -euo pipefail
export LC_ALL=C PATH=$MAZE_BIN:$MAZE_TOOLS:$PATH
runs=${RUNS:-7}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

side=2000 large_side=6325 # ten times the cells
maze-gen $side $side --seed 1 >"$work/$side"
maze-gen $large_side $large_side --seed 1 >"$work/$large_side"

# median RUNS COMMAND...: prints the microseconds and KiB of the middle run.
median() {
    local count=$1
    shift
    for _ in $(seq "$count"); do
        { measure "$@" >/dev/null; } 2>&1
    done | sort -n | sed -n "$(((count + 1) / 2))p"
}

# row NAME TARGET FUNCTION ARGUMENT...: the function times one size, given a count and a side.
row() {
    local name=$1 target=$2 timer=$3 unit small large
    shift 3
    [[ $name =~ ${ONLY:-.} ]] || return 0
    # Taken afresh beside each row, since a shared machine drifts.
    unit=$(median "$runs" gzip -1 -c "$work/$side")
    small=$("$timer" "$runs" $side "$@")
    large=$("$timer" $(((runs + 1) / 2 | 1)) $large_side "$@")
    echo "$unit $small $large" | awk -v name="$name" -v target="$target" '{
        printf "%-22s %6.2f %6s %8.1f %7.1f %6.2f\n", name, $3 / $1, target, $3 / 4000, $4 / 1024, $5 / $3 / 10
    }'
}

generate() { median "$1" maze-gen "$2" "$2" --seed 1 "${@:3}"; }
generate_batch() { median "$1" maze-gen 16 16 --seed 1 --count $(($2 * $2 / 256)); }
read_maze() { median "$1" "$3" "$work/$2"; }

# 1129 rings hold as many cells as a square of 2000, within a few percent; 3570 ten times that.
generate_polar() { median "$1" maze-gen -g polar $(($2 * 1129 / 2000)) --seed 1; }

printf '%-22s %6s %6s %8s %7s %6s\n' work units target ns/cell MiB 'at 10x'
for pair in backtracker:0.85 binary-tree:0.15 division:0.6 sidewinder:0.4 eller:1.0 prim:2 \
    growing-tree:2.5 kruskal:3 hunt-and-kill:1.5 wilson:5 aldous-broder:20; do
    row "${pair%:*}" "${pair#*:}" generate -a "${pair%:*}"
done
row '16 x 16 batch' 0.85 generate_batch
row maze-check 0.55 read_maze maze-check
row maze-render 0.12 read_maze maze-render
row maze-solve 1.0 read_maze maze-solve
row maze-stat 1.5 read_maze maze-stat
row 'hex backtracker' - generate -g hex
row 'triangle backtracker' - generate -g triangle
row 'polar backtracker' - generate_polar

if [[ memory =~ ${ONLY:-.} ]]; then
    generate 1 10000 | awk '{ printf "\nbacktracker at 10,000 x 10,000: %.2f bytes a cell (target 1.25)\n", $2 * 1024 / 1e8 }'
fi
