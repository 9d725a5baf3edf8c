/* Optional hints to the compiler. The code means the same without them. */
#ifndef BASE_HINTS_H
#define BASE_HINTS_H

#include <stdint.h>

/* A build for small size, as with -Os, does without the copies that inlining makes. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

#ifdef __GNUC__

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
#define PRINTF_LIKE(format_at, values_at)
#define PREFETCH(array, index) ((void)(index))
#endif

#endif
