#!/usr/bin/env bash
# combinations.sh FIRST COUNT: tries the random combinations of features with those numbers.
#
# A combination is an algorithm, a grid, a shape, a rule for the ends and one to three edits. Each
# step must keep the rules that tests/tools/rules_kept.c checks, or be refused with a message.
# The script prints each failure with the commands that make it, and then how many steps ran.
# shellcheck disable=SC2086 # lists of options are split into words on purpose
set -u
ulimit -t $((20 + $2 / 10))
# shellcheck source=tests/lib/choices.sh
source "$(dirname "$0")/choices.sh"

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

steps=0 refusals=0 failures=0
for ((number = $1; number < $1 + $2; number++)); do
    seed_choices $number
    choose_maze
    commands="maze-gen -s $number -n 8 $size $options" current=made
    step gen made maze-gen -s $number -n 8 $size $options || continue
    check_header
    vary_ends
    try_edits
done
echo "$steps steps, $refusals refusals, $failures failures"
[ $failures = 0 ] && [ $steps -gt $((4 * refusals)) ]
