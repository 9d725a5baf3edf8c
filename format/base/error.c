/* Records failures, and words the messages that all programs share. */
#include "error.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static PRINTF_LIKE(4, 0) void record_failure(struct error *err, const char *file, uint64_t line,
                                             const char *format, va_list values)
{
    if (err->failed)
        return;
    err->failed = true;
    int used = 0;
    if (file && line)
        used = snprintf(err->text, sizeof err->text, "%.4096s:%" PRIu64 ": ", file, line);
    else if (file)
        used = snprintf(err->text, sizeof err->text, "%.4096s: ", file);
    vsnprintf(err->text + used, sizeof err->text - (size_t)used, format, values);
}

bool fail(struct error *err, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    record_failure(err, NULL, 0, format, values);
    va_end(values);
    return false;
}

bool fail_at(struct error *err, const char *file, uint64_t line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    record_failure(err, file, line, format, values);
    va_end(values);
    return false;
}

bool error_locate(struct error *err, const char *file, uint64_t line)
{
    struct error cause = *err;
    err->failed = false;
    return fail_at(err, file, line, "%s", cause.text);
}

bool fail_memory(struct error *err)
{
    return fail(err, "out of memory");
}

bool fail_system(struct error *err, const char *file, int errno_value)
{
    /* strerror words these differently in each libc, and scripts match on messages. */
    static const struct {
        int value;
        const char *text;
    } causes[] = {
        {ERANGE, "result too large"},
#ifdef EDQUOT
        {EDQUOT, "disk quota exceeded"},
#endif
#ifdef ENOENT /* ISO C leaves the rest to each system, and the usual systems have them all. */
        {EACCES, "permission denied"},
        {EBADF, "bad file descriptor"},
        {EAGAIN, "resource temporarily unavailable"},
        {EBUSY, "device or resource busy"},
        {EFBIG, "file too large"},
        {EIO, "input/output error"},
        {EISDIR, "is a directory"},
        {ELOOP, "too many levels of symbolic links"},
        {EMFILE, "too many open files"},
        {ENAMETOOLONG, "file name too long"},
        {ENOENT, "no such file or directory"},
        {ENOMEM, "out of memory"},
        {ENOSPC, "no space left on device"},
        {ENOTDIR, "not a directory"},
        {ENXIO, "no such device or address"},
        {EPERM, "operation not permitted"},
        {EROFS, "read-only file system"},
#endif
    };
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (causes[i].value == errno_value)
            return fail_at(err, file, 0, "%s", causes[i].text);
    return fail_at(err, file, 0, "system error %d", errno_value);
}
