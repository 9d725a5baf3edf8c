#!/usr/bin/env bats
load lib/common
load lib/mazes

MAZE=$SAMPLES/sample.maze
TEXT_SAMPLES=("$SAMPLES"/{posts,posts-tall-solved,box,box-compact,underscore,blocks,blocks-wide,grid-packed}.txt "$SAMPLES/grid.csv")

is_sample() {
    same "$(maze-import "$@")" "$(cat "$MAZE")"
}

# header LINE...: the size and the keys that a drawing imports with.
header() {
    lines_of "$@" | maze-import | head -n 1 | cut -d ' ' -f 3-
}

# damaged FILE SED_SCRIPT MESSAGE
damaged() {
    sed "$2" "$SAMPLES/$1" >a.txt
    fails 1 "maze-import: a.txt:$3" maze-import a.txt
}

round_trips() {
    for format in ascii unicode blocks; do
        maze-render -f $format "$1" | maze-import | cmp - "$1"
        { maze-render -f $format --solve "$1" 2>/dev/null || true; } | maze-import | cmp - "$1"
    done
}

@test "a maze is named after its file" {
    mkdir folder
    cp "$SAMPLES/box.txt" 'folder/my maze.txt'
    same "$(maze-import 'folder/my maze.txt' | figure name)" 'my maze.txt'
}

@test "CRLF, a byte order mark and a missing last newline change nothing" {
    for file in "${TEXT_SAMPLES[@]}" "$SAMPLES"/{hex42.txt,tiles.map,plain.pbm}; do
        printf '\xef\xbb\xbf%s' "$(sed $'s/$/\r/' "$file")" | maze-import | cmp - <(maze-import <"$file")
    done
}

@test "indents, trailing spaces, titles and seed lines change nothing" {
    for file in "${TEXT_SAMPLES[@]}"; do
        sed 's/^/   /; s/$/  /' "$file" | is_sample
        sed $'s/^/\t/' "$file" | is_sample
        { lines_of 'My maze' ------- && cat "$file" && echo 'seed: 101101'; } | is_sample
        { lines_of '# Maze 1' '' && cat "$file" && lines_of '' 1234567; } | is_sample
        { echo '=== Level 10 ===' && cat "$file" && echo 8675342; } | is_sample
        { lines_of 10x10 '' && cat "$file"; } | is_sample
    done
    { echo '### 10 x 10 ###' && cat "$SAMPLES/posts.txt" && echo 1101; } | is_sample
}

@test "blank lines part mazes, even of different kinds" {
    for file in "${TEXT_SAMPLES[@]}" "$SAMPLES"/{hex42.txt,tiles.map}; do
        cat "$file"
        echo
    done >all.txt
    same "$(maze-import all.txt | figure width)" '4 4 4 4 4 4 4 4 4 4 4'
    same "$(cat "$SAMPLES"/{scaled,plain}.pbm | maze-import | figure cells)" '12 12'
}

@test "a blank line that cuts a row off a table is named" {
    damaged grid.csv 1G '1:1: this is a single line of tiles, and a blank line ends a maze'
}

@test "a grid may be parted by anything usual" {
    for separator in ';' $'\t' ' ' ', ' '  '; do sed "s/,/$separator/g" "$SAMPLES/grid.csv" | is_sample; done
    sed 's/[01]/"&"/g; s/$/,/' "$SAMPLES/grid.csv" | is_sample
    sed 's/[01]/&.000000000000000000e+00/g' "$SAMPLES/grid.csv" | is_sample
    sed 's/[01]/&E+0/g' "$SAMPLES/grid.csv" | is_sample
    sed 's/.*/ [&],/' "$SAMPLES/grid.csv" | is_sample
}

@test "blocks may have a space after each" {
    sed 's/./& /g' "$SAMPLES/blocks.txt" | is_sample
}

@test "underscore art with tall cells is refused rather than read as twice the rows" {
    lines_of ' _______' '|       |' '|___    |' '|       |' '|_______|' >a.txt
    refuses 1 'a.txt:2:1: underscore art must have one line for each row' maze-import a.txt
}

@test "colons may stand for upright walls" {
    tr '|' : <"$SAMPLES/posts.txt" | is_sample
}

