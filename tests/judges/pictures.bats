#!/usr/bin/env bats
# Outside programs judge our pictures: xmllint, rsvg-convert, pngcheck, qpdf, Poppler and Netpbm.
load ../lib/common

TRICKY='a) (b \\ c\) <x> & "y" é ñ ü ß “q” € %'

# These options give a page 40 pixels to a cell in to_pixels, with the maze in its middle.
FORTY_PIXELS=(--cell 19.2pt --line 2 --caption '' --footer '')

# to_pixels FORMAT OPTION...: a.maze as the judge of that format shows it.
to_pixels() {
    maze-render a.maze -o "a.$1" --wall-color blue --route-color red --cell 40 --line 4 --outline steps "${@:2}"
    case $1 in
    svg) xmllint --noout a.svg ;;
    png) pngcheck -q a.png ;;
    pdf) qpdf --check a.pdf >/dev/null ;;
    esac || return
    case $1 in
    svg) rsvg-convert a.svg | pngtopnm ;;
    png) pngtopnm a.png ;;
    pdf) pdftoppm -r 150 a.pdf ;;
    esac | ppmtoppm
}

corner_pixel() {
    pamcut 0 0 1 1 | pamtable | xargs
}

@test "the pixels of every format show the maze's walls and route, on every grid" {
    for options in 'square 11 8' 'square 12 12 --shape ring' 'hex 11 8' 'hex 14 12 --shape heart' 'triangle 15 8' \
        'triangle 22 12 --shape ring' 'polar 2' 'polar 8' 'polar 7 --ends random' 'octagon 9 7' 'octagon 12 12 --shape ring'; do
        read -ra words <<<"$options"
        maze-gen -g "${words[@]}" -s 3 --braid 30 >a.maze
        for format in svg png pdf; do
            to_pixels $format >plain.ppm
            to_pixels $format --solve >solved.ppm
            same "$options $format $(pixels plain.ppm <a.maze) $(pixels solved.ppm <a.maze)" "$options $format 0 $(figure steps a.maze)"
        done
    done
}

@test "so do the pixels of corridors" {
    corridors=(--style corridors --wall-color black --floor-color blue --start-color none --goal-color none --solve)
    for options in 'square 11 8' 'hex 11 8' 'triangle 15 8' 'polar 2' 'polar 8' 'polar 7 --ends random' 'hex 7 7 --ends anywhere' \
        'triangle 11 7 --ends anywhere' 'octagon 9 7' 'cylinder 9 7' 'torus 7 7'; do
        read -ra words <<<"$options"
        maze-gen -g "${words[@]}" -s 3 -a kruskal --braid 30 >a.maze
        to_pixels svg "${corridors[@]}" >svg.ppm
        to_pixels png "${corridors[@]}" >png.ppm
        to_pixels pdf "${corridors[@]}" "${FORTY_PIXELS[@]}" >pdf.ppm
        for file in *.ppm; do same "$options $file $(pixels "$file" 40 <a.maze)" "$options $file $(figure steps a.maze)"; done
    done
    fails 1 'a corridor differs' pixels png.ppm 40 < <(maze-gen -g triangle 11 7 -s 3 -a kruskal --ends anywhere)
}

@test "a weave's floor is broken at each bridge and nowhere else, and so is its route" {
    for seed in 1 2 3; do
        maze-gen -g weave 9 8 -s $seed --crossings 15 >a.maze
        tunnels=$(rows <a.maze | fold -w 1 | awk '/[4-9ab]/ { n++ } /[0-3]/ { n += 2 } END { print n }')
        for format in svg png pdf; do
            to_pixels $format --style corridors --floor-color red --route-color none --cell 24 --line 2 | pieces >floor
            to_pixels $format --solve --start-color none --goal-color none --cell 24 --line 2 | pieces >route
            same "$format $(grep -c . floor) $(grep -c . route)" "$format $((tunnels + 1)) $(($(maze-solve a.maze | tr -cd 2 | wc -c) + 1))"
        done
    done
}

