/*
 * terminal FD COMMAND...: runs a command with descriptor FD on a new terminal, and prints what it
 * wrote there. Exits as the command did.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    enum { CANNOT_RUN = 127 };
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    if (argc < 3 || screen < 0 || grantpt(screen) != 0 || unlockpt(screen) != 0)
        return CANNOT_RUN;
    int line = open(ptsname(screen), O_RDWR | O_NOCTTY);
    pid_t child = fork();
    if (child == 0) {
        dup2(line, argv[1][0] - '0');
        execvp(argv[2], argv + 2);
        _exit(CANNOT_RUN);
    }
    close(line);
    char bytes[4096];
    for (ssize_t count; (count = read(screen, bytes, sizeof bytes)) > 0;)
        fwrite(bytes, 1, (size_t)count, stdout);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        return CANNOT_RUN;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
