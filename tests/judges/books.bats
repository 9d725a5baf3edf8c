#!/usr/bin/env bats
# Outside programs judge our books: qpdf, Poppler, MuPDF and Ghostscript.
load ../lib/common

TRICKY='a) (b \\ c\) <x> & "y" é ñ ü ß “q” € %'
FONTS=/usr/share/fonts/truetype
DEJAVU=$FONTS/dejavu/DejaVuSans.ttf

# words FILE: a line for each page.
words() {
    pdftotext -raw "$1" - | tr '\n\f' ' \n' | sed 's/ *$//'
}

# strokes FILE: the color and the width in points of each stroke.
strokes() {
    mutool draw -q -F trace -o - "$1" 2>/dev/null | awk -F '"' '/<stroke_path/ {
        split($(NF - 1), matrix, " "); printf "%s %.4f\n", $10, $2 * matrix[1] }'
}

# margins FILE: the blank points at the left and the right of each page that has ink.
margins() {
    gs -q -o /dev/null -sDEVICE=bbox "$1" 2>&1 | awk -v width="$2" '/HiRes/ && $4 > 0 { printf "%.0f %.0f\n", $2 + 0.35, width - $4 + 0.35 }'
}

# rises_by_section FILE COUNT: the effort of each COUNT mazes is a tenth or more above the last.
rises_by_section() {
    figure effort "$1" | tr ' ' '\n' | awk -v count="$2" '{ sum += $1 }
        NR % count == 0 { if (sum < 1.1 * last) exit 1; last = sum; sum = 0 }'
}

# sections FILE PATTERN: how many pages in a row have each heading.
sections() {
    words "$1" | grep -oE "$2" | uniq -c | xargs
}

# type_sizes FILE: the size of each line of text, in the order of drawing.
type_sizes() {
    mutool draw -q -F stext -o - "$1" 2>/dev/null | sed -n 's/^<font .* size="\([0-9.]*\)".*/\1/p'
}

is_fit_to_print() {
    qpdf --check "$1" >/dev/null
    same "$(pdffonts "$1" 2>&1 | tail -n +3 | awk '{ print $(NF - 4), $(NF - 3), $(NF - 2) }' | sort -u)" 'yes yes yes'
    same "$(strokes "$1" | awk '$2 < 0.75')" ''
    same $(($(qpdf --show-npages "$1") % 2)) 0
    same "$(gs -q -o /dev/null -sDEVICE=nullpage "$1" 2>&1)" ''
}

@test "pages that are written in parts are whole, between short ones" {
    for side in 5 200 5 150; do maze-gen $side $side -s 1; done | maze-render --answers --start-label In -o a.pdf 2>/dev/null
    qpdf --check a.pdf >/dev/null
    same "$(gs -q -o /dev/null -sDEVICE=nullpage a.pdf 2>&1)" ''
    same "$(words a.pdf | grep -cw In)" 4
}

@test "titles, headers and names stay text in a PDF" {
    maze -q -o a.pdf --title "T $TRICKY" --header "H $TRICKY" --name "N $TRICKY"
    qpdf --check a.pdf
    same "$(pdftotext a.pdf - | tr -d '\f' | grep .)" "$(lines_of "T $TRICKY" "H $TRICKY" "Maze 1: N $TRICKY" 1)"
    has "$(pdfinfo a.pdf)" "T $TRICKY"
}

@test "pdffonts lists the fonts without complaint" {
    maze -q -s 1 -o a.pdf --title T
    same "$(pdffonts a.pdf 2>&1 | tail -n +3 | cut -d ' ' -f 1 | xargs)" 'Helvetica Helvetica-Bold'
}

@test "two mazes stand side by side on a landscape page, and one over the other on an upright one" {
    # How far the second caption is to the right of the first, and below it, in thirds of the page.
    offset() {
        maze -q 9 9 -s 1 -n 2 --per-page 2 --paper "$1x$2pt" -f pdf | pdftotext -bbox - - |
            awk -F '"' -v width="$1" -v height="$2" '/>Maze</ { x = $2 - x; y = $4 - y }
                END { print int(3 * x / width), int(3 * y / height) }'
    }
    same "$(offset 800 500)" '1 0'
    same "$(offset 500 800)" '0 1'
}

