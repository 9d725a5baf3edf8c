#!/usr/bin/env bats
# Reading and storing the pictures of --start-picture and --goal-picture.
load lib/common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp "$SAMPLES"/{mouse,cheese}.png .
    maze-gen 6 5 -s 1 >a.maze
}

# count TEXT FILE: how many lines hold the text.
count() {
    grep -ac "$1" "$2" || true
}

# strip_of WIDTH: a PNG that is so many pixels wide, which must be an odd number.
strip_of() {
    maze-gen $(($1 / 2)) 2 -s 1 | maze-export -f png
}

@test "a picture that cannot be used gets a clear error, and the old output stays" {
    head -c 300 mouse.png >short.png
    { head -c 200 mouse.png && printf X && tail -c +202 mouse.png; } >changed.png
    cp "$SAMPLES"/{huge-claim.png,plain.pbm} .
    : >empty.png
    mkdir folder
    while read -r file message; do
        for format in svg png pdf; do
            echo old >out.$format
            refuses 1 "$file: $message" maze-render a.maze --start-picture mouse.png --goal-picture "$file" -o out.$format
            same "$(cat out.$format)" old
            refuses 1 "$file: $message" maze-render a.maze --start-picture "$file" -f $format
        done
    done <<'END'
missing.png no such file
folder is a directory
empty.png is not a PNG picture
plain.pbm is not a PNG picture
short.png the PNG is damaged: it is cut off
changed.png the PNG is damaged: a chunk fails its checksum
huge-claim.png 30000 by 30000 is too large: the limit is 4096 a side
END
}

@test "a picture may have 4096 pixels a side" {
    strip_of 4095 >wide.png
    strip_of 4097 >wider.png
    maze-render a.maze --start-picture wide.png -o a.pdf
    same "$(count '/Width 4095/Height 5/' a.pdf)" 1
    refuses 1 '4097 by 5 is too large' maze-render a.maze --start-picture wider.png -f pdf
}

@test "the output never replaces a picture" {
    ln -s cheese.png link.png
    refuses 1 'mouse.png: is both an input and the output' maze-render a.maze --start-picture mouse.png -o mouse.png
    refuses 1 'link.png: is both an input and the output' maze -q --goal-picture cheese.png -o link.png
    cmp mouse.png "$SAMPLES/mouse.png"
    cmp cheese.png "$SAMPLES/cheese.png"
}

@test "a drawing in text refuses a picture" {
    for format in ascii unicode blocks; do
        refuses 1 --start-picture maze-render a.maze -f $format --start-picture mouse.png
        refuses 1 --goal-picture maze-render a.maze -f $format --goal-picture mouse.png
    done
}

@test "a picture may come from standard input" {
    maze-render a.maze --start-picture mouse.png -o named.svg
    maze-render a.maze --start-picture - -f svg <mouse.png | cmp - named.svg
}

@test "an SVG has no id, which could clash with another's in one web page" {
    maze-render a.maze --start-picture mouse.png --goal-picture cheese.png -o two.svg
    same "$(count base64 two.svg) $(count ' id=' two.svg)" '2 0'
}

@test "a book for a print shop warns of each picture that is too coarse, and says what would do" {
    run -0 maze-render a.maze --start-picture mouse.png --goal-picture cheese.png --bleed 3mm -o a.pdf
    matches "${lines[0]}" 'maze 1 prints its --start-picture at [0-9]+ pixels an inch'
    matches "${lines[1]}" 'its --goal-picture .* ask for 300: give one that is at least [0-9]+ pixels wide'
    has "$(library draw pdf start-picture=mouse.png goal-picture=cheese.png gutter=0 <a.maze 2>&1 >a.pdf)" \
        'pixels wide; maze 1 prints its goal_picture'
    strip_of 4095 >wide.png
    same "$(maze-render a.maze --start-picture wide.png --gutter 5mm -o a.pdf 2>&1)" ''
    same "$(maze-render a.maze --start-picture mouse.png -o a.pdf 2>&1)" ''
}

