#include "support/scratch.h"
#include "support/suite.h"

#include <stdlib.h>

/* Only a hang should meet this: the machine may be slow and busy. */
enum { TIMEOUT_SECONDS = 120 };

static SRunner *runner;

void register_suite(const char *name, void (*add_tests)(TCase *tests))
{
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, NULL, scratch_remove);
    add_tests(tests);

    Suite *suite = suite_create(name);
    suite_add_tcase(suite, tests);
    if (!runner)
        runner = srunner_create(NULL);
    srunner_add_suite(runner, suite);
}

int main(void)
{
    srunner_run_all(runner, CK_SILENT);
    srunner_print(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