@test "a book's answers have the numbers of its mazes, and every page has its own" {
    maze-gen 20 25 -s 1 -n 2000 | maze-pick --sort effort --spread 40 |
        maze-render --title 'Rainy Day Mazes' --per-page 2 --answers -o book.pdf
    qpdf --check book.pdf
    captions() { pdftotext -f "$1" -l "$2" book.pdf - | grep -oE 'Maze [0-9]+' | cut -c 6- | sort -n | xargs; }
    same "$(captions 1 20)" "$(seq 40 | xargs)"
    same "$(captions 21 27)" "$(seq 40 | xargs)"
    same "$(pdftotext book.pdf - | grep -xE '[0-9]+' | xargs)" "$(seq 27 | xargs)"
    same "$(pdftotext book.pdf - | grep -c '^Answers$')" 7
}

@test "the puzzle shows no route, and its answer does" {
    maze-gen 9 9 -s 1 >a.maze
    maze-render a.maze --answers --wall-color blue --route-color red --line 2 -o a.pdf
    pdftoppm -r 200 a.pdf page
    same "$(pixels page-1.ppm <a.maze) $(pixels page-2.ppm <a.maze)" "0 $(figure steps a.maze)"
}

@test "a hidden picture's cells are solid in a key, an SVG and a PNG, with the walls on top" {
    maze-gen 9 9 -s 1 | sed '1s/$/ reveal=1/' >a.maze
    draw() { maze-render a.maze --wall-color blue --route-color red --start-color none --goal-color none --line 2 "$@"; }
    draw --answers -f pdf | pdftoppm -r 200 - page
    same "$(pixels page-1.ppm <a.maze)" 0
    # The fill ends halfway across a passage that leaves the route, so that one may be counted too.
    crossed=$(pixels page-2.ppm <a.maze)
    [ "$crossed" -ge "$(figure steps a.maze)" ]
    maze-solve --cells a.maze | grep -oE '[0-9]+,[0-9]+' >cells
    # With walls and route in one color, each cell of the route is a square of 20 by 20 pure pixels.
    for style in walls corridors; do
        draw --solve --style $style --wall-color red -f png | pngtopnm >png.ppm
        draw --solve --style $style --wall-color red -f svg | rsvg-convert | pngtopnm >svg.ppm
        while IFS=, read -r x y; do
            for picture in png.ppm svg.ppm; do
                pamcut $((22 + 20 * x)) $((22 + 20 * y)) 20 20 $picture | ppmhist -noheader
            done
        done <cells >colors
        same "$(awk '{ print $1, $2, $3, $5 }' colors | uniq -c | xargs)" "$((2 * $(figure steps a.maze) + 2)) 255 0 0 400"
    done
}

@test "the paper has its size, and nothing is printed in its margin" {
    long=$(printf 'Wide title %.0s' {1..9})
    while read -r paper margin points size; do
        for count in 1 2 4 6 9; do
            { maze-gen 40 9 -s 1 -n 4 --start 0,3,W --goal 39,5,E && maze-gen 9 40 -s 1 -n 5 --name "${long:0:40}"; } |
                maze-render -o a.pdf --paper "$paper" --margin "$margin" --per-page $count --title "$long" --answers
            has "$(pdfinfo a.pdf | xargs)" "Page size: $size pts"
            rm -f page-*
            pdftoppm -r 72 -gray a.pdf page
            for page in page-*; do
                pnmcrop -white -reportfull "$page" | awk -v least=$((points - 1)) '{ for (i = 1; i <= 4; i++) if (-$i < least) exit 1 }'
            done
        done
    done <<'END'
a4 15mm 42 595.28 x 841.89
letter 1in 72 612 x 792
6x9in 0.5in 36 432 x 648
297x210mm 2cm 56 841.89 x 595.28
END
}

@test "each named paper has its size, upright or turned" {
    size() { maze -q -s 1 -f pdf "$@" | pdfinfo - | awk '/^Page size/ { print $3, $5 }'; }
    while read -r paper width height; do
        same "$(size --paper "$paper"), $(size --paper "$paper" --landscape)" "$width $height, $height $width"
    done <<'END'
a3 841.89 1190.55
a5 419.53 595.28
legal 612 1008
END
    same "$(size --landscape), $(size --landscape --paper 9x6in)" '841.89 595.28, 648 432'
}