@test "a smooth, filled shape has the same walls and floor in every viewer" {
    for options in 'square 13 12 --shape heart' 'hex 15 13 --shape star' 'triangle 22 12 --shape ring' 'octagon 12 12 --shape circle'; do
        read -ra words <<<"$options"
        maze-gen -g "${words[@]}" -s 3 --braid 30 >a.maze
        filled=(--floor-color red --route-color none)
        expected=$(to_pixels png "${filled[@]}" | islands 3)
        for format in svg png pdf; do
            same "$options $format $(to_pixels $format "${filled[@]}" --outline smooth | islands 3)" "$options $format $expected"
        done
    done
}

@test "corridors have an even width on every grid, and follow the rings" {
    corridors=(--style corridors --wall-color black --floor-color blue --start-color none --goal-color none --solve)
    # Each case begins with half the width of the floor, in cells.
    for options in '0.325 square 9 7' '0.167 hex 9 7' '0.22 triangle 13 7' '0.17 octagon 9 7' '0.243 polar 8' \
        '0.17 octagon 12 12 --shape ring --ends anywhere' '0.243 polar 7 --braid 100 --ends random'; do
        read -ra words <<<"$options"
        maze-gen -g "${words[@]:1}" -s 3 -a kruskal >a.maze
        to_pixels svg "${corridors[@]}" >svg.ppm
        to_pixels png "${corridors[@]}" >png.ppm
        to_pixels pdf "${corridors[@]}" "${FORTY_PIXELS[@]}" >pdf.ppm
        for file in *.ppm; do lanes "$file" 40 "${words[0]}" <a.maze; done
    done
    fails 1 'a corridor is too wide' lanes png.ppm 40 0.17 <a.maze
    fails 1 'a corridor is too narrow' lanes png.ppm 40 0.32 <a.maze
}

@test "a weave has inset walls, and those of a tunnel stop at the bridge" {
    for options in '9 8 --crossings 100' '12 12 --shape ring --ends anywhere' '7 9 --braid 60 --ends random'; do
        read -ra words <<<"$options"
        maze-gen -g weave "${words[@]}" -s 2 >a.maze
        to_pixels svg --style walls --solve >svg.ppm
        to_pixels png --style walls --solve >png.ppm
        to_pixels pdf --style walls --solve --start-color none --goal-color none "${FORTY_PIXELS[@]}" >pdf.ppm
        for file in *.ppm; do lanes "$file" 40 <a.maze; done
    done
    fails 1 'wall differs' lanes png.ppm 40 < <(maze-gen -g weave 7 9 -s 3)
}

# names_in SVG: prints the shape of each name that is drawn in strokes, and the column and the row of
# its cell. The picture has 100 pixels to a cell and is in the walls style.
names_in() {
    sed -n 's/<path fill=.*/triangle/p; s/.*linecap="round".*stroke-width="\([0-9.]*\)" d="\(.*\)".*/\1 \2/p' "$1" | tr -d ML | awk '
        function shape(name,    i, text) {
            for (i = 1; i <= count[name]; i++)
                text = text sprintf("%.0f,%.0f;", (xs[name, i] - xs[name, 1]) / unit[name] + 99,
                    (ys[name, i] - top[name]) * 6 / (bottom[name] - top[name]))
            return text
        }
        # Two names in one cell have a triangle between them.
        /triangle/ { triangles++ }
        {
            for (i = 2; i < NF; i += 2) {
                name = int(($i + 290) / 100) - 4 " " int(($(i + 1) + 290) / 100) - 4 " " triangles
                n = ++count[name]
                xs[name, n] = $i; ys[name, n] = $(i + 1); unit[name] = $1
                if (n == 1 || $(i + 1) < top[name]) top[name] = $(i + 1)
                if (n == 1 || $(i + 1) > bottom[name]) bottom[name] = $(i + 1)
            }
        }
        END { for (name in count) print shape(name), name }' | LC_ALL=C sort -k 1,1 -k 3,3n -k 2,2n
}

# pairs: joins the lines of names_in that have one shape, as COUNT COLUMN ROW COLUMN ROW.
pairs() {
    awk '{ count[$1]++; cells[$1] = cells[$1] " " $2 " " $3 } END { for (name in count) print count[name] cells[name] }'
}

