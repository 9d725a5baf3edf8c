/* Exports a maze as a Graphviz graph, with a node for each cell and an edge for each passage. */
#include "export.h"

#include "src/codec/escape.h"
#include "src/maze/geometry.h"

/* In points, as `neato -n` expects. The graph's inputscale makes plain neato use points too. */
enum { CELL_SIZE = 36 };

static void put_nodes(struct sink *out, const struct maze *maze)
{
    const struct board *board = &maze->header.board;
    const struct geometry *geometry = geometry_of(board->grid);
    double height = geometry->extent(board).y;
    for (cell_id cell = 0; !out->err->failed && (cell = maze_next_cell(maze, cell));) {
        struct point centre = geometry->centre(board, maze_spot(maze, cell));
        put_text(out, "  \"");
        put_spot(out, maze_spot(maze, cell));
        put_text(out, "\" [pos=\"");
        put_decimal(out, centre.x * CELL_SIZE, 2);
        put_char(out, ',');
        put_decimal(out, (height - centre.y) * CELL_SIZE, 2); /* Graphviz counts upward */
        put_text(out, "!\"];\n");
    }
}

static void put_end_nodes(struct sink *out, const struct header *header)
{
    static const char *const looks[] = {
        [START] = "shape=circle, color=green", [GOAL] = "shape=box, color=red"};
    for (size_t i = 0; i < header->ends.count; i++) {
        const struct end *end = &header->ends.items[i];
        if (end->role == DOOR)
            continue;
        put_text(out, "  \"");
        put_spot(out, end->spot);
        put_format(out, "\" [%s=true, %s, style=filled, width=0.2, height=0.2];\n",
                   role_names[end->role], looks[end->role]);
    }
}

void write_dot(struct job *job)
{
    struct sink *out = job->out;
    const char *name = header_value(job->header, "name");
    put_text(out, "graph maze {\n  layout=neato;\n  inputscale=72;\n");
    if (name) {
        put_text(out, "  label=\"");
        put_for_graphviz(out, name);
        put_text(out, "\";\n");
    }
    put_text(out, "  node [shape=point, label=\"\"];\n");
    put_nodes(out, job->maze);
    put_end_nodes(out, job->header);
    put_passages(out, job->maze, (struct pair_style){"  \"", "\" -- \"", "\";\n", ""});
    put_text(out, "}\n");
}