@test "--invert swaps wall and floor, and --tiles makes a cell of each floor tile" {
    tr 01 10 <"$SAMPLES/grid.csv" | is_sample --invert
    same "$(maze-import --tiles <"$SAMPLES/blocks.txt" | head -n 2)" $'maze1 square 9 7 start=1,0 goal=7,6 tiles=1\n.1.......'
    refuses 1 '--tiles does not apply to these lines' maze-import --tiles "$SAMPLES/posts.txt"
    refuses 1 '--invert does not apply to a hex42 drawing' maze-import --from hex42 --invert
}

@test "tiles that are no lattice are a map, with the rule for ends that drawings have" {
    same "$(maze-import <"$SAMPLES/tiles.txt" | xargs)" 'maze1 square 4 4 start=0,0 goal=3,1 tiles=1 203. .1.1 .223 ....'
    same "$(header '# ###' '#   #' '#   #' '#   #' '### #')" '5 5 start=1,0 goal=3,4 tiles=1'
    same "$(header '# ##' '#  #' '## #')" '4 3 start=1,0 goal=2,2 tiles=1'
    same "$(header '#S##' '#  #' '## #')" '4 3 start=1,0 goal=2,2 tiles=1'
    same "$(header '# ##' '   #' '## #')" '4 3 tiles=1'
    same "$(header '#####' '# S #' '### #' '#G  #' '#####')" '5 5 start=2,1 goal=1,3 tiles=1'
    same "$(lines_of S... ..## ...G | maze-import | maze-stat | cut -f 4,5,16 | tail -n 1)" $'4\t3\t5'
}

@test "a map without a wall is drawn so that it comes back" {
    lines_of 'maze1 square 3 2 start=0,0 goal=2,1 tiles=1' 001 223 >a.maze
    maze-render -f blocks a.maze | maze-import | cmp - a.maze
}

@test "a table has its shape from its brackets, wherever its lines break" {
    for breaks in '' 's/,/,\n/g' 's/[[,]/&\n/g; s/]/\n]/g'; do
        same "$(echo '[[1,0,1,1],[1,0,0,1],[1,1,0,1]]' | sed "$breaks" | maze-import | head -n 1)" \
            'maze1 square 4 3 start=1,0 goal=2,2 tiles=1'
    done
}

# without_top_wall WIDTH HEIGHT GAPS: a maze as csv that lacks its first row of tiles, and has that
# many gaps in its bottom wall.
without_top_wall() {
    maze-gen "$1" "$2" -s 1 --start 0,0 --goal 1,1 | maze-export -f csv |
        awk -F , -v OFS=, -v last=$((2 * $2 + 1)) -v gaps="$3" '
            NR == last { for (i = 1; i <= gaps; i++) $(2 * i) = 0 }
            NR > 1'
}

@test "tiles are taken for a lattice that lost a wall only if the other walls have few gaps" {
    # Two gaps are always few. More are few if the width and height add up to over 8 tiles for each.
    refuses 1 'lost its top wall' maze-import < <(without_top_wall 3 3 2)
    has "$(without_top_wall 3 3 3 | maze-import)" tiles=1
    has "$(without_top_wall 6 5 3 | maze-import)" tiles=1                 # 13 + 10 tiles
    refuses 1 'lost its top wall' maze-import < <(without_top_wall 6 6 3) # 13 + 12 tiles
}

@test "a drawing that could be read two ways is refused, with what would settle it" {
    refuses 1 "3:10: 'e' stands outside the maze" maze-import < <(lines_of ' _ _ _' '|_  | |' '|_ _ _|  exit')
    refuses 1 'has it lost its indent' maze-import < <(lines_of '_ _ _' '|_  | |' '|_ _ _|')
    refuses 1 'something stands outside the outer wall' maze-import < <(lines_of ' v' '# ###' '#   #' '### #' '   v')
    refuses 1 'lost its top wall; if it is a map as it stands, give --tiles' maze-import < <(maze -q 3 3 -s 1 -f blocks | sed 1d)
    refuses 1 'give --invert' maze-import < <(tr 01 10 <"$SAMPLES/grid.csv")
    refuses 1 "2:1: '├' does not line up" maze-import < <(maze -q 3 3 -s 1 -f unicode | sed 2d)
    refuses 1 'it must be a rectangle' maze-import < <(maze -q 9 9 -s 1 --shape diamond -f blocks)
    for format in ascii unicode blocks; do
        refuses 1 'side by side' maze-import < <(maze -q 3 3 -s 1 -f $format | sed 's/.*/&   &/')
    done
}

