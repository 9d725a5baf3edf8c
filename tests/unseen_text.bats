#!/usr/bin/env bats
# Characters and bytes that nobody sees: in masks, in headers, in file names and in pictures.
load lib/common

# looks_like MASK PLAIN: the two masks, as printf %b writes them, give the same maze.
looks_like() {
    printf '%b' "$1" >mask
    printf '%b' "$2" >plain
    maze-gen -s 1 --mask mask >got
    same "$(cat got)" "$(maze-gen -s 1 --mask plain)"
}

# bad_mask MASK MESSAGE
bad_mask() {
    printf '%b' "$1" >mask
    refuses 1 "$2" maze-gen -s 1 --mask mask
}

# spoil_checksum FILE TYPE: prints the PNG with a wrong checksum on its first chunk of that type.
spoil_checksum() {
    local at size
    at=$(LC_ALL=C grep -abo "$2" "$1" | head -n 1 | cut -d : -f 1)
    size=$(od -An -tu1 -j $((at - 1)) -N 1 "$1")
    head -c $((at + 4 + size)) "$1"
    printf 'oops'
    tail -c +$((at + 9 + size)) "$1"
}

@test "every kind of space is a gap in a mask" {
    for space in '\xc2\xa0' '\xe2\x80\x82' '\xe2\x80\x87' '\xe2\x80\xaf' '\xe2\x81\x9f' '\xe2\xa0\x80' '\xef\xbe\xa0'; do
        looks_like "$space\n###$space\n#$space#\n###\n$space\n" '###\n#.#\n###\n'
    done
}

@test "a wide space is one gap among wide characters, and is refused among narrow ones" {
    for space in '\xe3\x80\x80' '\xe3\x85\xa4' '\xe1\x85\x9f'; do
        looks_like "田田田\n田${space}田\n🟩🟩🟩\n" '###\n#.#\n###\n'
        looks_like "###$space\n###\n" '###\n###\n'
        bad_mask "####\n#$space#\n" 'mask:2: column 2 has a wide space'
        bad_mask "田${space}田\n######\n" 'mask:1: column 2 has a wide space'
    done
}

@test "characters of no width take no place in a mask" {
    for unseen in '\xef\xb8\x8f' '\xe2\x80\x8b' '\xe2\x80\x8c' '\xe2\x81\xa0' '\xef\xbb\xbf' '\xf3\xa0\x84\x80'; do
        looks_like "#$unseen##\n# $unseen#\n###$unseen\n$unseen\n" '###\n#.#\n###\n'
    done
}

@test "a combining mark in a mask is part of the character before it" {
    looks_like 'e\xcc\x81##\n#.#\xef\xb8\x8f\xe2\x83\xa3\n\xe1\x84\x92\xe1\x85\xa1\xe1\x86\xab##\n' '###\n#.#\n###\n'
    bad_mask '###\n# \xcc\x81#\n' 'mask:2: column 3 has U+0301'
    bad_mask '\xcc\x81##\n' 'mask:1: column 1 has U+0301'
}

@test "colored letters in a mask are read as plain ones" {
    looks_like '\033[1;31m###\033[0m\n\033[38;5;41m# \033[38;2;7;8;44m#  \033[m\033[K\n\033[38:5:7m###\033(B\n\033[0m\n' '###\n#.#\n###\n'
}

@test "an escape code that may change what a mask shows is refused with its place" {
    for code in '[41m' '[1;104m' '[48;5;1m' '[38;5;1;7m' '[38:5:1;7m' '[8m' '[2C' '[' ']0;title' ''; do
        bad_mask "###\n#\033[1m#\033$code\n" 'mask:2: column 7 has an escape code'
    done
}

@test "a character with no fixed look is refused with its place in the mask" {
    bad_mask '##\n#\b#\n' 'mask:2: column 2 has U+0008'
    bad_mask '##\n#\xc2\x85#\n' 'mask:2: column 2 has U+0085'
    bad_mask '##\n#\xc2\xad#\n' 'mask:2: column 2 has U+00AD'
    bad_mask '##\n#\xe2\x80\xae#\n' 'mask:2: column 2 has U+202E'
    bad_mask '👩\xe2\x80\x8d🚀\n' 'mask:1: column 2 has U+200D'
    bad_mask '👍🏽👍\n' 'mask:1: column 2 has U+1F3FD'
    bad_mask '🇫🇷🇫🇷\n' 'mask:1: column 1 has U+1F1EB'
}

