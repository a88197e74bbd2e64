/* The small macros that every folder uses. */
#ifndef KN_PLATFORM_COMPILER_H
#define KN_PLATFORM_COMPILER_H

#define KN_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Also lets each caller compile the function for its own instruction set. */
#define KN_INLINED static inline __attribute__((always_inline))
#define KN_MIN(a, b) ((a) < (b) ? (a) : (b))
#define KN_MAX(a, b) ((a) > (b) ? (a) : (b))
/* To MinGW's gcc, `printf` means Microsoft's, which we do not use. */
#if defined(__MINGW32__) && !defined(__clang__)
#define KN_PRINTF(format_index, first_index) \
    __attribute__((format(gnu_printf, format_index, first_index)))
#else
#define KN_PRINTF(format_index, first_index) \
    __attribute__((format(printf, format_index, first_index)))
#endif

#endif
