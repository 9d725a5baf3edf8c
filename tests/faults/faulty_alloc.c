/*
 * Stands in for calloc and realloc, the only allocators that the toolkit calls, by -D on the
 * command line. Call number FAIL_AT fails, and creates the file FAIL_NOTE to say that it got that
 * far.
 */
#undef calloc
#undef realloc

#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

void *faulty_calloc(size_t count, size_t size);
void *faulty_realloc(void *items, size_t size);

static bool must_fail(void)
{
    static long calls;
    const char *fail_at = getenv("FAIL_AT");
    const char *note = getenv("FAIL_NOTE");
    if (!fail_at || !note || ++calls != strtol(fail_at, NULL, 10))
        return false;
    close(open(note, O_WRONLY | O_CREAT, 0600));
    return true;
}

void *faulty_calloc(size_t count, size_t size)
{
    return must_fail() ? NULL : calloc(count, size);
}

void *faulty_realloc(void *items, size_t size)
{
    return must_fail() ? NULL : realloc(items, size);
}
