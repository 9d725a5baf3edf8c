#!/usr/bin/env bats
# OpenSCAD builds our models, and ADMesh counts their solids.
load ../lib/common

# The maze on stdin makes one closed solid.
one_solid() {
    maze-export -o a.scad
    openscad -q --hardwarnings -o a.stl a.scad
    report=$(admesh a.stl | xargs)
    for fact in 'Number of parts : 1 ' 'Total disconnected facets : 0 0 ' 'Backwards edges : 0 '; do
        has "$report" "$fact" || return
    done
}

@test "a map with islands is one solid" {
    maze-gen -s 1 -a obstacles 6 6 | one_solid
}

@test "cells that lie apart are one solid on every flat grid" {
    lines_of 'maze1 square 3 1' 3.3 | one_solid
    lines_of 'maze1 hex 3 1' f.f | one_solid
    lines_of 'maze1 triangle 5 1' 3...3 | one_solid
    lines_of 'maze1 octagon 3 1' f.f | one_solid
}

@test "cells that touch only at a corner are one solid" {
    lines_of 'maze1 square 2 2' 3. .3 | one_solid
    lines_of '##.' '#.#' '###' | maze-gen -s 1 --mask - | one_solid
}

@test "an island in a hole is part of the solid" {
    lines_of 'maze1 square 5 5' 33333 3...3 3.3.3 3...3 33333 | one_solid
}
