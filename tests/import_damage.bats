#!/usr/bin/env bats
# A damaged drawing gives the same maze or a refusal, and never another maze.
# MAZE_ROUNDS sets how many mazes are drawn in each style.
load lib/common
load lib/drawings

tiles_of() {
    maze-export -f csv "$@"
}

# Whether the maze that was read, drawn again, is the very file. No reader could then know better.
# A space is floor among dots too.
draws_back() {
    local plain='s/ *$//'
    [[ $1 != dots ]] || plain='y/./ /; s/ *$//'
    tiles_of read.maze | draw "$1" | sed "$plain" | cmp -s - <(sed "$plain" "$2")
}

# judge STYLE FILE: prints the file if it was misread.
judge() {
    local status=0
    maze-import <"$2" >read.maze 2>message || status=$?
    if ((status != 0)); then
        [[ $status == 1 && $(<message) == 'maze-import: stdin'* ]] && return
    elif tiles_of read.maze 2>/dev/null | cmp -s - tiles.csv; then
        return
    elif [[ $1 == *box && ($2 == character-blanked.* || $2 == character-lost.*) ]] && rows <read.maze | cmp -s - rows.maze; then
        # People make a door in box art just so, and leave the arms beside it.
        return
    elif [[ $2 == *-inside.* || $(<read.maze) != *tiles=1* ]] && draws_back "$1" "$2"; then
        # Any tiles at all are a map, so that excuses only a change inside the outer wall.
        return
    fi
    echo "$1, $2:" && cat "$2" read.maze
}

misreadings() {
    local ends=(corners random)
    for style; do
        for ((seed = 1; seed <= ${MAZE_ROUNDS:-6}; seed++)); do
            maze-gen $((3 + seed % 4)) $((3 + seed % 3)) -s $seed -a wilson --ends "${ends[seed % 2]}" >drawn.maze
            tiles_of drawn.maze >tiles.csv
            rows <drawn.maze >rows.maze
            draw "$style" <tiles.csv >drawing
            maze-import <drawing 2>message | tiles_of 2>/dev/null | cmp -s - tiles.csv ||
                grep -q 'one line for each row' message || { echo "$style, undamaged:" && cat drawing; }
            rm -f ./*.damaged
            vandal $seed <drawing
            for file in *.damaged; do judge "$style" "$file"; done
        done
    done
}

@test "damaged line art is never read as another maze" {
    same "$(misreadings "${LINE_STYLES[@]}")" ""
}

@test "damaged tiles are never read as another maze, unless truly and inside their outer wall" {
    same "$(misreadings "${TILE_STYLES[@]}")" ""
}

@test "rare kinds of damage are refused too" {
    bad() { refuses 1 "$1" maze-import <(lines_of "${@:2}"); }
    bad ':2:1: '"'├' reaches toward a wall that is missing" '╷ ╶─┬─┐' '├ ╴ ╵ │' '└───╴ ╵'
    bad 'reaches toward a wall that is missing' '╷   ┌───┐' '    │   │' '│   ╵   │' '│       │' '└───╴   ╵'
    bad 'has it lost a character?' '   __' '| |   |' '| | |_|' '|_|_  |'
    bad 'this row is shorter than another' '#######' '#   # #' '# ### #' '##'
    bad "'O' has no meaning here" XOXXX XOOO XXXOX XOOOX XXXOX
    fails 1 'remove the blank line' maze-import < <(maze -q 6 5 -s 1 -f blocks --start 0,0,W | sed 's/█/#/g; 2G')
}

@test "a drawing cut off after a row of walls is refused, unless its kind is named" {
    lines_of '+ +-+-+-+-+' '| |   |   |' '+ + + +-+ +' >short.txt
    refuses 1 ':3:1: the drawing seems to break off' maze-import short.txt
    has "$(maze-import --from posts short.txt)" 'door=2,0,S'
    maze -q 20 12 -s 1 -f blocks | head -11 >short.txt
    refuses 1 'seems to break off' maze-import short.txt
}

@test "a row of spaces in a map does not make two maps of it" {
    lines_of '##### ##' '# # #   ' '# # ### ' '        ' '# ### # ' '#   # # ' '########' >map.txt
    fails 1 'may be a row of it' maze-import map.txt
}

@test "that judge notices a misreading" {
    maze-import() { command maze-import --tiles; }
    has "$(MAZE_ROUNDS=1 misreadings blocks)" 'blocks, first-line-lost.damaged:'
}