@test "a bleed adds background round the same page, but not at the spine" {
    book() { maze -q -s 1 -n 3 -f pdf --paper 6x9in --background navy --wall-color yellow --title T "$@"; }
    boxes() { pdfinfo -box -l 4 a.pdf | awk -v box="$1:" '$3 == box { print $4 + 0, $5 + 0, $6 + 0, $7 + 0 }'; }
    book --bleed 9pt >a.pdf
    same "$(boxes TrimBox | uniq), $(boxes BleedBox | uniq)" '9 9 441 657, 0 0 450 666'
    book --bleed 9pt --gutter 1cm >a.pdf
    qpdf --check a.pdf
    same "$(boxes MediaBox | uniq), $(boxes BleedBox | uniq)" '0 0 441 666, 0 0 441 666'
    same "$(boxes TrimBox | xargs)" '0 9 432 657 9 9 441 657 0 9 432 657 9 9 441 657'
    book --gutter 1cm >plain.pdf
    for page in 1 2; do
        pdftoppm -r 72 -f $page -l $page a.pdf >sheet.ppm
        same "$(pamcut -top 657 sheet.ppm | ppmhist -noheader | awk '{ print $1, $2, $3, $5 }')" "0 0 128 $((441 * 9))"
        pamcut $((9 * (page - 1))) 9 432 648 sheet.ppm | cmp - <(pdftoppm -r 72 -f $page -l $page plain.pdf)
    done
}

@test "a maze fills the width between the margins" {
    maze -q 30 20 -s 1 -f pdf --paper letter --margin 1in | pdftoppm -r 72 -gray - | pnmcrop -white -reportfull >cropped
    read -r _ _ _ _ width _ <cropped
    [ "$width" -gt 455 ]
    [ "$width" -le 470 ]
}

@test "a book of 1000 pages takes seconds, and is sound" {
    bash -c 'ulimit -t 20 && maze -q 20 25 -s 1 -n 1000 --answers -o book.pdf'
    qpdf --check book.pdf
    same "$(qpdf --show-npages book.pdf)" 1250
}

@test "the manual's book for adults is fit to print, and runs from easy to hard" {
    man_block maze-render.1 example 2 | sed "s/maze-gen/& -s 1/" | sh -e 2>message
    same "$(cat message)" ''
    is_fit_to_print book.pdf
    same "$(words book.pdf | sed -n '100,101p;126p')" "$(lines_of 'Labirynty na deszczowy dzień Poziom 5 Labirynt 100 100' \
        'Labirynty na deszczowy dzień Rozwiązania Poziom 1 Labirynt 1 Labirynt 2 Labirynt 3 Labirynt 4 101')"
    same "$(margins book.pdf 432 | paste - - | head -n -1 | sort -u | xargs)" '61 43 43 61'
    same "$(sections book.pdf 'Poziom [0-9]')" "$(echo '20 Poziom '{1..5} '5 Poziom '{1..5})"
    rises_by_section book.maze 20
}

@test "the manual's book for a young child has wide paths, few traps and blank backs" {
    man_block maze-render.1 example 3 | sed "s/maze-gen/& -s 1/" | sh -e
    is_fit_to_print first.pdf
    matches "$(figure traps first.maze)" '^[1-3]( [1-3]){23}$'
    same "$(sections first.pdf 'Level [0-9]')" '8 Level 1 8 Level 2 8 Level 3'
    rises_by_section first.maze 8
    same "$(words first.pdf | awk 'NR % 2 == 0' | sort -u)" ''
    # Two centimetres to a cell.
    margins first.pdf 612 | awk '612 - $1 - $2 < 7 * 56.7 { exit 1 }'
}

@test "the manual's parts join into one book" {
    man_block maze-render.1 example 5 | sh -e
    is_fit_to_print whole.pdf
    same "$(words whole.pdf | sed -n '1p;10,11p' | xargs)" 'Maze 1 3 Maze 10 12 Maze 11 13'
}

