#!/usr/bin/env bats
# What can be judged without other programs. judges/pictures.bats reads the pixels.
load lib/common
load lib/mazes

MAZE=$SAMPLES/sample.maze

# letters KEYS: the letters that a 3 by 2 maze with these ends shows.
letters() {
    lines_of "maze1 square 3 2 $1" 221 223 | maze-render | tr -cd SG
}

# The width and height in a PNG's header.
png_size() {
    od -An -tu1 -j 16 -N 8 | awk '{ print $3 * 256 + $4, $7 * 256 + $8 }'
}

@test "the dots are the cells of maze-solve's route" {
    for seed in 1 2 3 4 5; do
        maze-gen 12 9 -s $seed --braid 70 >a.maze
        dots=$(maze-render --solve a.maze | awk '{ for (x = 0; 4 * x < length($0); x++) if (substr($0, 4 * x + 3, 1) == ".") print x "," NR / 2 - 1 }' | sort)
        same "$dots" "$(maze-solve --cells a.maze | tr ' ' '\n' | sort)"
    done
}

@test "hex and triangle have a dot for each cell of the route, and only their own strokes" {
    for grid in hex triangle; do
        maze-gen -g $grid 13 9 -s 2 >a.maze
        same "$(maze-render --solve a.maze | tr -cd . | wc -c | xargs)" $(($(figure steps a.maze) + 1))
        same "$(maze-render a.maze | tr -d '/\\_ \n')" ""
    done
}

@test "a maze with no route is still drawn, with a message and exit 1" {
    { lines_of 'maze1 square 2 1 start=0,0,W goal=1,0,E' 33 && cat "$MAZE"; } >a.maze
    fails 1 'a.maze:1: no route to show: the maze has no way from its start to a goal' maze-render --solve a.maze
    same "$output" "$(head -n 2 a.maze | maze-render && echo && maze-render --solve "$MAZE")"
    fails 1 'the maze has no start' maze-render --solve -o a.svg <(lines_of 'maze1 square 1 1' 3)
    has "$(cat a.svg)" '</svg>'
}

@test "letters show exactly when the gaps alone would mislead" {
    same "$(letters 'start=0,0,N goal=2,1,S')" ""
    same "$(letters 'start=2,0,N goal=0,0,W')" ""
    same "$(letters 'start=2,1,S goal=0,0,N')" GS
    same "$(letters 'start=0,0,W goal=2,0,N')" SG
    same "$(letters 'start=0,0,N goal=1,1')" G
    same "$(letters 'start=1,0 goal=2,1,S')" S
    same "$(letters 'start=0,0 goal=1,1')" SG
    same "$(letters 'start=0,0,N')" S
    same "$(letters 'start=0,0,N goal=2,1,S door=0,1,W')" SG
    same "$(letters 'start=0,0,N goal=2,1,S goal=0,1')" SGG
    # Without them this row would be a blank line, which parts two mazes.
    same "$(letters 'start=0,0,W goal=2,0,E')" SG
}

@test "no line of text ends in a space" {
    assorted_mazes >all.maze
    for grid in square hex triangle; do maze-pick grid=$grid all.maze | maze-render; done >drawn
    for format in unicode blocks; do maze-pick grid=square all.maze | maze-render -f $format; done >>drawn
    run -1 grep ' $' drawn
}

@test "unicode has the right joint at every corner" {
    maze-render -f unicode "$MAZE" | cmp - "$SAMPLES/box.txt"
    same "$(lines_of 'maze1 square 2 2' 33 33 | maze-render -f unicode | sed -n '1p;3p;5p' | xargs)" '┌───┬───┐ ├───┼───┤ └───┴───┘'
}

@test "blocks are tiles two characters wide" {
    maze-render -f blocks "$MAZE" | cmp - "$SAMPLES/blocks-wide.txt"
}

@test "blocks draw a map of tiles tile for tile" {
    lines_of 'maze1 square 3 3 start=0,0 goal=2,2 tiles=1' 021 1.1 223 >a.maze
    same "$(maze-render -f blocks a.maze)" "$(lines_of S '  ██' '    G')"
    same "$(maze-render -f blocks --solve a.maze)" "$(lines_of 'S ····' '  ██··' '    G')"
    maze-render -f blocks a.maze | maze-import | cmp - a.maze
    # With a wall between two cells it is no such map, whatever it says.
    same "$(lines_of 'maze1 square 2 1 tiles=1' 33 | maze-render -f blocks | sed -n 2p)" '██  ██  ██'
}

@test "floor is dotted where a blank row or side would be lost" {
    same "$(lines_of 'maze1 square 2 3 tiles=1' .1 03 3. | maze-render -f blocks)" "$(lines_of '██.' '. .' '. ██')"
    same "$(lines_of 'maze1 square 2 2 tiles=1' 1. 3. | maze-render -f blocks)" "$(lines_of '. ██' '. ██')"
    same "$(lines_of 'maze1 square 2 2 tiles=1' .1 .3 | maze-render -f blocks)" "$(lines_of '██.' '██.')"
}

@test "a format that cannot show a grid names those that can" {
    refuses 1 'unicode cannot show a hex maze: give -f with one of ascii, svg, png, pdf' maze -q -g hex -f unicode
    refuses 1 'ascii cannot show a polar maze: give -f with one of svg, png, pdf' maze -q -g polar
}

@test "an option that cannot apply is refused" {
    refuses 1 '--cell does not apply to ascii, only to svg, png, pdf' maze-render --cell 9 "$MAZE"
    refuses 1 '--title does not apply to png, only to pdf' maze-render -f png --title x "$MAZE"
}

