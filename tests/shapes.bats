#!/usr/bin/env bats
# Masks, shapes and ends.
load lib/common

outline() {
    maze-gen -s 1 "$@" | rows | tr '0-9a-f' '[#*]' | xargs
}

# The start and the goal of each maze, as X Y SIDE X Y SIDE with - for no side.
ends() {
    awk '/^maze1/ { sub(/start=/, ""); sub(/goal=/, ""); split($5 ",-", a, ","); split($6 ",-", b, ",")
        print a[1], a[2], a[3], b[1], b[2], b[3] }'
}

@test "a text mask has a cell for each character but space and dot, ragged or not" {
    lines_of 'a█é' '. ▒' ' @#x' >mask.txt
    same "$(outline --mask mask.txt)" '###. ..#. .###'
    same "$(outline --mask - <mask.txt)" '###. ..#. .###'
}

@test "a text mask in a script that runs backward or stacks its signs is refused" {
    printf '##\n#\xd7\x90\n' >hebrew.txt
    refuses 1 'hebrew.txt:2: column 2 has U+05D0' maze-gen --mask hebrew.txt
    printf '\xe0\xb8\x81\xe0\xb8\xb4#\n' >thai.txt
    refuses 1 'thai.txt:1: column 1 has U+0E01' maze-gen --mask thai.txt
}

@test "a mask as an editor saves it gives the same maze" {
    printf '\xef\xbb\xbf\r\n##  \r\n\xc2\xa0#\t\r\n\r\n \r\n' >mask.txt
    same "$(outline --mask mask.txt)" '## .#'
}

@test "a PBM mask, plain or raw, has a cell for each black pixel" {
    printf 'P1\n# why\n3 2\n1 1 0\n011\n' >plain.pbm
    printf 'P1\r# why\r3 2\r110\r011\r' >returns.pbm
    printf 'P4 3 2\n\xc0\x7f' >raw.pbm
    for file in *.pbm; do same "$(outline --mask "$file")" '##. .##'; done
}

@test "in gray or in color, a mask's cells are its dark pixels, and its colors on white" {
    printf 'P2 3 2 1000  0 490 510  1000 0 0' >gray.pgm
    printf 'P5 3 2 65535\n\0\0\x70\0\xff\xff\x90\0\0\1\1\0' >deep.pgm
    printf 'P3 3 2 255  255 165 0  0 0 0  255 255 255  255 250 230  0 255 0  0 0 255' >logo.ppm
    printf 'P6 3 2 255\n\0\0\0\0\0\x80\xff\xc0\0\xff\xc0\0\0\0\0\0\0\0' >on-yellow.ppm
    for file in *.p?m; do same "$file $(outline --mask "$file")" "$file ##. .##"; done
}

@test "a PNG's clear color is compared only in the bits that its samples have" {
    # The samples have 8 bits and are 0 40 40 0. The clear color is 0xff00.
    same "$(outline --mask "$SAMPLES/clear-high-bits.png")" '.##.'
}

@test "a silhouette is all that the background does not reach from the edge" {
    lines_of '.###..' '#...#.' '#.#.#.' '.###..' >closed.txt
    same "$(outline --mask closed.txt --silhouette)" '.###.. #####. #####. .###..'
    lines_of '#.#' '#.#' '###' >open.txt
    same "$(outline --mask open.txt --silhouette)" '#.# #.# ###'
    # A pale outline round a white middle, and then a light shape on a dark background.
    echo 'P2 5 3 9  9 7 7 7 9  9 7 9 7 9  9 7 7 7 9' >pale.pgm
    echo 'P2 4 3 9  0 0 0 0  0 9 9 0  0 0 0 0' >dark.pgm
    same "$(outline --mask pale.pgm --silhouette)" '.###. .###. .###.'
    same "$(outline --mask dark.pgm --silhouette)" '.... .##. ....'
    same "$(outline --mask dark.pgm --silhouette --invert)" '#### #..# ####'
    refuses 1 '--silhouette needs --mask' maze-gen --silhouette
}