@test "every judge reads back each script, and only its glyphs are embedded" {
    while read -r font title; do
        maze -q -s 1 -o a.pdf --font "$FONTS/$font" --title "$title" --caption '' --footer '' --gutter 0
        is_fit_to_print a.pdf
        same "$(words a.pdf)" "$title"
        same "$(mutool draw -q -F text -o - a.pdf 2>/dev/null | tr -d '\f' | grep . | paste -sd ' ')" "$title"
        has "$(pdfinfo a.pdf)" "$title"
        [ "$(wc -c <a.pdf)" -lt 20000 ]
    done <<END
dejavu/DejaVuSans.ttf Zażółć gęślą Λαβύρινθος Лабиринт İşğı Việt 😀 $TRICKY
dejavu/DejaVuSerif-Bold.ttf Příliš žluťoučký kůň
liberation/LiberationSerif-Italic.ttf Rozwiązania Λύσεις Ответы Çözümler
wqy/wqy-microhei.ttc 迷宫游戏 めいろ パズル 미로
END
}

@test "Dustismo's empty glyph for a sharp s is refused" {
    refuses 1 "--title holds 'ß' (U+00DF), which Dustismo lacks" \
        maze -q -f pdf --font $FONTS/dustin/Dustismo.ttf --title Große
    same "$(maze -q -f pdf --font $FONTS/dustin/Dustismo.ttf --title 'Grosse Irrwege' | words -)" 'Grosse Irrwege Maze 1 1'
}

@test "embedded glyphs have the outlines that MuPDF finds in the whole font" {
    outlines() { mutool draw -q -F svg -o - "$1" 2>/dev/null | sed -n 's/^<path id="font[^"]*"//p'; }
    while read -r font title; do
        maze -q -s 1 -o a.pdf --font "$font" --title "$title" --caption '' --footer ''
        lines_of "%%Font F $font Latin" "BT /F 9 Tf 50 50 Td ($title) Tj ET" | iconv -f UTF-8 -t LATIN1 >page.txt
        mutool create -o whole.pdf page.txt
        has "$(outlines a.pdf)" 'd="M'
        same "$(outlines a.pdf)" "$(outlines whole.pdf)"
    done <<END
$DEJAVU Éléphant½ÅñçÿÖ
$FONTS/liberation/LiberationSans-Regular.ttf Éléphant½ÅñçÿÖ
END
    # The parts of a part come along: this glyph is three boxes.
    maze -q -s 1 -o a.pdf --font <(box_font) --title é --caption '' --footer ''
    same "$(outlines a.pdf | tr -cd M)" MMM
}

@test "text in a font of the user's is centred, and inside the margins" {
    for title in ÅÉÎ "$(printf 'Wide Å title %.0s' {1..9})"; do
        maze -q 3 30 -s 1 -o a.pdf --font "$DEJAVU" --title "$title" --footer 'gjy' --paper 400x500pt --margin 50pt
        gs -q -o /dev/null -sDEVICE=bbox a.pdf 2>&1 | awk '/HiRes/ && ($2 < 49.9 || $3 < 49.9 || $4 > 350.1 || $5 > 450.1) { exit 1 }'
    done
    maze -q 3 30 -s 1 -o a.pdf --font "$DEJAVU" --header 'HHHHHHHHHHHHHHHH' --paper 400x500pt
    margins a.pdf 400 | awk '$1 != $2 || $1 > 150 { exit 1 }'
}

@test "no stroke is under 0.75pt on any grid, and a width with a unit is exact" {
    for size in '5 5' '30 40' '-g hex 30 35' '-g triangle 60 35 --ends anywhere' '-g polar 28' '4 4 --ends anywhere'; do
        read -ra words <<<"$size"
        maze-gen "${words[@]}" -s 1
    done >all.maze
    maze-render all.maze --paper 6x9in --answers --title T -o a.pdf
    same "$(strokes a.pdf | cut -d ' ' -f 2 | sort -n | head -n 1)" 0.7500
    maze-render all.maze --paper 6x9in --answers --line 0.3mm -o a.pdf
    same "$(strokes a.pdf | grep Gray | sort -u)" 'DeviceGray 0.8504'
}

@test "the route of a key is at least three times as wide as its walls" {
    for size in 8 30; do
        maze -q $size $size -s 1 --paper 6x9in --answers-only -o a.pdf
        strokes a.pdf | awk '{ width[$1] = $2 } END { exit width["DeviceRGB"] < 3 * width["DeviceGray"] }'
    done
}

