/* title_lines WIDTH TEXT: prints the lines into which a book breaks a title, at a width in points.
 */
#include "src/book/text_block.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 3)
        return 1;
    struct text_block block = {
        .text = argv[2], .weight = BOLD, .size = 20, .width = strtod(argv[1], NULL)};
    text_block_break(&block);
    for (size_t i = 0; i < block.line_count; i++)
        printf("%.*s\n", (int)(block.lines[i].end - block.lines[i].first), block.lines[i].first);
    return 0;
}