@test "clip art with thin parts makes one maze as a silhouette, at any size" {
    for size in 12 20 30 50; do
        maze-gen $size $size -s 1 --mask "$SAMPLES/mouse.png" --silhouette
        maze-gen $((size + 12)) $((size + 12)) -s 1 --reveal "$SAMPLES/cheese.png" --silhouette
    done >a.maze
    all_perfect <a.maze
}

@test "--invert swaps inside and outside" {
    lines_of '....' '.##' '.' >mask.txt
    same "$(outline --mask mask.txt --invert)" '#### #..# ####'
}

@test "a shape in pieces is refused with their number and places, unless the largest is kept" {
    lines_of '##.#' '...#' '#..#' >mask.txt
    refuses 1 'mask.txt: the shape is in 3 pieces, at 0,0 3,0 0,2: give --silhouette for a drawing with an outline, or --bridge or --keep-largest' maze-gen --mask mask.txt
    same "$(outline --mask mask.txt --keep-largest)" '...# ...# ...#'
    lines_of '#' '#' '#' >column.txt
    maze-gen -s 1 --mask column.txt | all_perfect
    refuses 1 'in 2 pieces, at 0,0 0,2' maze-gen --mask column.txt -g triangle
}

@test "with a size, a mask loses its margin and is as large as fits" {
    lines_of '......' '..#...' '..###.' '......' >mask.txt
    same "$(outline 6 9 --mask mask.txt)" '##.... ##.... ###### ######'
    same "$(outline 99 2 --mask mask.txt)" '#.. ###'
    lines_of '####' '###.' '#...' '####' '#...' '#...' >fine.txt
    same "$(outline 2 3 --mask fine.txt)" '## ## #.'
    refuses 1 'the mask is empty' maze-gen 5 5 --mask <(echo '##') --invert
}

@test "a fitted mask keeps its proportions on every grid" {
    maze-gen 90 60 --shape circle -s 1 | rows >oval.txt
    for grid in square hex triangle; do
        maze -q 120 120 -g $grid --mask oval.txt -s 1 -f svg | awk -F '"' '/<svg/ { ratio = ($4 - 44) / ($6 - 44); exit ratio < 1.47 || ratio > 1.53 }'
    done
}

@test "a picture in one piece is not refused for the crumbs that fitting breaks off" {
    maze-gen 200 200 --shape star -s 1 | rows >star.txt
    for grid in square hex triangle; do
        for size in $(seq 12 40); do maze-gen "$size" "$size" -g $grid --mask star.txt -s 1; done
    done | all_perfect
}

@test "--bridge lays the fewest and shortest corridors" {
    lines_of '##...#.#' '#......#' '' '#.....##' >mask.txt
    same "$(outline --mask mask.txt --bridge)" '######## #......# #......# #.....##'
    same "$(outline --mask <(lines_of '#.' '.#') --bridge | tr -cd '#')" '###'
    same "$(outline --mask "$SAMPLES/mask.txt" --bridge)" "$(outline --mask "$SAMPLES/mask.txt")"
    refuses 1 'too narrow for a corridor' maze-gen -g triangle --bridge --mask <(lines_of '#' '#' '#')
}

@test "--bridge makes one piece of any scatter, on every grid" {
    for seed in 1 2 3 4 5; do
        maze-gen 30 20 -s $seed -a kruskal | rows | tr 012 ... >scatter.txt
        for grid in square hex triangle; do maze-gen -g $grid --mask scatter.txt --bridge --ends longest -s 1; done
    done | all_perfect
}

@test "over bridges, longest runs from the first piece to the last" {
    # The large piece alone holds a longer route than any that reaches a small one.
    lines_of '..#########..' '..#########..' '#.#########.#' '..#########..' '..#########..' >mask.txt
    same "$(maze-gen --mask mask.txt --bridge --ends longest -s 1 -n 50 | ends | cut -d ' ' -f 1,4 | sort -u)" '0 12'
}