@test "a column of spaces beside a map is floor once the legend says so" {
    lines_of '#A ' '## ' '#B ' >right.txt
    lines_of ' S#' ' ##' ' G#' >left.txt
    for file in right.txt left.txt; do
        refuses 1 "give --legend 'floor= '" maze-import $file
        same "$(maze-import --legend 'floor= ' $file | figure steps)" 4
    done
    same "$(lines_of 'S#' '  ' '#G' | maze-import --legend 'floor= ' | figure steps)" 3
}

@test "other people's usual symbols need no option" {
    for wall in X x % @ '*'; do tr '#' "$wall" <"$SAMPLES/blocks.txt" | is_sample; done
    for floor in - O; do tr ' ' $floor <"$SAMPLES/blocks.txt" | is_sample; done
    { echo 9 7 && cat "$SAMPLES/blocks.txt"; } | is_sample
    refuses 1 'the line above says 9 by 8' maze-import < <(echo 9 8 && cat "$SAMPLES/blocks.txt")
    sed "s/./'&', /g; s/.*/{&},/" "$SAMPLES/blocks.txt" | is_sample
    sed 's/[01]/&./g; s/,/ /g; s/.*/[&]/' "$SAMPLES/grid.csv" | is_sample
    for ends in sg ab SF; do
        same "$(lines_of '#S##' '#  #' '##G#' | tr SG $ends | maze-import | head -n 1)" 'maze1 square 4 3 start=1,0 goal=2,2 tiles=1'
    done
    same "$(header d57 '' '0 0' '2 0' EE)" '3 1 start=0,0 goal=2,0'
}

@test "--legend gives symbols their roles, and the others keep theirs" {
    lines_of '%%%%%%' '%P ~.%' '%=%% %' '%%%%%%' >a.txt
    refuses 1 "a.txt:2:2: 'P' has no meaning here unless --legend gives it one" maze-import a.txt
    same "$(maze-import --legend 'wall=%,start=P,goal=.,wall==' --legend 'route=~' <a.txt | xargs)" \
        'maze1 square 6 4 start=1,1 goal=4,1 tiles=1 ...... .2221. ....3. ......'
    sed 's/1/200/g' "$SAMPLES/grid.csv" | is_sample --legend wall=200
    tr 01 10 <"$SAMPLES/grid.csv" | is_sample --legend wall=0,floor=1
    refuses 1 "--legend gives 'x' two roles" maze-import --legend wall=x,floor=x a.txt
    refuses 1 '--legend needs ROLE=SYMBOL' maze-import --legend wall a.txt
    refuses 1 "unknown role 'door'" maze-import --legend door=D a.txt
}

@test "a file of another kind is named, with a way to convert it" {
    refuses 1 'an SVG drawing, which we do not read; try: rsvg-convert' maze-import < <(maze -q -f svg)
    refuses 1 'a JPEG picture' maze-import < <(printf '\xff\xd8\xff\xe0')
    refuses 1 'JSON with objects' maze-import <<<'{"grid": [[1, 0, 1]]}'
}

@test "micromouse files with a line or a byte for each cell give the maze that was drawn" {
    maze-gen 16 16 -s 1 --braid 30 --ends anywhere >a.maze
    # The simulator counts rows from the south, and both files run up each column in turn.
    maze-export -f csv a.maze | awk -F , '{ for (x = 1; x <= NF; x++) wall[x - 1, NR - 1] = $x }
        END { for (x = 1; x < 32; x += 2) for (y = 31; y > 0; y -= 2)
            print (x - 1) / 2, (31 - y) / 2, wall[x, y - 1], wall[x + 1, y], wall[x, y + 1], wall[x - 1, y] }' >a.num
    printf %b "$(awk '{ printf "\\x%02x", $3 + 2 * $4 + 4 * $5 + 8 * $6 }' a.num)" >a.maz
    for file in a.num a.maz; do
        same "$(maze-import $file | rows)" "$(rows <a.maze)"
    done
    refuses 1 'disagree' maze-import < <(awk 'NR == 20 { $3 = 1 - $3 } 1' a.num)
    refuses 1 'stdin:' maze-import < <(sed 20d a.num)
    refuses 1 'stdin' maze-import < <(head -c 255 a.maz)
}

@test "a Moving AI map is always tiles, and its S and G are terrain" {
    same "$(maze-import <"$SAMPLES/tiles.map" | xargs)" 'maze1 square 4 3 tiles=1 21.1 .023 23..'
    same "$(header 'type octile' 'width 3' 'height 3' map @@@ @.@ @@@)" '3 3 tiles=1'
}

