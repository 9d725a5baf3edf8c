/* A user's first program. It prints the same bytes as: maze-gen 15 10 -s 42 -a wilson */
#include <maze.h>
#include <stdio.h>

int main(void)
{
    struct maze_error error;
    struct maze *maze = maze_generate(
        &(struct maze_options){.width = 15, .height = 10, .seed = 42, .algorithm = "wilson"},
        &error);
    if (!maze)
        return fputs(error.text, stderr), 1;
    bool ok = maze_write(maze, stdout, &error);
    maze_free(maze);
    return !ok;
}