@test "a book stores each picture once, without transparency, and only if it shows them" {
    maze-gen 6 5 -s 1 -n 30 >many.maze
    maze-render many.maze --start-picture mouse.png --goal-picture cheese.png --answers -o two.pdf
    maze-render many.maze --start-picture mouse.png --goal-picture mouse.png -o one.pdf
    maze-render many.maze --start-picture mouse.png --answers-only -o none.pdf
    same "$(count /Subtype/Image two.pdf) $(count /Subtype/Image one.pdf) $(count /Subtype/Image none.pdf)" '2 1 0'
    same "$(count /SMask two.pdf)" 0
}

@test "a book stores a gray, opaque picture in one ink and without a mask" {
    maze-render a.maze --route-color none -o gray.png
    maze-render a.maze --goal-picture gray.png -o a.pdf
    same "$(count /DeviceGray a.pdf) $(count /DeviceRGB a.pdf) $(count /SMask a.pdf)" '1 0 0'
}

@test "a PNG has true color only if it shows a picture" {
    color_type() { maze-render a.maze -f png "$@" | od -An -tu1 -j 25 -N 1 | xargs; }
    same "$(color_type) $(color_type --goal-picture cheese.png)" '3 6'
}

# named NAME...: a maze with each name.
named() {
    for name; do maze-gen 6 5 -s 1 --name "$name"; done
}

@test "each maze may have its own picture and label, in every format" {
    named mouse cheese >two.maze
    for format in svg png; do
        maze-render two.maze --start-picture '{name}.png' -o %d.$format
        named mouse | maze-render --start-picture mouse.png -f $format | cmp - 1.$format
        named cheese | maze-render --start-picture cheese.png -f $format | cmp - 2.$format
    done
    maze-render two.maze --solve --goal-label '{{{name}}} {maze} {steps}' -o %d.svg
    named cheese | maze-render --solve --goal-label "{{cheese}} 2 $(figure steps a.maze)" -f svg | cmp - 2.svg
    has "$(cat 2.svg)" '>{cheese} 2 '
    maze-render two.maze --start-picture '{name}.png' -o two.pdf
    library draw pdf 'start-picture={name}.png' <two.maze | cmp - two.pdf
}

@test "a book stores each picture once, however its mazes take turns" {
    cp mouse.png twin.png
    named mouse cheese twin cheese mouse | maze-render --start-picture '{name}.png' --goal-picture cheese.png -o a.pdf
    same "$(count /Subtype/Image a.pdf)" 2
}

@test "a missing picture leaves no half-written book, and the output never replaces one" {
    echo old >a.pdf
    named mouse cat >two.maze
    refuses 1 'cat.png: no such file' maze-render two.maze --start-picture '{name}.png' -o a.pdf
    same "$(cat a.pdf)" old
    named mouse >one.maze
    refuses 1 'mouse.png: is both an input and the output' maze-render one.maze --start-picture '{name}.png' -o mouse.png
}

@test "a maze cannot lead the name of a picture out of its folder" {
    mkdir art
    for name in ../mouse .. . - 'a\b'; do
        named "$name" >b.maze
        refuses 1 "b.maze:1: {name} is '$name' here, which cannot be part" maze-render b.maze --start-picture 'art/{name}/mouse.png' -f svg
    done
    refuses 1 "{name} is '' here" maze-render a.maze --start-picture '{name}/mouse.png' -f svg
    refuses 1 '--goal-label cannot hold {page}' maze-render a.maze --goal-label '{page}' -f pdf
    refuses 1 'did you mean name?' maze-render a.maze --goal-picture '{nmae}.png' -f png
    for option in title header start-label goal-picture; do
        fails 1 'write {{ for a brace' maze-render a.maze --$option 'a{b' -f pdf
    done
}

@test "a book keeps the color of a picture in which two of red, green and blue are always equal" {
    for color in yellow red '#ff00ff'; do
        maze-render a.maze --route-color none --background "$color" -o tinted.png
        maze-render a.maze --goal-picture tinted.png -o a.pdf
        same "$color $(count /DeviceGray a.pdf) $(count /DeviceRGB a.pdf)" "$color 0 1"
    done
}
