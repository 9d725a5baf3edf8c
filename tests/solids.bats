#!/usr/bin/env bats
# The base of an OpenSCAD model. judges/solids.bats has OpenSCAD itself count the solids.
load lib/common

@test "the base of a model spans its islands" {
    has "$(maze-gen -s 1 -a obstacles 6 6 | maze-export -f scad)" 'hull() for (cell = cells)'
    has "$(lines_of 'maze1 square 3 1' 3.3 | maze-export -f scad)" 'hull() for (cell = cells)'
}

@test "the base of a model in one piece keeps its shape, though walls part the cells" {
    has "$(maze-gen -s 1 9 9 --shape ring -a percolation | maze-export -f scad)" 'wall_thickness) for (cell = cells)'
}