@test "arrows, and a star with room, are 4 mm" {
    for options in '-g polar 28 --paper a4' '60 80 --paper 6x9in --per-page 4' '-g '{square,hex,triangle}' 50 35 --shape '{heart,circle,diamond}' --per-page 9' \
        '-g triangle 50 35 --shape heart --paper 6x9in --per-page 6'; do
        read -ra words <<<"$options"
        maze -q "${words[@]}" -s 1 --wall-color blue --route-color red -f pdf | pdftoppm -r 254 | pieces >marks
        same "$options $(awk '{ print ($1 >= 40), $2 }' marks | xargs)" "$options 1 0 1 0"
    done
}

@test "black and gray are one ink" {
    maze -q -s 1 -o a.pdf --font "$DEJAVU" --title T --solve --route-color gray --background '#eeeeee'
    same "$(gs -q -o - -sDEVICE=inkcov a.pdf | awk '{ print $1 + $2 + $3, ($4 > 0) }')" '0 1'
}

@test "captions and footers hold any column, and the page" {
    maze-gen 9 9 -s 7 -n 3 --braid 30 --name 'a {maze}' >a.maze
    maze-render a.maze -o a.pdf --answers --footer '' --caption "$(maze-stat a.maze | head -n 1 | sed 's/[a-z_]*/{&}/g; s/\t/ /g')"
    same "$(words a.pdf | head -n 3)" "$(maze-stat a.maze | tail -n 3 | tr '\t' ' ')"
    maze-render a.maze -o a.pdf --per-page 2 --answers --answers-title '' --first-page 8 --first-maze 21 \
        --caption '{{{maze}}}:{page}' --footer 'p{page} from {maze}' --header one --header two
    same "$(words a.pdf)" "$(lines_of 'one two {21}:8 {22}:8 p8 from 21' 'one two {23}:9 p9 from 23' '{21}:10 {22}:10 {23}:10 p10 from 21')"
}

@test "measuring a maze for its caption leaves its drawing and its answer the same" {
    paths() {
        maze -q 9 9 -s 1 --braid 30 -o a.pdf "$@"
        mutool draw -q -F trace -o - a.pdf 2>/dev/null | grep -E '<(move|line|curve)to'
    }
    for option in --answers --style=corridors; do
        has "$(paths $option)" lineto
        same "$(paths $option --caption '{effort} {regions} {traps}')" "$(paths $option)"
    done
}

@test "a caption holds any key of the header, as text" {
    { maze-gen 9 9 -s 1 -a puzzle --level 2 --start 0,3,W --goal 8,1,E && maze-gen 9 9 -s 1 --braid 30; } |
        sed '/^maze1/s/$/ by=A%20(b)\\{page}/' >a.maze
    maze-render a.maze -o a.pdf --caption 'L{level} B{braid} {start}' --footer '{by}'
    same "$(words a.pdf)" "$(lines_of 'L2 B0 0,3 A (b)\{page}' 'L B30 0,0 A (b)\{page}')"
    maze-gen -s 1 >>a.maze
    fails 1 "--footer has '{by}', which is not a column" maze-render a.maze -o b.pdf --footer '{by}'
    [ ! -e b.pdf ]
}

@test "long text wraps whole, at 7pt or more, inside the margins and clear of the mazes" {
    long='The Very Long and Winding Book of Mazes for Rainy Days and Train Journeys'
    maze-gen 6 9 -s 1 -n 9 --name "$long" >a.maze
    for font in '' "$DEJAVU"; do
        for count in 1 4 9; do
            maze-render a.maze -o a.pdf --paper a5 --margin 40pt --per-page $count --answers --sections ${font:+--font "$font"} \
                --title "$long, $long" --header "$long" --caption '{name} p{page}' --footer '{name} {name} {page}' \
                --wall-color blue
            has "$(words a.pdf | head -n 1)" "$long, $long $long $long $long p1"
            same "$(type_sizes a.pdf | awk '$1 < 7')" ''
            pdftotext -bbox a.pdf - | awk -F '"' '/<word/ && ($2 < 39.9 || $4 < 39.9 || $6 > 379.6 || $8 > 555.4) { exit 1 }'
            # No row of pixels has both the black of text and the blue of a wall.
            pdftoppm -r 100 -l 1 -aa no -aaVector no a.pdf | pamtable |
                awk '/(^|\|) *0 +0 +0/ && /(^|\|) *0 +0 255/ { exit 1 }'
        done
    done
}

