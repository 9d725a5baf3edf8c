/* maze-import: reads drawings, pictures and maps of mazes, and writes them as maze1 text. */
#include "src/cli/input.h"
#include "src/cli/progress.h"
#include "src/import/import.h"

static const struct program program = {
    .name = "maze-import",
    .operands = "[FILE...]",
    .summary = "Read drawings, pictures and maps of mazes as maze1 text.",
    .example = "maze-import drawing.txt | maze-check",
    .trouble = EXIT_FAILURE};

static const char *without_folders(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void warn(void *cli, const char *message)
{
    cli_say(cli, message);
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct files files;
    struct import_settings settings = {0};
    const struct option_group groups[] = {{import_setting_table, .values = &settings}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && import_check(&settings, &cli.err) &&
        files_from_operands(&files, &cli)) {
        while (files_open_next(&files, &cli.err)) {
            progress_next_maze();
            struct import_input input = {lines_of_file(&files, &cli.err),
                                         files.is_stdin ? NULL : without_folders(files.name), warn,
                                         &cli};
            import_file(&settings, &input, &cli.out);
        }
    }
    return cli_finish(&cli);
}
