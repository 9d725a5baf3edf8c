/* Opens the files of a command line in turn, and joins their mazes into one source. */
#include "input.h"

#include "progress.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

bool files_from_operands(struct files *files, struct cli *cli)
{
    *files = (struct files){
        .paths = (const char *const *)cli->operands, .count = cli->operand_count, .cli = cli};
    if (files->count == 0 && isatty(STDIN_FILENO))
        return fail(&cli->err, "no input: name a file, or pipe one in");
    cli_begin_work(cli, true);
    return files_protect(files, cli);
}

static const char *path_of(const struct files *files, int index)
{
    return files->count ? files->paths[index] : "-";
}

bool files_protect(const struct files *files, struct cli *cli)
{
    for (int i = 0; i < MAX(files->count, 1); i++)
        if (!read_set_add(&cli->inputs, path_of(files, i), &cli->err))
            return false;
    return true;
}

static struct sink *output_of(const struct files *files)
{
    return files->cli ? files->cli->output : NULL;
}

/* Opening a FIFO waits for its writer, as a read would. Returns false if the flush fails. */
static bool flush_before_fifo(struct sink *output, const char *path)
{
    struct stat file;
    if (!output || output->bytes.count == 0 || stat(path, &file) != 0 || !S_ISFIFO(file.st_mode))
        return true;
    return sink_flush(output);
}

bool files_open_next(struct files *files, struct error *err)
{
    files_close(files);
    if (err->failed || files->next == MAX(files->count, 1))
        return false;
    const char *path = path_of(files, files->next++);
    files->is_stdin = strcmp(path, "-") == 0;
    if (!files->is_stdin && !flush_before_fifo(output_of(files), path))
        return false;
    files->fd = files->is_stdin ? STDIN_FILENO : open(path, O_RDONLY);
    if (files->fd < 0)
        return fail_system(err, path, errno);
    files->name = files->is_stdin ? "stdin" : path;
    return true;
}

void files_close(struct files *files)
{
    if (files->name && !files->is_stdin)
        close(files->fd);
    files->name = NULL;
}

/*
 * Flushes the output unless more input is ready, since the writer of the input may itself be
 * waiting for that output. A batch is then still written in large pieces. If poll cannot tell, it
 * flushes.
 */
static size_t read_file(void *context, char *room, size_t size, struct error *err)
{
    const struct files *files = context;
    struct sink *output = output_of(files);
    struct pollfd input = {.fd = files->fd, .events = POLLIN};
    if (output && output->bytes.count > 0 &&
        !(poll(&input, 1, 0) > 0 && (input.revents & POLLIN)) && !sink_flush(output))
        return 0;
    ssize_t got = read(files->fd, room, size);
    if (got < 0)
        fail_system(err, files->name, errno);
    return got < 0 ? 0 : (size_t)got;
}

struct lines lines_of_file(struct files *files, struct error *err)
{
    return (struct lines){files->name, .err = err, .read = read_file, .context = files};
}

static bool next_maze(struct source *source)
{
    struct input *input = HOLDER_OF(source, struct input, source);
    struct source *file = &input->reader.source;
    while (!input->files.name || !file->next_maze(file)) {
        reader_free(&input->reader);
        if (!files_open_next(&input->files, source->err))
            return false;
        reader_start(&input->reader, lines_of_file(&input->files, source->err));
    }
    source->file = file->file;
    source->line = file->line;
    progress_next_maze();
    return true;
}

static const uint8_t *next_row(struct source *source)
{
    struct source *file = &HOLDER_OF(source, struct input, source)->reader.source;
    return file->next_row(file);
}

void input_start(struct input *input, struct files files, struct error *err)
{
    *input = (struct input){.source = {.next_maze = next_maze,
                                       .next_row = next_row,
                                       .err = err,
                                       .header = &input->reader.header},
                            .files = files};
}

bool input_from_operands(struct input *input, struct cli *cli)
{
    struct files files;
    bool ok = files_from_operands(&files, cli);
    input_start(input, files, &cli->err);
    return ok;
}

void input_free(struct input *input)
{
    files_close(&input->files);
    reader_free(&input->reader);
}