@test "a triangle and a hexagon have straight edges where the grid allows" {
    same "$(outline -g triangle 20 3 --shape triangle)" '..#.. .###. #####'
    same "$(outline -g triangle 8 20 --shape triangle)" '....#... ...###.. ..#####. .#######'
    same "$(outline -g triangle 9 9 --shape hexagon)" '..#####. .####### .####### ..#####.'
    same "$(outline -g hex 5 6 --shape hexagon)" '.###. ##### ##### ##### ..#..'
    same "$(outline -g hex 9 3 --shape triangle)" '##. ### #..'
    same "$(outline 7 4 --shape triangle)" '...#... ..###.. .#####. #######'
}

@test "a mask that cannot be used names the cause" {
    bad() {
        printf '%b' "$1" >mask
        refuses 1 "$2" maze-gen --mask mask
    }
    bad '' 'mask: the mask is empty'
    bad '..\n.#\n' 'needs two cells side by side'
    bad '##\n#\t#\n' 'mask:2: a tab has no fixed width'
    bad '#\xdb#\n' 'mask:1: column 2 is not UTF-8'
    bad '#\0#\0\n\0' 'UTF-16'
    bad '\x89PNG\r\n' 'the PNG is damaged: it is cut off'
    bad '\xff\xd8\xff\xe0' 'this is a JPEG picture, which we do not read; try: convert FILE maze.png'
    bad '<?xml version="1.0"?>\n<svg/>' 'this is an SVG drawing'
    bad 'P2 2 2 0\n' 'a largest value from 1 to 65535'
    bad 'P2 2 1 9 9 10' 'pixel 1,0 is not 0 to 9'
    bad 'P6 2 1 65535\n12345678901' 'the image ends at pixel 1,0'
    bad 'P1 2 2 111' 'the image ends at pixel 1,1 of 2 by 2'
    bad 'P1 2 2 11111' 'more pixels than 2 by 2'
    bad 'P1 2 2 1121' 'pixel 0,1 is not 0 or 1'
    bad 'P4\r\n8 2\r\n\xff\xff' 'CRLF before raw pixels'
    bad 'P1 2 1 11 P1 2 1 11' 'several images'
    bad 'P4 99999 99999\n' 'too large'
}

@test "mask options that cannot apply are refused" {
    refuses 1 '--bridge needs --mask' maze-gen --bridge
    refuses 1 'not both' maze-gen --bridge --keep-largest --mask "$SAMPLES/mask.txt"
    refuses 1 'not both' maze-gen --shape star --mask "$SAMPLES/mask.txt"
    refuses 1 '--invert needs --mask' maze-gen --invert
    refuses 1 '--keep-largest needs --mask' maze-gen --keep-largest
}

@test "every shape is one piece at every size" {
    for shape in circle ring diamond heart star triangle hexagon; do
        for grid in square hex triangle; do
            for size in 5 6 9 14 40; do maze-gen -g $grid $size $((size + 1)) --shape $shape -s 1; done
        done | all_perfect
    done
    same "$(outline 5 5 --shape diamond)" '..#.. .###. ##### .###. ..#..'
    same "$(outline 7 7 --shape ring)" '..###.. .#####. ###.### ##...## ###.### .#####. ..###..'
}

@test "no entrance or exit opens into a hole" {
    lines_of '#####' '#...#' '#...#' '#...#' '#####' >mask.txt
    for rule in corners random longest; do
        maze-gen --mask mask.txt -s 1 -n 200 --ends $rule | ends | xargs -n 3 | sort -u >openings
        run -1 grep -vE '^. 0 N|^. 4 S|^0 . W|^4 . E' openings
    done
    same "$(maze-gen --mask mask.txt -s 1 -n 400 --ends random | ends | xargs -n 3 | sort -u | grep -c .)" 20
    same "$(maze-gen 21 21 --shape circle -s 1 | ends)" '3 3 N 17 17 S'
}

@test "ends always differ and change no wall" {
    for grid in 'square 2 2' 'hex 2 2' 'triangle 2 2' 'polar 2' 'square 9 9 --shape star'; do
        read -ra size <<<"$grid"
        for rule in longest random anywhere center; do
            maze-gen -g "${size[@]}" -s 1 -n 40 --braid 50 --ends $rule >a.maze
            same "$(ends <a.maze | awk '$1 == $4 && $2 == $5')" ""
            same "$(rows <a.maze)" "$(maze-gen -g "${size[@]}" -s 1 -n 40 --braid 50 | rows)"
            maze-check -q --require solvable a.maze
        done
    done
}

