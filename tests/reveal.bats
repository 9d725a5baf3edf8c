#!/usr/bin/env bats
# maze-gen --reveal, whose route draws a picture.
load lib/common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    lines_of '.##...##.' '####.####' '#########' '.#######.' '..#####..' '...###...' '....#....' >heart.txt
    lines_of '#.#...###' '###....#.' '#.#...###' >hi.txt
}

# shaded: draws the route of the maze on stdin, with # for its cells.
shaded() {
    cat >shaded.maze
    maze-solve --cells shaded.maze | tr ' ' '\n' | awk -F , -v size="$(head -n 1 shaded.maze)" '
        { route[$1, $2] = 1 }
        END {
            split(size, words, " ")
            for (y = 0; y < words[4]; y++) {
                for (x = 0; x < words[3]; x++) printf "%s", ((x, y) in route) ? "#" : "."
                print ""
            }
        }'
}

# doubled FILE: the picture at twice its size.
doubled() {
    sed 's/./&&/g; p' "$1"
}

@test "the route is the picture and nothing else, when the picture is in one piece" {
    for seed in 1 2 3 4 5 6 7 8; do
        same "$(maze-gen --reveal heart.txt -s $seed | shaded)" "$(doubled heart.txt)"
    done
}

@test "a picture is scaled to the size given, and stands in the middle" {
    doubled heart.txt >large.txt
    same "$(maze-gen 36 36 --reveal heart.txt -s 1 | shaded | sed -n 5,32p)" "$(doubled large.txt)"
    same "$(maze-gen 36 36 --reveal heart.txt -s 1 | shaded | sed 5,32d | sort -u | tr -d .)" ''
    same "$(maze-gen 18 14 --reveal large.txt -s 1 | shaded)" "$(doubled heart.txt)"
}

@test "with no size, each character is one block, however wide the margin" {
    same "$(echo '...#####.' | maze-gen --reveal - -s 1 | shaded | awk 'NR <= 2' | cut -c 5-14 | xargs)" '########## ##########'
    sed 's/^/.../; s/$/.../' heart.txt >padded.txt
    same "$(maze-gen --reveal padded.txt -s 1 | shaded | cut -c 7-24)" "$(doubled heart.txt)"
}

@test "separate parts are joined by a route one cell wide" {
    for seed in 1 2 3 4 5 6 7 8; do
        maze-gen --reveal hi.txt -s $seed | shaded >route.txt
        same "$(cut -c 1-6,13-18 route.txt)" "$(doubled hi.txt | cut -c 1-6,13-18)"
        same "$(cut -c 7-12 route.txt | tr -cd '#')" '######'
    done
}

@test "--invert and --keep-largest work as they do on a mask" {
    tr '#.' '.#' <heart.txt >inverse.txt
    same "$(maze-gen --reveal inverse.txt --invert -s 1)" "$(maze-gen --reveal heart.txt -s 1)"
    lines_of '####' '####' '....' '.#..' >speck.txt
    same "$(maze-gen --reveal speck.txt --keep-largest -s 1 | shaded | tr -cd '#' | wc -c | xargs)" 32
}

@test "the maze is perfect at every size, and its ends are on opposite sides" {
    for size in '18 14' '19 15' '41 20' '20 41' '300 200'; do
        # shellcheck disable=SC2086 # the size is two words
        maze-gen $size --reveal heart.txt -s 1 -n 20
        # shellcheck disable=SC2086
        maze-gen $size --reveal hi.txt -s 1 -n 20
    done >all.maze
    all_perfect <all.maze
    same "$(grep '^maze1' all.maze | grep -Ecv 'start=[0-9,]*(W goal=[0-9,]*E|N goal=[0-9,]*S)')" 0
}

@test "where no route can cross the picture, the ends stand side by side" {
    lines_of '.#.' '###' '.#.' >cross.txt
    maze-gen --reveal cross.txt -s 1 >cross.maze
    matches "$(head -n 1 cross.maze)" 'start=0,[23],W goal=0,[23],W'
    same "$(shaded <cross.maze)" "$(doubled cross.txt)"
    all_perfect <cross.maze
}

@test "the picture does not show: the decoys have few dead ends, and bend as the route does" {
    maze-gen 60 60 --reveal heart.txt -s 1 -n 20 >a.maze
    same "$(figure dead_ends a.maze | tr ' ' '\n' | awk '$1 > 3600 * 0.04')" ''
    same "$(puzzle_figures <a.maze | awk '{ gap += $8 - $9 } END { print (gap / NR) ^ 2 < 8 ^ 2 }')" 1
}

@test "a higher level hides the picture behind more tempting decoys" {
    for level in 1 3 5; do
        maze-gen 40 40 --reveal heart.txt --level $level -s 1 -n 40 | figure effort | tr ' ' '\n' |
            awk '{ sum += $1 } END { print sum }'
    done >efforts
    sort -nuc efforts
}

@test "the header says so, a batch can be made in parts, and the library agrees" {
    has "$(maze-gen --reveal heart.txt -s 1)" ' algorithm=puzzle seed=1 level=3 reveal=1'
    same "$(maze-gen --reveal heart.txt -s 1 --first 3)" "$(maze-gen --reveal heart.txt -a puzzle -s 1 -n 4 | tail -n 15)"
    has "$(maze-gen --reveal heart.txt -s 1 | maze-export -f jsonl)" '"reveal":1'
    same "$(library gen reveal=heart.txt seed=1)" "$(maze-gen --reveal heart.txt -s 1)"
    same "$(library gen reveal_bytes='##.#' seed=1)" "$(echo '##.#' | maze-gen --reveal - -s 1)"
}

@test "a picture that is empty or too fine for the size is refused" {
    lines_of '...' >empty.txt
    refuses 1 'empty.txt: the mask is empty' maze-gen 20 20 --reveal empty.txt -s 1
    refuses 1 'hi.txt: the picture is too fine for 8 by 8 cells: give a larger size' maze-gen 8 8 --reveal hi.txt -s 1
    refuses 1 'too fine for 3 by 30 cells' maze-gen 3 30 --reveal heart.txt -s 1
    refuses 1 'missing.txt: no such file' maze-gen --reveal missing.txt -s 1
}

@test "options that would spoil the picture are refused with the reason" {
    refuses 1 '--reveal builds its route from blocks of four squares, so it cannot make a hex maze' \
        maze-gen -g hex --reveal heart.txt
    refuses 1 'cannot make a floors maze' maze-gen --floors 2 --reveal heart.txt
    refuses 1 '--reveal needs -a puzzle' maze-gen -a prim --reveal heart.txt
    refuses 1 '--reveal fills a whole rectangle' maze-gen --shape heart --reveal heart.txt
    refuses 1 '--reveal puts the ends where the picture needs them' maze-gen --goal 1,1 --reveal heart.txt
    refuses 1 '--braid would give short cuts' maze-gen --braid 5 --reveal heart.txt
}

@test "the picture is never overwritten by the output" {
    cp heart.txt kept.txt
    run -1 maze-gen --reveal heart.txt -s 1 -o heart.txt
    cmp heart.txt kept.txt
}

@test "a seed keeps its maze when the search for a route runs out of tries" {
    same "$(lines_of X...X X...X XXXXX ..X.. ..X.. | maze-gen --reveal - -s 1 -n 300 | cksum)" '2834567322 60782'
}