# Prints how many pixels of the PNG differ plainly from those of the SVG.
pixels_unlike_svg() {
    pamarith -difference <(to_pixels svg "$@") <(to_pixels png "$@") | ppmtopgm | pgmhist -machine | awk '$1 > 160 { n += $2 } END { print n + 0 }'
}

@test "both ends of each of hundreds of stairs have one name, which no other pair has" {
    maze-gen 41 12 --floors 3 -s 1 -a kruskal --stairs 100 >some.maze
    # The same maze with all stairs open in its first row, so that they lead both up and down.
    awk 'NR == 2 || NR == 14 { gsub(/4/, 0); gsub(/5/, 1); gsub(/6/, 2); gsub(/7/, 3) } 1' some.maze >a.maze
    stairs=$(rows <a.maze | tr -cd 0-3 | wc -c)
    [ "$stairs" -gt 300 ]
    maze-render a.maze --cell 100 -o a.svg
    # The floors lie one under another, 15 rows apart, with each number in the first of those rows.
    names_in a.svg | pairs >found
    same "$(awk '$1 == 2 && $2 == $4 && $5 - $3 == 15' found | grep -c .)" $((stairs))
    same "$(awk '$1 == 1 && $3 % 15 == 0' found | grep -c .) $(grep -c . found)" "3 $((stairs + 3))"
    same "$(pixels_unlike_svg) $(pixels_unlike_svg --style corridors --solve)" '0 0'
}

@test "both gaps of each passage that wraps round have one name, which no other pair has" {
    for size in 'torus 230 60' 'cylinder 5 90'; do
        read -r grid width height <<<"$size"
        maze-gen -g "$grid" "$width" "$height" -s 1 -a kruskal >a.maze
        maze-render a.maze --cell 100 -o a.svg
        names_in a.svg | pairs | sort >found
        rows <a.maze | awk -v width="$width" -v height="$height" '
            /[02]$/ { print 2, -1, NR - 1, width, NR - 1 }
            NR == height { for (x = 0; x < width; x++) if (substr($0, x + 1, 1) < 2) print 2, x, -1, x, height }' | sort >wanted
        [ "$(grep -c . wanted)" -gt 24 ]
        cmp found wanted
    done
    same "$(pixels_unlike_svg)" 0
}

@test "a weave takes at most 60 bytes a cell in SVG" {
    [ "$(maze -q -g weave 200 200 -s 1 -f svg | wc -c)" -le $((60 * 200 * 200)) ]
}

@test "a length is true in every format" {
    # In millimetres, between the outer edges of the walls.
    extent() { pnmcrop -white -reportfull | awk -v dpi="$1" '{ printf "%.1f %.1f", $5 * 25.4 / dpi, $6 * 25.4 / dpi }'; }
    sized=(maze -q 10 5 -s 1 --cell 8mm --line 0.5mm --route-color none)
    same "$("${sized[@]}" -f svg | rsvg-convert -b white -d 1016 -p 1016 | pngtopnm | extent 1016)" '80.5 40.5'
    same "$("${sized[@]}" -f pdf --caption '' --footer '' | pdftoppm -r 1016 -gray | extent 1016)" '80.5 40.5'
    same "$("${sized[@]}" -f png --dpi 1016 | pngtopnm | extent 1016)" '80.5 40.5'
    "${sized[@]}" -o a.png
    has "$(pngcheck -v a.png)" '(300 dpi)'
    maze -q -o a.png --dpi 72
    has "$(pngcheck -v a.png)" '(72 dpi)'
    maze -q -o a.png
    run -1 grep -a pHYs a.png
}

@test "each end has its color, or no mark" {
    inks() { maze -q -s 1 --cell 60 "$@" -f png | pngtopnm | ppmtoppm | ppmhist -noheader | awk '$5 > 200 { print $1 "," $2 "," $3 }' | sort | xargs; }
    same "$(inks --start-color green --goal-color blue)" '0,0,0 0,0,255 0,128,0 255,255,255'
    same "$(inks --route-color none)" '0,0,0 255,255,255'
    same "$(inks --route-color none --goal-color blue --ends anywhere)" '0,0,0 0,0,255 255,255,255'
    has "$(inks --route-color none --solve)" 232,69,60
}

