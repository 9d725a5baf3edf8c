/* Starts and ends a program: its signals, its --help, its messages and its exit status. */
#include "cli.h"

#include "output.h"
#include "progress.h"

#include "src/codec/escape.h"
#include "src/lib/maze.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/*
 * Opens /dev/null in place of any standard descriptor that is closed. Otherwise the next file to be
 * opened would take that number, and receive output that was not meant for it. Each is opened in
 * the wrong direction, so that using it still fails.
 */
static void fill_closed_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

static void settle_signals(void)
{
    /*
     * A closed pipe should end the program quietly, even if its parent ignored or blocked SIGPIPE.
     */
    sigset_t closed_pipe;
    sigemptyset(&closed_pipe);
    sigaddset(&closed_pipe, SIGPIPE);
    sigprocmask(SIG_UNBLOCK, &closed_pipe, NULL);
    signal(SIGPIPE, SIG_DFL);
    /* A file size limit then shows as a failed write, which is reported. */
    signal(SIGXFSZ, SIG_IGN);
}

static void put_help(struct sink *out, const struct program *program,
                     const struct option_group *groups)
{
    put_format(out, "usage: %s [OPTION...] %s\n%s\n\n", program->name, program->operands,
               program->summary);
    options_describe(out, groups);
    put_format(out, "\nexample:\n  %s\n\nThe manual: man %s\n", program->example, program->name);
}

bool cli_start(struct cli *cli, const struct program *program, const struct option_group *groups,
               int argc, char **argv)
{
    fill_closed_descriptors();
    settle_signals();
    *cli = (struct cli){.program = program,
                        .out = descriptor_sink(STDOUT_FILENO, "stdout", &cli->err),
                        .output = &cli->out,
                        .operands = argv + 1};

    enum request request = options_parse(groups, argc, argv, &cli->operand_count, &cli->err);
    if (request == REQUEST_HELP)
        put_help(&cli->out, program, groups);
    if (request == REQUEST_VERSION)
        put_format(&cli->out, "%s %s\n", program->name, MAZE_VERSION);
    cli->working = request != REQUEST_WORK;
    return request == REQUEST_WORK && !cli->err.failed;
}

void cli_begin_work(struct cli *cli, bool show_progress)
{
    cli->working = true;
    if (show_progress)
        progress_start(cli->program->name);
}

void cli_say(struct cli *cli, const char *message)
{
    /* This buffer is on the stack, since the message may be that memory has run out. */
    char safe[sizeof cli->err.text * ESCAPE_GROWTH];
    *escape_controls(safe, message) = '\0';
    spell_settings(safe, AS_OPTIONS);
    sink_flush(&cli->out);
    progress_erase();
    fprintf(stderr, "%s: %s\n", cli->program->name, safe);
}

int cli_finish(struct cli *cli)
{
    const struct program *program = cli->program;
    progress_stop();
    /* Some file systems report a full disk only now. */
    if (sink_flush(&cli->out) && close(STDOUT_FILENO) != 0)
        fail_system(&cli->err, cli->out.name, errno);
    sink_free(&cli->out);
    free(cli->inputs.files.items);
    if (!cli->err.failed)
        return cli->answered_no ? EXIT_NO : EXIT_YES;
    cli_say(cli, cli->err.text);
    if (!cli->working)
        fprintf(stderr, "usage: %s [OPTION...] %s (see --help)\n", program->name,
                program->operands);
    return program->trouble;
}
