/*
 * measure COMMAND...: runs a command, then prints on stderr its processor time in microseconds and
 * its peak memory in KiB. Exits as the command did.
 */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static long long microseconds(struct timeval time)
{
    return (long long)time.tv_sec * 1000000 + time.tv_usec;
}

int main(int argc, char **argv)
{
    enum { CANNOT_RUN = 127 };
    pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        execvp(argv[1], argv + 1);
        _exit(CANNOT_RUN);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || waitpid(child, &status, 0) < 0 || getrusage(RUSAGE_CHILDREN, &usage) != 0)
        return CANNOT_RUN;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; /* bytes there, KiB everywhere else */
#endif
    fprintf(stderr, "%lld %ld\n", microseconds(usage.ru_utime) + microseconds(usage.ru_stime),
            usage.ru_maxrss);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
