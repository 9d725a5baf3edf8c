#!/usr/bin/env bats
# maze-gen -a puzzle and its levels.
# shellcheck disable=SC2086 # lists of options are split into words on purpose
load lib/common

# The columns of puzzle_figures.
STEPS=1 TRAPS=2 GAP=3 BEYOND=4 ROUGH=5 BLIND=6 FARTHEST=7 ROUTE_BENDS=8 DECOY_BENDS=9

setup_file() {
    for level in 1 2 3 4 5; do
        maze-gen 20 25 -a puzzle --level $level -s 1 -n 200 >"$BATS_FILE_TMPDIR/$level.maze"
        puzzle_figures <"$BATS_FILE_TMPDIR/$level.maze" >"$BATS_FILE_TMPDIR/$level.figures"
        figure effort "$BATS_FILE_TMPDIR/$level.maze" | tr ' ' '\n' | sort -n >"$BATS_FILE_TMPDIR/$level.effort"
    done
}

# mean COLUMN [FILE]: ten times the mean, rounded down.
mean() {
    awk -v column="$1" '{ sum += $column } END { printf "%d\n", 10 * sum / NR }' "${@:2}"
}

# rises PERCENT: each number on stdin is more than that much above the one before.
rises() {
    awk -v percent="$1" 'NR > 1 && 100 * $1 <= (100 + percent) * last { print last " then " $1; bad = 1 }
        { last = $1 } END { exit bad || NR != 5 }'
}

@test "effort rises by a fifth from level to level, and levels two apart do not overlap" {
    cd "$BATS_FILE_TMPDIR"
    for level in 1 2 3 4 5; do mean 1 $level.effort; done | rises 20
    for level in 1 2 3; do
        [ "$(sed -n 181p $level.effort)" -lt "$(sed -n 20p $((level + 2)).effort)" ]
    done
}

@test "level 5 takes an effort of 300, which is twice its route" {
    cd "$BATS_FILE_TMPDIR"
    [ "$(mean 1 5.effort)" -ge 3000 ]
    [ "$(mean 1 5.effort)" -ge $((2 * $(mean $STEPS 5.figures))) ]
}

@test "from level 3 up there are ten traps and a hundred steps, and no long stretch without a trap" {
    cd "$BATS_FILE_TMPDIR"
    same "$(awk "\$$STEPS < 100 || \$$TRAPS < 10 || 5 * \$$GAP > \$$STEPS" [345].figures)" ''
    same "$(figure traps 3.maze)" "$(cut -d ' ' -f $TRAPS 3.figures | xargs)"
}

@test "nothing lies beyond the goal" {
    same "$(cut -d ' ' -f $BEYOND "$BATS_FILE_TMPDIR"/*.figures | sort -u)" 0
    for options in '-g polar 10' '-g hex 12 12 --ends center' '-g torus 9 9' '--floors 3 6 6' '-g weave --ends anywhere' \
        '--ends anywhere' '--ends random' '20 25 --ends longest'; do
        same "$options: $(maze-gen $options -a puzzle -s 1 -n 30 | puzzle_figures | cut -d ' ' -f $BEYOND | sort -u)" "$options: 0"
    done
}

@test "the levels also rise for a solver who aims only roughly, and for one who guesses" {
    cd "$BATS_FILE_TMPDIR"
    for level in 1 2 3 4 5; do mean $ROUGH $level.figures; done | rises 8
    for level in 1 2 3 4 5; do mean $BLIND $level.figures; done | rises 0
}

@test "the route roams over the page, and bends as often as the decoys" {
    cd "$BATS_FILE_TMPDIR"
    [ "$(mean $FARTHEST 3.figures)" -lt 100 ]
    [ "$(mean $FARTHEST 5.figures)" -lt 80 ]
    for level in 1 2 3 4 5; do
        difference=$(($(mean $ROUTE_BENDS $level.figures) - $(mean $DECOY_BENDS $level.figures)))
        [ "${difference#-}" -lt 40 ]
    done
}

