#!/usr/bin/env bash
# round_trips.sh FIRST COUNT: writes the random mazes with those numbers in every format, and
# imports each file. Every maze that comes back must be the one that was written, even if a later
# one is refused. A refusal needs a message, and where that gives a legend, the legend must be right.
#
# The script prints each failure with the commands that make it, and then how many files were read.
# shellcheck disable=SC2086 # lists of options are split into words on purpose
set -u
ulimit -t $((20 + $2))
# shellcheck source=tests/lib/choices.sh
source "$(dirname "$0")/choices.sh"

# Each line is a program, a format, the mazes in a file, what it keeps of the walls and of the ends
# (see tests/tools/same_mazes.c), and the grids that it can show.
FORMATS='render ascii many walls ends any
render unicode many walls ends any
render blocks many blocks ends square
render png one walls openings any
export text many tiles ends square
export png one tiles ends square
export csv one tiles openings square
export pbm one tiles openings square
export movingai one map openings square
export micromouse one walls cells square'
NEVER_READ=('render svg' 'render pdf' 'export jsonl' 'export dot' 'export npy' 'export tmx' 'export tmj' 'export scad')

complain() {
    echo "round trip $number: $commands | $writer | maze-import$given: $1"
    failures=$((failures + 1))
}

choose_mazes() {
    choose_maze
    # Only squares can be read back, so most other grids are chosen again.
    case $options in *'-g square'* | *micromouse*) ;; *) choose_maze ;; esac
    pick '' '' '' '' '' '' '' '' '' '' '' reveal
    [ -z "$picked" ] || size='12 10' options='-g square --reveal picture.txt'
    pick 1 3
    commands="maze-gen -s $number -n $picked $size $options" current=made
    $commands >made 2>/dev/null || return
    vary_ends
    pick 0 0 1 1 2
    for ((left = picked; left > 0; left--)); do
        options=
        add_edit
        maze-edit $current -s $number $options >edited-$left 2>/dev/null || continue
        commands="$commands | maze-edit -s $number$options" current=edited-$left
    done
}

# import [OPTION...]: imports the file, and judges what came back. False if it was refused.
import() {
    local status=0 complaint
    given=${*:+ $(printf "'%s' " "$@")}
    maze-import "$@" <file >back 2>message || status=$?
    if [ $status -gt 1 ] || { [ $status = 1 ] && [ ! -s message ]; }; then
        complain 'it crashed, or failed without a message'
    elif [ $status = 0 ] || [ -s back ]; then
        complaint=$(same_mazes $mazes back $walls $ends $status 2>&1) || complain "$complaint"
    fi
    return $status
}

# Whether the file is also the drawing of other mazes, as maze-import(1) says under "Ends".
is_ambiguous() {
    case "$program $format $commands" in
    'export png '*--corridor* | 'export pbm '*--corridor*) true ;;
    'render png '*) false ;;
    render*) awk '/^maze1/ { state = 0; next } /[0-9a-f]/ { if (state == 2) found = 1; state = 1; next }
                  state { state = 2 } END { exit !found }' $mazes ;;
    *) false ;;
    esac
}

try_format() {
    local legend="--legend '([^']*)'"
    is_ambiguous && return
    import && read=$((read + 1)) && return
    refusals=$((refusals + 1))
    # Spaces are floor only in the text format, and the message offers that legend with an "if".
    if [[ $(<message) =~ $legend && ($format = text || ${BASH_REMATCH[1]} != 'floor= ') ]]; then
        import --legend "${BASH_REMATCH[1]}"
    fi
    # Told that they are tiles, and that spaces count, it has no reason to refuse an export.
    [ $walls = tiles ] || return
    local told=(--tiles) walls=map
    [ $format = text ] && told+=(--legend 'floor= ,route=*')
    [ "$format$solve" = csv--solve ] && told+=(--legend 'start=2,goal=3,route=4')
    # A first row such as 2,3 still looks like a size.
    import "${told[@]}" || [[ $(<message) == *'the line above says'* ]] || complain "$(<message)"
}

# Writes the mazes to the file. A maze without a route is still written, but with exit status 1.
write() {
    rm -f file
    writer="maze-$program -f $format $solve"
    [ $mazes = first ] && writer="maze-pick maze=1 | $writer"
    maze-$program -f $format $solve $mazes -o file 2>/dev/null || [ -s file ]
}

try_formats() {
    local grid
    read -r _ grid _ <$current
    maze-pick maze=1 $current >first
    while read -r program format count walls ends grids; do
        [ $grids = any ] || [ $grid = square ] || continue
        pick '' --solve
        solve=$picked mazes=first
        [ $count = many ] && mazes=$current
        case $format in pbm | movingai | micromouse) solve= ;; esac
        write && try_format
    done <<<"$FORMATS"
    pick "${NEVER_READ[@]}"
    program=${picked% *} format=${picked#* } solve='' mazes=first given=''
    write || return
    maze-import <file >back 2>message
    [[ $? = 1 && $(<message) == *'which we do not read'* ]] || complain 'it was not recognized'
}

printf '%s\n' '.#.#.' '#####' '.###.' '..#..' >picture.txt
read=0 refusals=0 failures=0
for ((number = $1; number < $1 + $2; number++)); do
    seed_choices $number
    choose_mazes && try_formats
done
echo "$read files read, $refusals refused, $failures failures"
[ $failures = 0 ] && [ $read -gt $refusals ]