@test "lines are of even length, and break in Chinese and in a word that is too wide" {
    title() { maze -q -s 1 -f pdf --paper 3x5in --caption '' --footer '' "$@" | pdftotext -raw - - | tr -d '\f'; }
    same "$(title --title 'Twenty Mazes for a Rainy Day')" "$(lines_of 'Twenty Mazes' 'for a Rainy Day')"
    same "$(title --font $FONTS/wqy/wqy-microhei.ttc --title 迷宫游戏迷宫游戏，迷宫游戏迷宫游戏)" "$(lines_of 迷宫游戏迷宫游戏， 迷宫游戏迷宫游戏)"
    same "$(title --title "$(printf '%050d' 0)" | awk '{ print length }' | xargs)" '33 17'
}

@test "text grows with the paper, and is never under 7pt" {
    sizes() { maze -q -s 1 -o a.pdf --title T --margin 5mm --paper "$1" && type_sizes a.pdf | xargs; }
    same "$(sizes a4), $(sizes letter)" '20 13 10, 20 13 10'
    same "$(sizes 24x36in)" '56.47 36.7 28.23'
    same "$(sizes 2x3in)" '9.83 7 7'
}

@test "a poster has no words and no fonts, and its maze fills the page" {
    maze -q 20 20 -s 1 -o a.pdf --caption '' --footer '' --paper 300x300pt --margin 0 --ends anywhere
    same "$(words a.pdf)$(pdffonts a.pdf | tail -n +3)" ''
    same "$(margins a.pdf 300)" '0 0'
}

@test "a section begins a page, in the key too" {
    { maze-gen -s 1 -n 3 --name Easy && maze-gen -s 1 --name Hard && maze-gen -s 1; } |
        maze-render --sections --per-page 2 --answers --footer '' -o a.pdf
    same "$(words a.pdf)" "$(lines_of 'Easy Maze 1 Maze 2' 'Easy Maze 3' 'Hard Maze 4' 'Maze 5' \
        'Answers Easy Maze 1 Maze 2 Maze 3' 'Answers Hard Maze 4' 'Answers Maze 5')"
}

@test "the gutter follows the page's number, and single-sided pages are all odd" {
    book() { maze -q 40 9 -s 1 -n 2 --ends anywhere -o a.pdf --paper 400x400pt --margin 20pt --gutter 30pt "$@"; }
    book
    same "$(margins a.pdf 400 | xargs)" '50 20 20 50'
    book --first-page 4
    same "$(margins a.pdf 400 | xargs)" '20 50 50 20'
    book --single-sided
    same "$(margins a.pdf 400 | xargs) $(words a.pdf | xargs)" '50 20 50 20 Maze 1 1 Maze 2 3'
}

@test "captions stand at one height, whatever the maze" {
    { maze-gen 30 3 -s 1 && maze-gen 3 30 -s 1 && maze-gen -g polar 5 -s 1; } | maze-render -f pdf | pdftotext -bbox - a.html
    same "$(awk -F '"' '/>Maze</ { print $4 }' a.html | uniq -c | awk '{ print $1 }')" 3
}

@test "the background fills the page, and text shows on a dark one" {
    maze -q -s 1 -f pdf --background navy --wall-color yellow --gutter 1in | pdftoppm -r 72 -l 1 | ppmtoppm >page.ppm
    same "$(pamcut 0 0 1 1 page.ppm | pamtable | xargs)" '0 0 128'
    pamcut 250 780 150 30 page.ppm | ppmhist -noheader | awk '$1 > 150 { found = 1 } END { exit !found }'
}

@test "the name of a hidden picture is printed only with its route" {
    lines_of '###' '#.#' | maze-gen 12 8 --reveal - --name Arch -s 1 >a.maze
    captions() { maze-render a.maze -f pdf --footer '' "$@" | pdftotext - - | grep -o 'Maze.*' | paste -sd '|'; }
    same "$(captions --answers)" 'Maze 1|Maze 1: Arch'
    same "$(captions --solve)" 'Maze 1: Arch'
}

@test "a title and a header take the values of the first maze on their page" {
    for name in Ann Bo Cy; do maze-gen 5 5 -s 1 --name $name; done |
        maze-render --per-page 2 --title '{name} {{{page}}}' --header 'From {maze}' --caption '' --footer '' -o a.pdf
    same "$(pdftotext a.pdf - | tr '\f' ' ' | xargs)" 'Ann {1} From 1 Cy {2} From 3'
    has "$(pdfinfo a.pdf)" 'Ann {1}'
}