@test "on small mazes and other grids, level 3 has two traps and effort rises with the level" {
    for options in '8 8' '-g polar 6' '21 19 --shape heart' '--floors 3 6 6' '-g hex 10 10' '-g weave 12 12' '12 12 --ends longest'; do
        for level in 1 2 3 4 5; do
            maze-gen $options -a puzzle --level $level -s 1 -n 40 >$level.maze
            figure effort $level.maze | tr ' ' '\n' | mean 1
        done >means
        rises 0 <means
        same "$options: $(puzzle_figures <3.maze | awk "\$$TRAPS < 2")" "$options: "
    done
}

@test "with floors, most routes go down as well as up" {
    for options in '2 5 5' '3 6 6' '4 10 10'; do
        for level in 1 3; do
            [ "$(maze-gen --floors $options -a puzzle --level $level -s 1 -n 40 | maze-solve | grep -c DOWN)" -gt 25 ]
        done
    done
}

@test "a puzzle is perfect on every grid and shape, however small" {
    for size in '2 2' '3 3' '2 30' '9 4' '13 11'; do
        for options in '' '-g hex' '-g triangle' '-g octagon' '-g weave --crossings 25' '--floors 3 --stairs 50' '--floors 2 --stairs 0'; do
            for ends in corners longest farthest anywhere; do
                maze-gen $size $options -a puzzle --level 5 --ends $ends -s 1 -n 3
            done
        done
    done | all_perfect
    lines_of '##' >pair.txt
    lines_of '#######' '...#...' '...#..#' >thin.txt
    for options in '-g polar 2' '-g cylinder 3 2' '-g torus 3 3' '--shape ring' '--mask pair.txt' '--mask thin.txt --bridge --ends longest' \
        '--mask thin.txt --keep-largest --goal 3,0' '--start 1,1 --goal 1,2 --goal 9,9' '400 300'; do
        maze-gen $options -a puzzle -s 1
    done | all_perfect
}

@test "a puzzle keeps the tunnels and the stairs that were asked for" {
    same "$(maze-gen -g weave 20 20 -a puzzle --crossings 20 -s 1 | rows | tr -cd 0-9ab | wc -c)" \
        "$(maze-gen -g weave 20 20 --crossings 20 -s 1 | rows | tr -cd 0-9ab | wc -c)"
    same "$(maze-gen --floors 2 10 10 --stairs 20 -a puzzle -s 2 | rows | tr -cd 0-3 | wc -c | xargs)" 20
}

@test "with --ends longest, no two edge cells of a puzzle are farther apart than its ends" {
    maze-gen 14 14 -a puzzle --ends longest -s 1 -n 30 >a.maze
    same "$(figure steps a.maze)" "$(maze-edit --ends longest a.maze | figure steps)"
}

@test "a puzzle's header has its level, and a batch can be made in parts" {
    has "$(maze-gen -a puzzle -s 1)" ' algorithm=puzzle seed=1 level=3'
    same "$(maze-gen -a puzzle --level 2 -s 1 --first 3)" "$(maze-gen -a puzzle --level 2 -s 1 -n 4 | tail -n 11)"
    same "$(library gen algorithm=puzzle level=5 seed=1)" "$(maze-gen -a puzzle --level 5 -s 1)"
    has "$(maze-gen -a puzzle -s 1 | maze-export -f jsonl)" '"level":3'
}

@test "a level is from 1 to 6, and implies a puzzle" {
    refuses 1 "--level must be a whole number from 1 to 6, not '7'" maze-gen -a puzzle --level 7
    refuses 1 '--level needs -a puzzle' maze-gen -a prim --level 2
    same "$(maze-gen --level 2 -s 1)" "$(maze-gen -a puzzle --level 2 -s 1)"
}

@test "no habit helps at level 6, from either end, and it takes no less effort than level 5" {
    least_entered() { habits <"$1" | tr ' ' '\n' | sort -n | head -n 1; }
    maze-gen 20 25 --level 6 -s 1 -n 200 >6.maze
    all_perfect <6.maze
    [ "$(least_entered 6.maze)" -ge 270 ]
    [ "$(least_entered "$BATS_FILE_TMPDIR/5.maze")" -lt 200 ]
    [ "$(figure effort 6.maze | tr ' ' '\n' | mean 1)" -ge "$(mean 1 "$BATS_FILE_TMPDIR/5.effort")" ]
}
