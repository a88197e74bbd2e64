/* The small macros that every folder uses. */
#ifndef KN_PLATFORM_COMPILER_H
#define KN_PLATFORM_COMPILER_H

#define KN_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Also lets each caller compile the function for its own instruction set. */
#define KN_INLINED static inline __attribute__((always_inline))

/* For x86-64. */
#define KN_AVX2 __attribute__((target("avx2")))
/* Asking for VBMI also leaves out the early processors that AVX-512 slows down. */
#define KN_AVX512 __attribute__((target("avx512f,avx512vl,avx512bw,avx512vbmi")))
#define KN_HAS_AVX512 (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi"))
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
