/* Optional hints to the compiler. The code means the same without them. */
#ifndef BASE_HINTS_H
#define BASE_HINTS_H

#include <stdint.h>

#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
/* On Windows, GCC takes "printf" for Microsoft's old one, which lacks %zu. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#endif
/*
 * Asks for array[index] to be cached. The address is worked out as an integer, because the index
 * may lie outside the array and C does not allow such a pointer.
 */
#define PREFETCH(array, index) \
    __builtin_prefetch((void *)((uintptr_t)(array) + (index) * sizeof *(array)))
#else
#define ALWAYS_INLINE inline
#define PRINTF_LIKE(format_at, values_at)
#define PREFETCH(array, index) ((void)(index))
#endif

#endif