@test "hex42 is read with its ends" {
    same "$(maze-import <"$SAMPLES/hex42.txt")" "$(cat "$MAZE")"
    same "$(header 'A title' d57 '(0, 0)' '2, 0' EE)" '3 1 start=0,0 goal=2,0'
}

@test "a closed hex42 cell is a place with no cell, so the exercise's pattern passes the check" {
    lines_of 953 AFA C7E '' 0,0 2,2 EESS >a.txt
    same "$(maze-import <a.txt | rows | xargs)" '021 1.1 233'
    same "$(maze-import a.txt | maze-check)" '1 of 1 maze perfect'
    refuses 1 'stdin:5:1: the entry is at an F' maze-import < <(sed 's/0,0/1,1/' a.txt)
    refuses 1 'cells 1,1 and 1,2 disagree' maze-import < <(sed 's/C7E/C6E/' a.txt)
}

@test "--from settles the kind" {
    is_sample --from BLOCKS <"$SAMPLES/blocks.txt"
    refuses 1 'blocks.txt:' maze-import --from posts "$SAMPLES/blocks.txt"
    refuses 1 'not a PNG, PBM, PGM or PPM picture' maze-import --from pbm "$SAMPLES/blocks.txt"
}

@test "marks win, a lone gap supplies the missing end, and other gaps are doors" {
    same "$(header '+ +-+' '|   |' '+-+ +')" '2 1 start=0,0,N goal=1,0,S'
    same "$(header '+E+-+' '|   |' '+-+A+')" '2 1 start=1,0,S goal=0,0,N'
    same "$(header '+-+-+' '|S   ' '+-+-+')" '2 1 start=0,0 goal=1,0,E'
    same "$(header '+-+-+' '   B|' '+-+-+')" '2 1 start=0,0,W goal=1,0'
    same "$(header '+-+-+-+' '|G S G|' '+-+-+-+')" '3 1 start=1,0 goal=0,0 goal=2,0'
    same "$(header '+-+ +-+' '|S   G|' '+-+-+-+')" '3 1 start=0,0 goal=2,0 door=1,0,N'
    same "$(header '+ +-+' '|   |' '+-+-+')" '2 1 door=0,0,N'
    same "$(header '+ + +' '|   |' '+-+ +')" '2 1 door=0,0,N door=1,0,N door=1,0,S'
    same "$(header ' _ _' '|S  |' '|_ _G')" '2 2 start=0,0 goal=1,1,E'
}

@test "every rectangle that maze-render draws comes back with the same walls and ends" {
    for size in '2 2' '2 5' '6 2' '7 6'; do
        read -ra size <<<"$size"
        for rule in corners random anywhere center longest; do
            maze-gen "${size[@]}" -s 1 -n 30 --ends $rule -a binary-tree
            maze-gen "${size[@]}" -s 2 -n 30 --ends $rule --braid 100
            maze-gen "${size[@]}" -s 3 -n 30 --ends $rule --braid 50 | damage 5
        done
    done | sed 's/ algorithm=.*//' >all.maze
    round_trips all.maze
}

@test "so do the thinnest and the emptiest" {
    lines_of 'maze1 square 1 1' 3 'maze1 square 4 1' 2223 'maze1 square 1 3' 1 1 3 'maze1 square 4 2' 2223 2223 \
        'maze1 square 2 2' 01 23 'maze1 square 3 1 start=0,0,W goal=2,0,E' 223 'maze1 square 1 1 start=0,0 goal=0,0' 3 \
        'maze1 square 3 2 start=0,0,N goal=2,0 goal=2,1,E door=0,1,S' 001 223 >all.maze
    round_trips all.maze
}

@test "line art with another outline is refused" {
    for format in ascii unicode; do
        for shape in heart ring star; do
            refuses 1 'maze-import: stdin:' maze-import < <(maze -q 15 15 -s 1 --shape $shape -f $format)
        done
    done
}