@test "labels are whole, and clear of the maze and the marks" {
    labels=(--start-label IIII --goal-label HHHH --wall-color blue --route-color red)
    for options in 'square 3 3' 'square 9 7' 'hex 14 13 --shape heart' 'triangle 15 8' 'square 12 12 --shape ring'; do
        read -ra words <<<"$options"
        maze-gen -g "${words[@]}" -s 1
        maze-gen -g "${words[@]}" -s 1 -n 4 --ends random
    done >all.maze
    maze-gen -g polar 5 -s 1 --start 0,0,OUT --goal 9,0,OUT >>all.maze
    maze-render all.maze "${labels[@]}" --cell 50 -o %d.svg
    for file in *.svg; do rsvg-convert "$file" | pngtopnm >"$file.ppm"; done
    maze-render all.maze "${labels[@]}" --paper 5x5in -f pdf | pdftoppm -r 200 - page
    # Eight letters and two arrows, and two more marks for each end that is in the key.
    for file in *.ppm; do
        [[ $(pieces <"$file" | cut -d ' ' -f 2 | xargs) =~ ^0(\ 0){9}(\ 0\ 0){0,2}$ ]] || same "$file" 'clear'
    done
}

@test "pictures are whole, and clear of the maze and the marks, in every format" {
    ppmmake red 60 40 | pnmtopng >red.png
    options=(--start-picture red.png --goal-picture red.png --wall-color blue --route-color red)
    for grid in 'square 8 8' 'hex 14 13 --shape heart' 'triangle 11 7' 'square 9 9 --start 0,4,W --goal 8,4,E'; do
        read -ra words <<<"$grid"
        maze-gen -g "${words[@]}" -s 1 >a.maze
        maze-render a.maze "${options[@]}" -f svg | rsvg-convert | pngtopnm >svg.ppm
        maze-render a.maze "${options[@]}" -f png | pngtopnm >png.ppm
        maze-render a.maze "${options[@]}" -f pdf | pdftoppm -r 50 >pdf.ppm
        # Two pictures and two arrows, and none touches a wall.
        for file in *.ppm; do
            same "$grid $file $(pieces <"$file" | cut -d ' ' -f 2 | xargs)" "$grid $file 0 0 0 0"
        done
        same "$(pieces <png.ppm | sort -n | tail -n 2 | awk '$1 > 35' | wc -l | xargs)" 2
    done
}

@test "a label stays text" {
    same "$(maze -q -f svg --goal-label "$TRICKY" | xmllint --xpath 'string(//*[local-name()="text"])' -)" "$TRICKY"
    has "$(maze -q -f pdf --goal-label "$TRICKY" | pdftotext - -)" "$TRICKY"
}

@test "a PNG looks like the SVG, with small cells, huge cells and thousands of different strokes" {
    for options in '-g weave 9 9 --cell 30' '-g weave 6 6 --style walls' '-g hex 30 9 --cell 13' '3 3 --floors 2' \
        '-g polar 40' '-g polar 30 --style corridors' '-g hex 3 2 --style corridors --cell 500 --ends center'; do
        read -ra words <<<"$options"
        maze -q -s 1 --solve "${words[@]}" -f png | pngtopnm | ppmtopgm >png.pgm
        maze -q -s 1 --solve "${words[@]}" -f svg | rsvg-convert | pngtopnm | ppmtopgm >svg.pgm
        pamarith -difference png.pgm svg.pgm >difference.pgm
        # Only edges differ, and no pixel by as much as a missing or a stray one would.
        same "$options $(pamsumm -mean -brief difference.pgm | awk '{ print ($1 < 3) }')" "$options 1"
        same "$options $(($(pamsumm -max -brief difference.pgm) < 140))" "$options 1"
    done
}

@test "the side of a bridge is even where it meets a tunnel's outline" {
    # This column of pixels is half on the floor of a bridge and half on its side.
    maze -q -g weave 7 6 -s 1 --cell 30 -f png | pngtopnm | ppmtopgm | pamcut 130 60 1 35 >side.pgm
    same "$(pamtable side.pgm | sort -u | xargs)" 108
}

