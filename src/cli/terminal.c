/* Sets and restores the terminal's modes, also when a signal arrives, and decodes its keys. */
#include "terminal.h"

#include "output.h"

#include "progress.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { ESCAPE = 0x1b, LARGEST_WINDOW = 2000 };

static const int caught[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGPIPE, SIGTERM, SIGALRM, SIGUSR1,
                             SIGUSR2, SIGXCPU, SIGABRT, SIGSEGV, SIGBUS,  SIGTSTP, SIGCONT};

/* A signal handler can reach only what is global. */
static int device = -1;
static struct termios usual_mode, our_mode;
static struct sigaction earlier_actions[COUNT_OF(caught)];
static volatile sig_atomic_t is_taken, is_entered, was_cleared;

/* Nothing can be done for a terminal that has gone, so callers may ignore the result. */
static bool send_sequence(const char *sequence)
{
    return write(device, sequence, strlen(sequence)) >= 0;
}

/* Sets our mode, switches to the alternate screen and hides the cursor. */
static void enter(void)
{
    tcsetattr(device, TCSANOW, &our_mode);
    if (!is_entered)
        is_entered = send_sequence("\033[?1049h\033[?25l");
    was_cleared = true;
}

/*
 * Undoes enter(), unless the program is in the background. The terminal then belongs to another
 * program, and changing it would stop this one.
 */
static void leave(void)
{
    if (tcgetpgrp(device) != getpgrp())
        return;
    tcsetattr(device, TCSANOW, &usual_mode);
    if (is_entered)
        send_sequence("\033[0m\033[?25h\033[?1049l");
    is_entered = false;
}

/*
 * Restores the terminal, and then lets the signal do what it would have done. If that only
 * suspended the program, this takes the terminal again when the program continues.
 */
static void on_signal(int number)
{
    int saved_errno = errno;
    size_t which = 0;
    while (caught[which] != number)
        which++;
    if (number != SIGCONT) {
        struct sigaction ours;
        sigset_t only;
        leave();
        sigaction(number, &earlier_actions[which], &ours);
        sigemptyset(&only);
        sigaddset(&only, number);
        sigprocmask(SIG_UNBLOCK, &only, NULL);
        raise(number);
        sigaction(number, &ours, NULL);
    }
    /* In the background this stops the program until it is brought forward. */
    enter();
    errno = saved_errno;
}

bool terminal_open(struct terminal *terminal, const char *purpose, struct error *err)
{
    const char *no_color = getenv("NO_COLOR");
    if (terminal_is_dumb())
        return fail(err, "%s needs a terminal that can move its cursor, and TERM is dumb", purpose);
    device = open("/dev/tty", O_RDWR);
    if (device < 0)
        return fail(err, "%s needs a terminal, and there is none", purpose);
    *terminal = (struct terminal){.out = descriptor_sink(device, "the terminal", err),
                                  .has_color = !no_color || !*no_color};
    return true;
}

struct window terminal_window(const struct terminal *terminal)
{
    struct winsize size = {0};
    if (ioctl(terminal->out.handle, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (struct window){80, 24};
    return (struct window){MIN(size.ws_col, LARGEST_WINDOW), MIN(size.ws_row, LARGEST_WINDOW)};
}

int terminal_columns(int fd)
{
    struct winsize size = {0};
    return ioctl(fd, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool terminal_take(struct terminal *terminal)
{
    if (is_taken)
        return true;
    progress_stop();
    /*
     * In the background, tcdrain waits until the program is in the foreground. The mode that is
     * saved is then the usual one, and not the one that a shell sets for editing its command line.
     */
    if (tcdrain(device) != 0 || tcgetattr(device, &usual_mode) != 0)
        return fail_system(terminal->out.err, terminal->out.name, errno);
    our_mode = usual_mode;
    our_mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    our_mode.c_iflag &= ~(tcflag_t)IXON;
    our_mode.c_cc[VMIN] = 1;
    our_mode.c_cc[VTIME] = 0;
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGCONT);
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (sigaction(caught[i], NULL, &earlier_actions[i]) == 0 &&
            earlier_actions[i].sa_handler != SIG_IGN)
            sigaction(caught[i], &action, NULL);
    is_taken = true;
    enter();
    return true;
}

void terminal_give_back(struct terminal *terminal)
{
    if (!is_taken)
        return;
    sigset_t all;
    sigset_t before;
    sink_flush(&terminal->out);
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &earlier_actions[i], NULL);
    /* Keys that were meant for us should not reach the shell. */
    tcflush(device, TCIFLUSH);
    leave();
    is_taken = false;
    sigprocmask(SIG_SETMASK, &before, NULL);
}

bool terminal_was_cleared(void)
{
    bool was = was_cleared;
    was_cleared = false;
    return was;
}

/*
 * Arrows come as ESC [ A or ESC O A, and page keys as ESC [ 5 ~. The Linux console sends F1 to F5
 * as ESC [ [ A to ESC [ [ E, whose last letter is neither an arrow nor a key of its own.
 */
static int decode(struct terminal *terminal, unsigned char byte)
{
    if (byte == ESCAPE || (terminal->state == AFTER_ESCAPE && (byte == '[' || byte == 'O'))) {
        terminal->state = byte == ESCAPE ? AFTER_ESCAPE : IN_SEQUENCE;
        terminal->number = 0;
        return byte == ESCAPE ? KEY_UNNAMED : NO_KEY;
    }
    if (terminal->state == IN_FUNCTION_KEY) {
        terminal->state = BETWEEN_KEYS;
        return KEY_UNNAMED;
    }
    bool in_sequence = terminal->state == IN_SEQUENCE;
    if (in_sequence && byte == '[' && !terminal->number) {
        terminal->state = IN_FUNCTION_KEY;
        return NO_KEY;
    }
    if (in_sequence && byte >= ' ' && byte < '@') {
        terminal->number = terminal->number ? KEY_UNNAMED : byte;
        return NO_KEY;
    }
    terminal->state = BETWEEN_KEYS;
    if (!in_sequence)
        return byte;
    if (byte >= 'A' && byte <= 'D')
        return (const int[]){KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT}[byte - 'A'];
    return terminal->number == '5'   ? KEY_PAGE_UP
           : terminal->number == '6' ? KEY_PAGE_DOWN
                                     : KEY_UNNAMED;
}

int terminal_key(struct terminal *terminal, int milliseconds)
{
    /* This uses select because poll does not work on /dev/tty on macOS. */
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET((unsigned)device, &ready); /* the cast avoids a sign warning in musl's macro */
    if (select(device + 1, &ready, NULL, NULL,
               &(struct timeval){.tv_usec = (suseconds_t)milliseconds * 1000}) <= 0)
        return NO_KEY;
    unsigned char byte = 0;
    return read(device, &byte, 1) == 1 ? decode(terminal, byte) : KEYS_ENDED;
}

void terminal_close(struct terminal *terminal)
{
    terminal_give_back(terminal);
    sink_free(&terminal->out);
    if (device >= 0)
        close(device);
    device = -1;
}

double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