@test "damaged line art gets its line and column" {
    damaged posts.txt '3s/+---+/+- -+/' "3:11: ' ' breaks off a wall"
    damaged posts.txt '4s/|   |   |/|    |  |/' "4:14: '|' does not line up"
    damaged posts.txt '3s/^+   +/+    /' "3:5: ' ' does not meet the wall"
    damaged posts.txt '1s/^+/ /' "1:1: ' ' stands where the outline needs a post"
    damaged posts.txt '6s/|  /| ?/' "6:3: '?' has no meaning here"
    damaged posts.txt '7d' "6:1: '|' does not line up"
    damaged posts.txt '2s/$/ ./' "2:19: '.' stands outside the maze"
    damaged posts.txt $'2s/   /\t/' '2:2: a tab has no fixed width'
    damaged posts.txt '2s/|   |   /| S | S /' '2:7: a second start'
    damaged posts.txt '3s/^+   /+ G /' '3:3: a mark stands between two cells'
    damaged box.txt '3s/╵/╷/' "3:5: '╷' does not meet the wall"
    damaged box-compact.txt '4d' "3:1: '┣' leads out of the drawing"
    damaged underscore.txt '3s/_| |/_ ||/' "3:6: '|' does not line up"
}

@test "damaged tiles get their line, and a bad edge is never taken for a title" {
    damaged blocks.txt '7s/###/#x#/' "7:2: 'x' has no meaning here"
    damaged blocks.txt '7s/.*/## OUT ##/' "7:4: 'O' has no meaning here"
    damaged blocks-wide.txt '3s/^██/█ /' '3:1: '
    damaged grid.csv '2s/0/2/' "2:3: '2' has no meaning here"
    damaged grid.csv '1s/1/NaN/' "1:1: 'NaN' has no meaning here"
    damaged grid.csv '2s/0//' '2:3: a value is empty'
    damaged grid.csv '2s/0,0/00/' '2:'
    damaged grid.csv '3s/,1$//' '3:16: row has 8 tiles, expected 9'
    damaged grid.csv '3G' '5:1: this carries on the drawing above'
    damaged blocks.txt '2G' '2:1: this lattice has lost its bottom wall'
    damaged tiles.map '6s/S/X/' "6:3: 'X' is no terrain"
    damaged tiles.map '7d' '7:1: the map has 2 rows, expected 3'
    damaged tiles.map '5s/$/./' '5:5: row has 5 tiles, expected 4'
}

@test "hex42 cells must agree, and the route must fit the ends" {
    damaged hex42.txt '2s/C6/E6/' '2:2: cells 0,1 and 1,1 disagree'
    damaged hex42.txt '2s/B/G/' "2:3: 'G' is not a hex digit"
    damaged hex42.txt '7s/^S/E/' '7:1: the route goes through a wall'
    damaged hex42.txt '7s/S$//' '7:7: the route ends at 3,1, not at the exit'
    damaged hex42.txt '6s/.*/2,3/' '6:1: the exit is outside the maze'
    damaged hex42.txt '7d' "6: the file ends before the maze's route line"
}

@test "what is no maze is refused, wherever it stands" {
    refuses 1 'stdin: no maze in the input' maze-import </dev/null
    refuses 1 'stdin:1:1: this is no kind of maze' maze-import <<<'Dear teacher'
    refuses 1 'is maze1 text already' maze-import "$MAZE"
    { cat "$SAMPLES/posts.txt" && echo && yes 'Dear teacher' | head -n 6; } >a.txt
    fails 1 'a.txt:9:1: this is no kind of maze' maze-import a.txt
}

@test "the samples in maze-import(1) are read as the page says" {
    for n in 1 2 3 4 5 6 8 9; do
        same "$(man_block maze-import.1 sample $n | maze-import | xargs)" 'maze1 square 3 2 start=0,0,N goal=2,1,S 211 223'
    done
    same "$(man_block maze-import.1 sample 7 | maze-import | figure cells)" 5
}

@test "the grading script in maze-import(1) lets nothing slip through" {
    mkdir work
    maze -q 4 3 -s 1 >'work/a good one.txt'
    maze -q 4 3 -s 1 | sed '3s/+/?/' >work/broken.txt
    maze -q 4 3 -s 1 --ends center >work/center.txt
    : >work/empty.txt
    maze -q 5 3 -s 1 >work/large.txt
    maze -q 4 3 -s 1 --braid 100 >work/loops.txt
    maze -q 4 3 -s 1 -n 2 >work/two.txt
    { man_block maze-import.1 'example grade' && echo 'grade work 4 3'; } >grade.sh
    run -1 --separate-stderr sh grade.sh
    same "$(cut -d / -f 2 <<<"$output")" 'a good one.txt: pass
broken.txt: unreadable
center.txt: not two doors
empty.txt: unreadable
large.txt: wrong size
loops.txt: not perfect
two.txt: more than one maze'
}
