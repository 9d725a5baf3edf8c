#!/usr/bin/env bash
# combinations.sh FIRST COUNT: tries the random combinations of features with those numbers.
#
# A combination is an algorithm, a grid, a shape, a rule for the ends and one to three edits. Each
# step must keep the rules that tests/tools/rules_kept.c checks, or be refused with a message.
# The script prints each failure with the commands that make it, and then how many steps ran.
# shellcheck disable=SC2086 # lists of options are split into words on purpose
set -u
ulimit -t $((20 + $2 / 10))

# Sets $picked to one of the arguments. $RANDOM differs from one version of bash to the next.
pick() {
    state=$((state * 48271 % 2147483647))
    shift $((state % $#))
    picked=$1
}

# Adds one of the arguments to $options.
add() {
    pick "$@"
    options="$options $picked"
}

complain() {
    echo "combination $number: $commands: $1"
    failures=$((failures + 1))
}

# step BEFORE AFTER COMMAND...: runs a command into the file AFTER. False unless it gave good mazes.
step() {
    local complaint
    "${@:3}" >"$2" 2>message
    case $? in
    0) complaint=$(rules_kept "$1" "$2" $options 2>&1) && steps=$((steps + 1)) && return ;;
    1) [ -s message ] && refusals=$((refusals + 1)) && return 1 ;;
    esac
    complain "${complaint:-it crashed, or failed without a message}"
    return 1
}

choose_board() {
    pick 2 3 4 6 6 7 8 9 12 13
    size=$picked
    pick 2 3 4 6 6 7 8 10 11
    size="$size $picked"
    pick "$@"
    case $picked in
    polar) size=${size#* } options="$options -g polar" ;;
    floors) add '--floors 2' '--floors 3 --stairs 20' '--floors 5' ;;
    weave) add '-g weave' '-g weave --crossings 25' ;;
    *) options="$options -g $picked" ;;
    esac
}

choose_shape() {
    case $options in
    *polar* | *floors* | *cylinder* | *torus*) return ;;
    esac
    add '' '' '' '' '--shape ring' '--shape star' '--shape heart' '--shape triangle' \
        '--shape hexagon' '--mask pieces.txt --bridge' '--mask pieces.txt --keep-largest'
}

choose_maze() {
    local flat='square square square hex triangle polar octagon cylinder torus'
    pick backtracker kruskal prim wilson aldous-broder hunt-and-kill growing-tree eller division \
        sidewinder binary-tree obstacles obstacles obstacles percolation percolation percolation \
        dungeon dungeon micromouse puzzle puzzle puzzle
    options="-a $picked"
    case $picked in
    eller | division | sidewinder | binary-tree) choose_board square square weave floors ;;
    obstacles) choose_board square && add '' '--density 10' '--density 55' ;;
    percolation) choose_board $flat && choose_shape && add '' '--density 25' '--density 80' ;;
    dungeon) choose_board square && add '' '--rooms 2' '--room-size 2..3' '--rooms 1 --room-size 2' ;;
    puzzle) choose_board $flat weave weave floors && choose_shape && add '' '--level 1' '--level 5' ;;
    micromouse) size='8 6' && return ;;
    *) choose_board $flat weave floors && choose_shape ;;
    esac
    add '' '' '' '--braid 40' '--braid 100'
    add '' '' '--ends corners' '--ends center' '--ends longest' '--ends longest' '--ends random' \
        '--ends anywhere' '--start 1,1' '--goal 1,0 --goal 0,1'
}

# The header of the last maze must hold enough to make that maze again, unless it had a mask.
check_header() {
    local line header word again=() ends=() has_rule=
    case $options in *--mask*) return ;; esac
    while read -r line; do
        case $line in maze1*) header=$line ;; esac
    done <made
    set -- $header
    case $2 in
    polar) again=(-g polar "$4") ;;
    floors*) again=(--floors "${2#floors}" "$3" $(($4 / ${2#floors}))) ;;
    *) again=(-g "$2" "$3" "$4") ;;
    esac
    for word in "${@:5}"; do
        case $word in
        start=* | goal=*) ends+=("--$word") ;;
        room=* | tiles=*) ;;
        index=*) again+=(--first "${word#*=}") ;;
        ends=* | algorithm=micromouse) again+=("--$word") has_rule=1 ;;
        *) again+=("--$word") ;;
        esac
    done
    [ -n "$has_rule" ] || again+=("${ends[@]}")
    [ "$(maze-gen "${again[@]}")" = "$(tail -n $(($4 + 1)) made)" ] ||
        complain "the header does not make the maze again"
}

# Imported mazes may have doors and may lack ends, so some headers are changed to be like those.
vary_ends() {
    pick '' '' '' '' 's/ start=[^ ]*//' 's/ goal=[^ ]*//g' 's/ start=[^ ]*//; s/ goal=[^ ]*//g' \
        's/ goal=\([0-9,]*[A-Z]\)/ door=\1/' 's/ start=\([0-9,]*[A-Z]\)/ door=\1/'
    [ -n "$picked" ] || return
    commands="$commands | sed '$picked'"
    sed "$picked" made >varied
    current=varied
}

add_edit() {
    local squares_only=''
    case $commands in
    *'-g square'* | *micromouse*) squares_only='mirror mirror mirror to-tiles to-tiles' ;;
    esac
    pick rotate flip braid ends ends sparse sparse $squares_only
    case $picked in
    rotate) add '--rotate 90' '--rotate 180' '--rotate 270' ;;
    flip) add '--flip horizontal' '--flip vertical' ;;
    braid) add '--braid 30' '--braid 100' ;;
    ends) add '--ends '{corners,center,longest,longest,random,anywhere} ;;
    sparse) add '--sparse 15' '--sparse 60' '--sparse 100' ;;
    mirror) add --mirror ;;
    to-tiles) add --to-tiles --to-tiles '--to-tiles --corridor 2' ;;
    esac
}

# The edits are made by one maze-edit, or by a pipeline of several.
try_edits() {
    local left
    pick 1 2 3
    options=
    for ((left = picked; left > 0; left--)); do
        pick apart apart together
        local joins=$picked earlier=$options
        add_edit
        case "$earlier " in *" ${picked%% *} "*) options=$earlier ;; esac
        [ $left = 1 ] || [ $joins = apart ] || continue
        commands="$commands | maze-edit -s $number$options"
        step $current edited-$left maze-edit $current -s $number $options || return
        current=edited-$left options=
    done
}

printf '%s\n' '###.####..#' '###.#..#..#' '.#..####.##' '...........' '##.........' >pieces.txt
steps=0 refusals=0 failures=0
for ((number = $1; number < $1 + $2; number++)); do
    state=$((number * 2654435761 % 2147483646 + 1))
    choose_maze
    commands="maze-gen -s $number -n 8 $size $options" current=made
    step gen made maze-gen -s $number -n 8 $size $options || continue
    check_header
    vary_ends
    try_edits
done
echo "$steps steps, $refusals refusals, $failures failures"
[ $failures = 0 ] && [ $steps -gt $((4 * refusals)) ]
