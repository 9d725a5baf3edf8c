#!/usr/bin/env bats
# Smooth outlines, and the color of the cells between walls.
load lib/common

# islands_in OUTLINE STYLE RADIUS: counts the walls and the pieces of floor in a picture of a.maze.
islands_in() {
    maze-render a.maze -f png --cell 30 --outline "$1" --style "$2" --wall-color blue --floor-color red --route-color none |
        to_ppm | islands "$3"
}

# corners SVG: prints the end of each piece of wall, in cells from the board's top left corner.
corners() {
    grep 'stroke="#000000"' "$1" | sed 's/.* d="//; s/".*//; s/[MLC]/\n/g' |
        awk 'NF { printf "%.1f %.1f\n", ($(NF - 1) - 22) / 20, ($NF - 22) / 20 }'
}

@test "a shape is smooth by default, and a mask is not" {
    maze-gen 12 12 --shape heart -s 1 >heart.maze
    sed 's/ shape=heart//' heart.maze >mask.maze
    for format in svg png pdf; do
        maze-render -f $format heart.maze --outline smooth >curved
        maze-render -f $format heart.maze --outline steps >stepped
        run ! cmp -s curved stepped
        maze-render -f $format heart.maze | cmp - curved
        maze-render -f $format mask.maze | cmp - stepped
    done
    refuses 1 '--outline does not apply to ascii' maze-render --outline smooth heart.maze
}

@test "an outline that is straight stays as it is, and so does a grid without shapes" {
    lines_of ..XX.. ..XX.. XXXXXX XXXXXX ..XX.. ..XX.. >cross.txt
    for options in '9 7' '2 5' '--mask cross.txt' '21 11 -g triangle --shape '{triangle,hexagon} '5 -g polar' '-g torus' '--floors 2'; do
        read -ra words <<<"$options"
        maze-gen "${words[@]}" -s 1 >a.maze
        maze-render -f svg a.maze --outline smooth | cmp - <(maze-render -f svg a.maze --outline steps)
    done
}

@test "a circle is round to a tenth of a cell" {
    maze-gen 12 12 --shape circle -s 1 --start 5,5 --goal 6,6 | maze-render -f svg >a.svg
    grep -o 'C[^CLM"]*' a.svg | awk '{ print sqrt(($5 - 142) ^ 2 + ($6 - 142) ^ 2) / 20 }' | sort -n >radii
    same "$(($(wc -l <radii)))" 48
    awk 'NR == 1 { least = $1 } END { exit !(least > 5.8 && $1 - least < 0.2) }' radii
}

@test "a star keeps its tips and a heart its notch, also when it is turned" {
    maze-gen 21 21 --shape star -s 1 --start 10,10 --goal 11,11 | maze-render -f svg >a.svg
    for tip in '10.5 0.0' '-0.5 8.0' '21.5 8.0' '4.0 21.0' '17.0 21.0'; do corners a.svg | grep -qx -- "$tip"; done
    maze-gen 15 14 --shape heart -s 1 --start 7,7 --goal 8,8 >a.maze
    maze-render -f svg a.maze >a.svg
    corners a.svg | grep -qx '7.5 1.3'
    maze-edit --rotate 90 a.maze | maze-render -f svg >a.svg
    corners a.svg | grep -qx '12.7 7.5'
}

@test "smoothing joins no cells and parts none, and a pencil passes through every gap" {
    seed=0
    for grid in square hex triangle octagon; do
        for options in '--shape heart' '--shape star --ends longest' '--shape ring --braid 50 --ends random' "--mask $SAMPLES/mouse.png --silhouette"; do
            read -ra words <<<"$options"
            seed=$((seed + 1))
            maze-gen $((9 + seed)) 13 -g $grid "${words[@]}" -s $seed | maze-edit --sparse $((seed % 3 ? 0 : 40)) -s 1 >a.maze
            same "$seed: $(islands_in smooth walls 3)" "$seed: $(islands_in steps walls 3)"
            same "$seed: $(islands_in smooth corridors 0)" "$seed: $(islands_in steps corridors 0)"
        done
    done
}

@test "each bridge of a smooth weave still parts it from its tunnel" {
    for shape in heart star ring; do
        maze-gen 15 14 -g weave --shape $shape --crossings 60 -s 1 >a.maze
        same "$(islands_in smooth corridors 0)" "$(islands_in steps corridors 0)"
        same "$(islands_in smooth walls 0 | cut -d ' ' -f 1)" "$(islands_in steps walls 0 | cut -d ' ' -f 1)"
    done
}

@test "a page does not depend on the maze before it" {
    for seed in 1 2; do maze-gen 12 12 --shape star --ends random -s $seed >$seed.maze; done
    maze-gen 12 12 --shape heart -s 1 >heart.maze
    # The streams of a PDF that draw the mazes come first, one for each.
    second_stream() { maze-render -f pdf "$@" | LC_ALL=C tr -d '\0' | LC_ALL=C awk '/^stream$/ { n++ } n == 2; /endstream/ && n == 2 { exit }' | cksum; }
    same "$(second_stream 1.maze 2.maze)" "$(second_stream heart.maze 2.maze)"
    [ "$(second_stream 1.maze 2.maze)" != "$(second_stream 2.maze 1.maze)" ]
}

@test "a floor color fills every cell between the walls, with no seams, on every grid" {
    for options in '9 7' '9 7 -g '{hex,triangle,octagon} '4 -g polar' '12 12 --shape heart'; do
        read -ra words <<<"$options"
        maze-gen "${words[@]}" -s 1 >a.maze
        maze-render a.maze -f png --wall-color red --floor-color red --background blue --route-color none | to_ppm >a.ppm
        # The blue background is in one piece, unless it shows through somewhere.
        same "$options: $(islands 0 <a.ppm)" "$options: 1 1"
        same "$(maze-render a.maze -f svg --floor-color red | grep -c 'fill="#ff0000"')" "$(figure cells a.maze)"
    done
}

@test "maze-import refuses a smooth picture" {
    for shape in heart circle star hexagon diamond; do
        for size in 6 11 24; do
            maze -q $size $size --shape $shape -s $size -o a.png
            refuses 1 'a.png' maze-import a.png
        done
    done
}
