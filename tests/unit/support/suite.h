/* Each test file registers its own suite, so there is no list to keep in step. */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include "base/memory.h"

#include <check.h>

void register_suite(const char *name, void (*add_tests)(TCase *tests));

/* SUITE(names) { tcase_add_test(tests, ...); }  Run one alone with CK_RUN_SUITE=names. */
#define SUITE(name)                                              \
    static void add_tests(TCase *tests);                         \
    __attribute__((constructor)) static void register_this(void) \
    {                                                            \
        register_suite(#name, add_tests);                        \
    }                                                            \
    static void add_tests(TCase *tests)

/* Runs the test once for each row of a table, as `_i`, so that each row fails alone. */
#define ADD_ROWS(test, table) tcase_add_loop_test(tests, test, 0, (int)KN_COUNT(table))

#endif