@test "that judge notices a wrong wall" {
    maze-gen 11 8 -s 3 >a.maze
    to_pixels png >a.ppm
    fails 1 'a wall differs' pixels a.ppm < <(maze-gen 11 8 -s 3 --braid 10)
}

@test "marks touch no wall and no other mark" {
    # A notch in a shape, two arrows that face each other, and two side by side.
    {
        for seed in 3 4; do maze-gen -g hex 14 13 --shape heart --ends random -s $seed; done
        for grid in square hex triangle; do maze-gen -g $grid 15 13 --shape star --ends random -s 1 -n 8; done
        maze-gen -g polar 3 --ends anywhere -s 1 -n 4
        lines_of 'maze1 square 3 2 start=0,0,E goal=2,0,W' 1.1 223 'maze1 square 3 2 start=0,0,N goal=1,0,N' 111 223
        maze-gen 40 40 -s 1 --start 9,0,N --goal 10,0,N
    } >all.maze
    colors=(--wall-color blue --route-color red)
    maze-render all.maze "${colors[@]}" --cell 60 -o %d.png
    maze-render all.maze "${colors[@]}" --paper 4x4in -f pdf | pdftoppm -r 300 - page
    for file in *.png; do pngtopnm "$file" >"$file.ppm"; done
    for file in *.ppm; do same "$file $(pieces <"$file" | cut -d ' ' -f 2 | xargs)" "$file 0 0"; done
}

@test "a PNG of many bands and blocks is whole" {
    for options in 'square 130 90' 'polar 40'; do
        read -ra words <<<"$options"
        maze-gen -g "${words[@]}" -s 1 -a wilson >a.maze
        to_pixels png --solve >a.ppm
        same "$(pixels a.ppm <a.maze)" "$(figure steps a.maze)"
    done
}

@test "upright walls are crisp, and slanting ones smooth" {
    shades() { maze -q -s 1 -f png --route-color black --ends anywhere "$@" | pngtopnm | ppmtoppm | pamcut 0 0 60 60 | ppmhist -noheader | grep -c .; }
    same "$(shades --cell 20)" 2
    same "$(shades --cell 13 --line 3)" 2
    [ "$(shades -g hex)" -gt 6 ]
}

@test "the background is white, a chosen color, or clear" {
    same "$(maze -q -f png | pngtopnm | ppmtoppm | corner_pixel)" '255 255 255'
    same "$(maze -q -f png --background '#102030' | pngtopnm | corner_pixel)" '16 32 48'
    same "$(maze -q -f png --background none | pngtopnm -alpha | corner_pixel)" 0
    same "$(maze -q -f svg | rsvg-convert | pngtopnm | ppmtoppm | corner_pixel)" '255 255 255'
    same "$(maze -q -f svg --background none | rsvg-convert | pngtopnm -alpha | corner_pixel)" 0
}

@test "a large SVG and an awkward name are still XML" {
    maze -q 900 900 -s 1 -f svg --solve | xmllint --noout -
    same "$(maze -q -f svg --name "$TRICKY" | xmllint --xpath 'string(//*[local-name()="title"])' -)" "$TRICKY"
    maze -q -f svg --name $'\1]]>\xef\xbf\xbf' | xmllint --noout -
}

@test "a maze is found in a picture of any size, smoothed or not, or else refused" {
    for seed in 1 2 3; do
        maze-gen $((7 * seed)) $((3 + 4 * seed)) -s $seed --braid $((20 * seed - 20)) | sed 's/ algorithm=.*//' >a.maze
        maze-render --solve a.maze -o a.svg
        for width in 47 60 71 83 100 131 157 200 333 500 1001; do
            rsvg-convert -w $width a.svg >a.png
            if maze-import <a.png >got 2>/dev/null; then cmp got a.maze; else [ "$width" -lt $((10 * (7 * seed + 2))) ]; fi
        done
        maze-render a.maze -f png | pngtopam | pamscale -nomix 0.83 | pnmpad -white -left 31 -top 5 | maze-import | cmp - a.maze
        maze-render a.maze -f png | pngtopam | ppmtopgm | pgmtopbm -threshold | maze-import | cmp - a.maze
    done
}
