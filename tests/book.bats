#!/usr/bin/env bats
# What can be judged of a book without other programs. judges/books.bats reads the pages.
# shellcheck disable=SC2154 # bats sets stderr
load lib/common

pages() {
    maze -q 4 4 -s 1 -f pdf "$@" | grep -ac '/Type/Page/'
}

# bad MESSAGE OPTION...
bad() {
    refuses 1 "$1" maze -q -s 1 -f pdf "${@:2}"
}

@test "a book has its pages, and its key at the back" {
    same "$(pages -n 9 --per-page 4)" 3
    same "$(pages -n 13 --per-page 2 --answers)" $((7 + 3))
    same "$(pages -n 13 --answers --answers-per-page 12)" $((13 + 2))
    same "$(pages -n 13 --answers-only)" 4
    same "$(pages -n 1000)" 1000
}

@test "a bound book has an even count of pages, and a single-sided one a back to each" {
    same "$(pages -n 3 --gutter 0) $(pages -n 4 --gutter 5mm)" '4 4'
    same "$(pages -n 3 --single-sided) $(pages -n 3 --single-sided --first-page 2)" '6 6'
}

@test "a gutter too narrow for the number of pages gets a message with the width to give" {
    advice() { maze -q 2 2 -s 1 -o a.pdf --margin 0.25in "$@" 2>&1; }
    same "$(advice -n 22 --gutter 0)$(advice -n 400)" ''
    same "$(advice -n 23 --gutter 0)" 'maze: Amazon KDP asks for an inner margin of 0.375in in a book of 24 pages: give a --gutter of at least 0.125in'
    matches "$(maze -q 400 400 -s 1 -n 24 -o a.pdf --margin 0.25in --gutter 0 2>&1)" $'has walls under .*\nmaze: Amazon KDP asks'
    while read -r pages enough next; do
        same "$(advice -n "$pages" --gutter "$enough")" ''
        has "$(advice -n $((pages + 1)) --gutter "$enough")" "at least $next"
    done <<'END'
150 0.125in 0.25in
300 0.25in 0.375in
500 0.375in 0.5in
700 0.5in 0.625in
END
    has "$(advice -n 2 --first-page 301 --gutter 0 --margin 15mm)" '302 pages: give a --gutter of at least 0.035in'
}

@test "options of a book that cannot work are refused" {
    bad '--gutter must be a length' --gutter 5
    bad '--bleed can be at most 1in' --bleed 3in
    bad 'at most 200in a side, with its --bleed' --bleed 3mm --paper 200x9in
    bad 'no room is left' --gutter 19cm
    bad '--answers-per-page must be 1, 2, 4, 6, 9 or 12' --answers --answers-per-page 3
    bad '--answers-title needs --answers' --answers-title Key
    bad '--first-page must be a whole number from 1' --first-page 0
    bad '--header can be given at most 8 times' --header={1..9}
    bad "--caption has '{stpes}', which is not a column of maze-stat or a key of this maze; did you mean steps?" --caption 'a {stpes} b'
    bad "--footer has '{levle}', which is not a column of maze-stat or a key of this maze; did you mean level?" --footer '{levle}'
    bad "--caption has '{}': write {{ for a brace" --caption '{}'
    bad '--title is too long to fit on the page, in 6 lines of 7pt' --title "$(printf '%0900d' 0)"
    bad "--footer has '{page'" --footer '{page'
    bad '--caption is too long' --caption "$(printf '%0900d' 0)"
    fails 1 '--footer is too long' maze -q -o a.pdf --footer '{name}' --name "$(printf '%0900d' 0)" --caption ''
    fails 1 'maze 1: --line is over half of a cell: a larger --paper gives more room' maze -q 90 90 --line 2mm -o a.pdf
    [ ! -e a.pdf ]
}

@test "walls too fine to print get one message, with the option that gives room" {
    advice() { maze -q -s 1 -n 3 -o a.pdf "$@" 2>&1; }
    same "$(advice 200 200)" ''
    same "$(advice 300 300)" 'maze: maze 1 has walls under the 0.75pt that print shops ask for: a larger --paper gives more room'
    has "$(advice 200 200 --per-page 4)" 'a smaller --per-page'
    has "$(advice 200 200 --answers)" 'a smaller --answers-per-page'
    has "$(advice 9 9 --cell 2)" 'a larger --cell'
    same "$(advice 300 300 --line 0.2pt)" ''
}