@test "a stored key whose name could reorder a line still opens, and is written escaped" {
    for pair in '\xe2\x80\xae %E2%80%AE' '\xe2\x80\xa8 %E2%80%A8' '\xe2\x81\xa6 %E2%81%A6' '\xd8\x9c %D8%9C'; do
        printf 'maze1 square 1 1 a%%%bb=1\n3\n' "${pair% *}" >a.maze
        same "$(maze-pick a.maze | maze-pick | head -n 1)" "maze1 square 1 1 a%${pair#* }b=1"
    done
    printf 'maze1 square 1 1 a\033b=1\n3\n' >a.maze
    refuses 1 "a.maze:1: key 'a\\x1bb' is not plain" maze-edit a.maze
}

@test "no output holds a control from a header's value or a file's name" {
    file=$'a\xe2\x80\xae\e.maze'
    printf 'maze1 square 2 1 start=0,0 goal=1,0 name=a\xe2\x80\xae\e algorithm=\xe2\x80\xae\e other=\xe2\x80\xae\e a\xe2\x80\xae=1\n33\n' >"$file"
    for command in maze-pick 'maze-pick --sort cells' 'maze-edit --mirror' maze-stat maze-check 'maze-solve --cells' \
        'maze-render --solve -f svg' 'maze-export -f jsonl' 'maze-export -f dot' 'maze-export -f '{tmx,tmj} maze-import; do
        read -ra words <<<"$command"
        run "${words[@]}" "$file"
        [ -n "$output" ]
        same "$command: $(LC_ALL=C grep -c -e $'\xe2\x80\xae' -e $'\e' <<<"$output")" "$command: 0"
    done
}

@test "a tileset whose name a map cannot hold is refused" {
    maze-gen 2 2 -s 1 >a.maze
    refuses 1 '--tileset is not UTF-8' maze-export a.maze -f tmx --tileset $'t\x9b.png'
    refuses 1 't\x1b.png: a map cannot name this file' maze-export a.maze -f tmx --tileset $'t\e.png'
}

@test "a tileset that is not a whole number of tiles is refused" {
    maze-gen 2 2 -s 1 >a.maze
    maze-gen 16 7 -s 1 | maze-export -o wide.png
    maze-gen 7 16 -s 1 | maze-export -o tall.png
    refuses 1 'wide.png: 33 by 15 pixels is not a whole number of tiles of 15' maze-export a.maze -f tmx --tileset wide.png --tile-size 15
    refuses 1 'tall.png: 15 by 33 pixels is not a whole number of tiles of 15' maze-export a.maze -f tmx --tileset tall.png --tile-size 15
    has "$(maze-export a.maze -f tmx --tileset wide.png --tile-size 3)" 'tilecount="55" columns="11"'
}

@test "a PNG's optional chunk is skipped if it fails its checksum" {
    maze-gen 4 3 -s 1 | maze-export -o good.png
    at=$(($(LC_ALL=C grep -abo IDAT good.png | head -n 1 | cut -d : -f 1) - 4))
    maze-gen -s 1 --mask good.png --keep-largest >expected
    # This tRNS would make the walls transparent, if it were used.
    for chunk in '\0\0\0\3tEXta\0b' '\0\0\0\2tRNS\0\0'; do
        { head -c $at good.png && printf '%boops' "$chunk" && tail -c +$((at + 1)) good.png; } >bad.png
        maze-gen -s 1 --mask bad.png --keep-largest | cmp - expected
        same "$(maze-import bad.png | rows)" "$(maze-import good.png | rows)"
    done
}

@test "a PNG is refused if a chunk that it needs fails its checksum" {
    maze-gen 4 3 -s 1 | maze-export -o good.png
    for type in IHDR PLTE IDAT IEND; do
        spoil_checksum good.png $type >bad.png
        refuses 1 'a chunk fails its checksum' maze-import bad.png
    done
}

@test "pairs of spaces among wide characters are refused, since each could be one gap or two" {
    refuses 1 'stdin:2: two spaces among wide characters' maze-gen -s 1 --mask - < <(lines_of 田田田 '田  田' 田田田)
    lines_of XXX X.X XXX | maze-gen -s 1 --mask - >ring.maze
    for gap in . ' '; do lines_of 田田田 "田${gap}田" 田田田 | maze-gen -s 1 --mask - | cmp - ring.maze; done
}
