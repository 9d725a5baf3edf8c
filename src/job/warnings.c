#include "warnings.h"

#include <stdarg.h>
#include <stdio.h>

void warn_once(struct warnings *warnings, enum warning kind, const char *format, ...)
{
    if (*warnings->texts[kind])
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warnings->texts[kind], sizeof warnings->texts[kind], format, arguments);
    va_end(arguments);
}
