#!/usr/bin/env bats
# Outside programs show the pictures at a maze's ends: librsvg, libpng, Poppler, MuPDF and Ghostscript.
load ../lib/common

VIEWERS=(rsvg libpng poppler mupdf ghostscript)

# shown_by VIEWER OPTION...: a black maze on yellow, with a.png at its start, as a PPM.
shown_by() {
    local options=(--paper 8x10in -o out.pdf)
    case $1 in
    rsvg) options=(--cell 100 -o out.svg) ;;
    libpng) options=(--cell 100 -o out.png) ;;
    esac
    maze -q 6 6 -s 1 --start-picture a.png --background yellow --route-color none "${options[@]}" "${@:2}" || return
    case $1 in
    rsvg) xmllint --noout out.svg ;;
    libpng) pngcheck -q out.png ;;
    *) qpdf --check out.pdf >/dev/null ;;
    esac || return
    case $1 in
    rsvg) rsvg-convert out.svg | pngtopnm ;;
    libpng) pngtopnm out.png ;;
    poppler) pdftoppm -r 100 out.pdf ;;
    mupdf) mutool draw -q -r 100 -F ppm -o - out.pdf 2>/dev/null ;;
    ghostscript) gs -q -r100 -sDEVICE=ppmraw -o - out.pdf ;;
    esac | ppmtoppm
}

# patch_of RED GREEN BLUE: the count, left, top, width and height of the pixels near that color.
patch_of() {
    pamtable | awk -F '|' -v red="$1" -v green="$2" -v blue="$3" '
        { for (x = 1; x <= NF; x++) {
            split($x, pixel, " ")
            if ((pixel[1] - red) ^ 2 + (pixel[2] - green) ^ 2 + (pixel[3] - blue) ^ 2 > 27) continue
            if (!count++) { left = right = x; top = NR }
            if (x < left) left = x
            if (x > right) right = x
            bottom = NR
        } }
        END { print count + 0, left + 0, top + 0, right - left + 1, bottom - top + 1 }'
}

# near NAME GOT EXPECTED: the two differ by at most four pixels.
near() {
    (($2 - $3 <= 4 && $3 - $2 <= 4)) || same "$1 $2" "$1 $3"
}

@test "every viewer shows a picture upright, in proportion and with its transparency" {
    # Red and green lie above a blue that is half clear and a magenta that is wholly clear.
    echo 'P3 2 2 255  255 0 0  0 255 0  0 0 255  255 0 255' | pamenlarge -xscale 80 -yscale 40 >colors.ppm
    echo 'P2 2 2 255  255 255  128 0' | pamenlarge -xscale 80 -yscale 40 >alpha.pgm
    pnmtopng -alpha alpha.pgm colors.ppm >a.png
    for viewer in "${VIEWERS[@]}"; do
        shown_by "$viewer" >shown.ppm
        read -r count left top width height < <(patch_of 255 0 0 <shown.ppm)
        [ "$count" -gt 1000 ]
        near "$viewer: width" "$width" $((2 * height))
        read -r _ x y _ < <(patch_of 0 255 0 <shown.ppm)
        near "$viewer: left of green" "$x" $((left + width))
        near "$viewer: top of green" "$y" "$top"
        read -r _ x y _ < <(patch_of 127 127 128 <shown.ppm)
        near "$viewer: left of blue" "$x" "$left"
        near "$viewer: top of blue" "$y" $((top + height))
        pamcut $((left + width + 4)) $((top + height + 4)) $((width - 8)) $((height - 8)) shown.ppm >clear.ppm
        same "$viewer $(ppmhist -noheader clear.ppm | awk '{ print $1, $2, $3 }')" "$viewer 255 255 0"
    done
}

@test "the color of a clear pixel does not tint the edge of a picture" {
    # Only the hidden pixels have any blue, in the picture and on the page.
    pbmmake -gray 9 9 | pamenlarge 37 >squares.pbm
    pgmtoppm blue-red squares.pbm | pnmtopng -alpha squares.pbm >a.png
    for viewer in "${VIEWERS[@]}"; do
        shown_by "$viewer" >shown.ppm
        same "$viewer $(pamchannel 2 <shown.ppm | pamsumm -max -brief)" "$viewer 0"
    done
}

@test "in a book, a picture that stands in a corridor is flattened on the floor" {
    pgmmake 0.4 8 8 >alpha.pgm
    ppmmake red 8 8 | pnmtopng -alpha alpha.pgm >a.png
    shown_by poppler --start 2,2 --style corridors --floor-color white --goal-picture a.png >shown.ppm
    read -r on_floor _ < <(patch_of 255 153 153 <shown.ppm)
    read -r on_paper _ < <(patch_of 255 153 0 <shown.ppm)
    [ "$on_floor" -gt 500 ]
    [ "$on_paper" -gt 500 ]
}

@test "a PNG blends the pixels of a picture that it shrinks or enlarges" {
    pbmmake -gray 1500 1500 | pgmtoppm red-blue | pnmtopng >a.png
    read -r count _ _ width height < <(shown_by libpng | patch_of 128 0 128)
    [ "$count" -gt 5000 ]
    same "$count" $((width * height))
    pbmmake -gray 2 1 | pgmtoppm red-blue | pnmtopng >a.png
    [ "$(shown_by libpng | ppmhist -noheader | awk '$3 > 0' | grep -c .)" -gt 40 ]
}

@test "a picture keeps its transparency in a PNG that has no background" {
    pgmmake 0.4 8 8 >alpha.pgm
    ppmmake red 8 8 | pnmtopng -alpha alpha.pgm >a.png
    read -r count _ < <(shown_by libpng --background none | patch_of 255 0 0)
    [ "$count" -gt 5000 ]
    same "$(pngtopnm -alpha out.png | pgmhist -machine | awk '$1 == 102 { print $2 }')" "$count"
}

@test "librsvg opens an SVG with two large pictures that do not compress" {
    for seed in 1 2 3 4; do pgmnoise -randomseed $seed 1000 1000 >$seed.pgm; done
    rgb3toppm 1.pgm 2.pgm 3.pgm | pnmtopng -alpha 4.pgm >b.png
    rgb3toppm 4.pgm 3.pgm 2.pgm | pamenlarge 2 | pnmtopng -alpha <(pamenlarge 2 1.pgm) >a.png
    shown_by rsvg --goal-picture b.png >shown.ppm
    [ "$(ppmhist -noheader shown.ppm | grep -c .)" -gt 1000 ]
}