# For each 4 by 4 maze of a.maze, the most steps between any two edge cells.
farthest_apart() {
    local edge=('0,0' '1,0' '2,0' '3,0' '0,1' '3,1' '0,2' '3,2' '0,3' '1,3' '2,3' '3,3')
    for start in "${edge[@]}"; do
        for goal in "${edge[@]}"; do maze-solve --start "$start" --goal "$goal" a.maze | awk '{ print NR, NF }'; done
    done | awk '$2 > most[$1] { most[$1] = $2 } END { for (i = 1; i in most; i++) print most[i] }'
}

steps_of() {
    maze-gen "$@" | maze-solve | awk '{ print NF }'
}

@test "longest picks the edge cells that are farthest apart" {
    maze-gen 4 4 -a prim -s 1 -n 30 --ends longest >a.maze
    same "$(figure steps a.maze)" "$(farthest_apart | xargs)"
}

@test "with loops, longest comes close to the farthest pair" {
    maze-gen 4 4 -a prim -s 1 -n 300 --braid 50 --ends longest >a.maze
    farthest_apart | paste - <(maze-solve a.maze) |
        awk '{ best += $1; found += NF - 1 } END { exit !(NR == 300 && found >= 0.97 * best) }'
}

@test "with loops, longest is never shorter than the default, on any grid or shape" {
    for grid in 'square 24 16' 'square 15 15 --shape heart' 'hex 9 9 --shape ring' 'triangle 15 9' 'polar 3' 'polar 6'; do
        read -ra options <<<"-g $grid -a kruskal --braid 60 -s 69 -n 500"
        paste <(steps_of "${options[@]}" --ends longest) <(steps_of "${options[@]}") |
            awk '$1 < $2 { bad = 1 } $1 > $2 { longer++ } END { exit bad || longer < 100 }'
    done
}

@test "a braid too slight to open a wall leaves the longest ends as they were" {
    for grid in 'square 7 7 --shape circle' 'polar 3'; do
        read -ra options <<<"-g $grid -s 1 -n 200 --ends longest"
        maze-gen "${options[@]}" --braid 1 | sed 's/ braid=1//' | cmp - <(maze-gen "${options[@]}")
    done
}

@test "center and anywhere leave their cells without openings" {
    same "$(maze-gen 9 7 -s 1 --ends center | ends)" '0 0 N 4 3 -'
    same "$(maze-gen 3 3 -s 1 -n 200 --ends anywhere | ends | xargs -n 3 | sort -u | grep -c -e -)" 9
}

@test "--start and --goal place the ends, and the one left out takes its default" {
    has "$(maze-gen 5 5 -s 1 --goal 4,0,e --start 0,4,W --goal 2,2)" ' start=0,4,W goal=4,0,E goal=2,2 algorithm'
    same "$(maze-gen 5 5 -s 1 --start 2,2 | ends)" '2 2 - 4 4 S'
    same "$(maze-gen 5 5 -s 1 --goal 2,2 | ends)" '0 0 N 2 2 -'
    same "$(maze-gen 5 5 -s 1 --start 4,4 | ends)" '4 4 - 0 0 N'
    same "$(maze-gen 5 5 -s 1 --goal 0,0 | ends)" '4 4 S 0 0 -'
}

@test "ends that cannot be are refused" {
    refuses 1 'start 5,0 is not a cell' maze-gen 5 5 --start 5,0
    refuses 1 'goal 0,0 is not a cell' maze-gen 9 9 --shape circle --goal 0,0
    refuses 1 'start 1,1,N opens onto another cell' maze-gen --start 1,1,N
    refuses 1 "start 0,0 has no side 'N'" maze-gen -g triangle --start 0,0,N
    refuses 1 'the same cell' maze-gen --start 1,1 --goal 1,1
    refuses 1 "--goal must be X,Y[,SIDE], not '1'" maze-gen --goal 1
    refuses 1 '--start is given twice' maze-gen --start 1,1 --start 2,2
    refuses 1 'not both' maze-gen --ends random --start 1,1
}