@test "two mazes stand side by side on landscape paper, and one above the other on the rest" {
    # The walls of these mazes are thick enough to print only in a space of the maze's own shape.
    advice() { maze -q -s 1 -n 2 --per-page 2 -o a.pdf "$@" 2>&1; }
    same "$(advice 60 170 --paper 297x210mm)" ''
    has "$(advice 220 60 --paper 297x210mm)" 'walls under the 0.75pt'
    for paper in 210x297mm 250x250mm; do
        same "$(advice 190 60 --paper $paper)" ''
        has "$(advice 60 220 --paper $paper)" 'walls under the 0.75pt'
    done
}

@test "a character that the font lacks is refused by name" {
    bad "--title holds '迷' (U+8FF7), which Helvetica lacks: give --font" --title 'a 迷路'
    bad "--header holds '\\x09' (U+0009), and we cannot set a control character" --header $'a\tb'
    bad "--answers-title holds 'ą'" --answers --answers-title Rozwiązania
    refuses 1 "stdin:1: the name holds 'ł' (U+0142)" maze-render -f pdf < <(maze-gen -s 1 --name Mały)
    box_font >box.ttf
    bad "--footer holds 'ß' (U+00DF), which Unnamed lacks" --font box.ttf --footer 'éß'
    # A name that is not printed does no harm.
    same "$(pages --name Mały --caption '{maze}')" 1
}

@test "a script that cannot be set glyph by glyph is refused by name" {
    bad 'cannot set Hebrew, which runs from right to left' --title מבוך
    bad 'cannot set Arabic, which runs from right to left' --title متاهة
    bad 'cannot set Devanagari, which needs shaping' --title भूलभुलैया
    bad 'cannot set Thai, which needs shaping' --title เขาวงกต
    bad 'cannot set a combining mark: write it in its composed form' --title $'e\xcc\x81'
}

@test "a font is embedded only as its flags allow" {
    for flags in 0 4 8 6; do same "$(pages --font <(box_font $flags))" 1; done
    for flags in 2 0x200; do bad "the font's flags forbid embedding it" --font <(box_font $flags); done
    bad 'forbid embedding a part of it' --font <(box_font 0x108)
}

@test "a letter whose glyph is empty is refused, and a space is not" {
    bad "--title holds '^' (U+005E), which Unnamed lacks" --font <(box_font) --title 'a ^'
    same "$(pages --font <(box_font) --title 'a b')" 1
}

@test "a variable font is refused unless its default weight is regular" {
    for weight in 100 300 700; do
        bad "default weight, $weight, and regular is 400: give the static file" --font <(box_font 0 $weight)
    done
    same "$(pages --font <(box_font 0 400))" 1
}

@test "a font of another kind is named" {
    bad 'an OpenType font with CFF outlines' --font <(echo OTTO)
    bad 'a WOFF2 web font' --font <(echo wOF2)
    bad 'a Type 1 font' --font <(echo '%!PS-AdobeFont')
    bad 'a color font' --font <(box_font | LC_ALL=C sed '1s,OS/2,COLR,')
    bad '/dev/null: this is not a TrueType font' --font /dev/null
    bad '/dev/zero: this is not a TrueType font' --font /dev/zero
    bad "cut off, in its 'glyf' table" --font <(box_font | head -c 999)
    bad 'Arial: no such file' --font Arial
}

@test "a book does not replace its font" {
    box_font >box.ttf
    bad 'box.ttf: is both an input and the output' --font box.ttf -o box.ttf
    box_font | cmp - box.ttf
}

@test "a page of a million corridors needs little more memory than its maze" {
    needs_true_memory
    maze-gen 1000 1000 -s 1 | peak_under 6000 maze-render -f pdf --style corridors
}

@test "a page that is written in parts states its length" {
    maze -q 150 150 -s 1 -f pdf >a.pdf
    same "$(grep -am 1 '^<</Length' a.pdf)" '<</Length 2 0 R/Filter/FlateDecode>>'
    start=$(grep -abm 1 '^stream$' a.pdf | cut -d : -f 1)
    end=$(grep -abm 1 '^endstream$' a.pdf | cut -d : -f 1)
    # The word "stream" and two line ends are not counted.
    same "$(grep -a -A 1 '^2 0 obj$' a.pdf | tail -n 1)" $((end - start - 8))
}

@test "a long title breaks at a space or after a hyphen, and into lines of even length" {
    same "$(title_lines 400 'Rainy Day Mazes')" 'Rainy Day Mazes'
    same "$(title_lines 150 'Mazes for a Rainy Day Indoors')" $'Mazes for a Rainy\nDay Indoors'
    same "$(title_lines 150 'Extraordinarily-Complicated')" $'Extraordinarily-\nComplicated'
}