@test "bad styles and layouts are refused" {
    bad() { refuses 1 "$1" maze-render -f pdf "${@:2}" "$MAZE"; }
    for size in 1 1001 40cm 0mm 8px mm 1e1; do bad '--cell must be a number from 2 to 1000, or a length' --cell $size; done
    bad '--line can be at most half of --cell' --cell 2mm --line 1.1mm
    bad "unknown --outline 'round'" --outline round
    bad '--dpi does not apply to pdf, only to png' --dpi 9
    bad '--goal-label does not apply to png, only to svg, pdf' -f png --goal-label x
    bad '--cell is too small to draw at that --dpi' -f png --cell 0.1mm
    bad "--start-label holds 'ł'" --start-label ł
    fails 1 'maze 1 does not fit at that --cell: a larger --paper' maze -q 30 30 --cell 8mm -o a.pdf
    bad '--line can be at most half of --cell' --line 11
    bad '--wall-color must be #rrggbb or one of black' --wall-color none
    bad "not '#12345'" --background '#12345'
    bad "not '\"/><x'" --route-color '"/><x'
    for paper in a9 6x9 6inx9in 1e2x9in -6x9in .x9in; do bad '--paper must be' --paper $paper; done
    bad 'at most 200in' --paper 201x9in
    bad '--margin must be a length' --margin 5
    bad 'no room is left' --margin 11cm
    for count in 0 3 12; do bad '--per-page must be 1, 2, 4, 6 or 9' --per-page $count; done
    bad '--title is too long' --title "$(printf '%0900d' 0)"
}

@test "a straight run of walls is one stroke" {
    same "$(maze-render -f svg "$MAZE" | grep 'stroke="#000000"' | tr -cd L)" LLLLLLLLL
    # The three sides of one large triangle, with every wall inside it open.
    same "$(lines_of 'maze1 triangle 3 2' '.1.' '223' | sed '1s/3 2/4 2/; 2s/.*/..1./; 3s/.*/.223/' | maze-render -f svg | tr -cd L)" LLL
}

@test "a plotter's pen travels less up than down" {
    for options in 'square 8 8' 'square 60 60 -a '{backtracker,prim,division,binary-tree} 'hex 40 40' 'triangle 60 40' 'polar 20' \
        'weave 40 40 --style walls' 'square 40 40 --shape ring --braid 100 -a wilson'; do
        read -ra words <<<"$options"
        maze -q -s 1 -g "${words[@]}" -f svg | sed -n 's/.* d="\([^"]*\)".*/\1/p' | sed 's/[MLA]/ & /g' | awk '{
            for (i = 1; i <= NF; i += 2) {
                pen = $i == "M" ? "up" : "down"; i += $i == "A" ? 6 : 1
                travel[pen] += sqrt(($i - x) ^ 2 + ($(i + 1) - y) ^ 2); x = $i; y = $(i + 1)
            } } END { exit travel["up"] > 0.9 * travel["down"] }'
    done
}

@test "the SVG of a weave takes under 60 bytes a cell" {
    maze-gen 200 200 -g weave -s 1 >a.maze
    for style in corridors walls; do
        maze-render -f svg --style $style a.maze >a.svg
        [ "$(($(wc -c <a.svg) / 200 / 200))" -lt 60 ]
    done
}

@test "circles are drawn with true arcs" {
    has "$(maze -q -g polar 4 -s 1 -f svg)" 'A80 80 0 0 '
}

@test "styles reach the SVG, and a name stays text" {
    svg=$(maze -q -s 1 -f svg --cell 30 --line 5 --wall-color Navy --route-color '#00AA11' --background none --name '<a> & "b"')
    has "$svg" 'stroke="#000080" fill="none" stroke-linecap="square" stroke-linejoin="miter" stroke-width="5"'
    has "$svg" 'fill="#00aa11"'
    has "$svg" '<title>&#60;a&#62; &#38; &#34;b&#34;</title>'
    lacks "$svg" '<rect'
}

@test "a PNG of 100 by 100 cells is under 60 KB" {
    for algorithm in backtracker prim; do
        maze -q 100 100 -s 1 -a $algorithm -o a.png
        same "$(png_size <a.png)" '2044 2044'
        [ "$(wc -c <a.png)" -lt 60000 ]
    done
}

@test "a PNG past the limit is refused at once, with the cell size that would fit" {
    echo 'maze1 square 2000 2000' >a.maze
    refuses 1 'a.maze:1: 40044 by 40044 pixels is past the limit of 1000000000, or 1000000 a side: --cell 15 would fit' maze-render -f png a.maze
    refuses 1 'no cell size would fit' maze-render -f png <(echo 'maze1 square 2 1000000')
}

@test "a tall PNG takes memory by its width" {
    needs_true_memory
    maze-gen 50 5000 -s 1 | peak_under 5000 maze-render -f png --solve
}

@test "walls and marks default to colors that show" {
    maze-gen 4 3 -s 1 >a.maze
    inks() { maze-render a.maze -f svg "$@" | grep -oE '<path (stroke|fill)="#[0-9a-f]+' | cut -d '#' -f 2 | uniq | xargs; }
    same "$(inks)" '000000 e8453c'
    same "$(inks --background none)" '000000 e8453c'
    same "$(inks --background navy)" 'ffffff e8453c'
    same "$(inks --background red)" 'ffffff ffff00'
    same "$(inks --background orange)" '000000 000080'
    same "$(inks --background navy --style corridors)" 'ffffff 4040a0 e8453c'
    same "$(inks --background navy --style corridors --wall-color black)" '000000 ffeeb8 e8453c'
    same "$(inks --background navy --style corridors --floor-color white)" '808080 ffffff e8453c'
}
