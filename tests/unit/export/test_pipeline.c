#include "export/pipeline.h"
#include "support/suite.h"

#include <sched.h>

enum { ITEMS = 500, THREADS = 5 };

typedef struct {
    size_t taken, arrived;
    size_t fails_at;
    bool in_order;
} tally;

static bool take(void *context, void *item)
{
    tally *counts = context;
    *(size_t *)item = counts->taken++;
    return counts->taken <= ITEMS;
}

static void dawdle(void *context, void *item)
{
    if (*(size_t *)item == ((const tally *)context)->fails_at)
        kn_out_of_memory();
    if (*(size_t *)item % 50 == 0)
        sched_yield();
}

static void arrive(void *context, void *item)
{
    tally *counts = context;
    counts->in_order = *(size_t *)item == counts->arrived++ && counts->in_order;
}

static void release(void *item)
{
    (void)item;
}

static void run(void *counts)
{
    kn_pipeline pipeline = {sizeof(size_t), take, {{dawdle, false}, {arrive, true}}, release};
    kn_run_pipeline(&pipeline, THREADS, counts);
}

START_TEST(items_come_out_as_they_were_taken)
{
    tally counts = {.fails_at = ITEMS, .in_order = true};
    run(&counts);
    ck_assert(counts.in_order && counts.arrived == ITEMS);
}
END_TEST

START_TEST(a_thread_out_of_memory_leaves_no_other_waiting)
{
    tally counts = {.fails_at = 7, .in_order = true};
    ck_assert(!kn_guard(run, &counts));
    ck_assert(counts.in_order && counts.arrived <= 7);
}
END_TEST

SUITE(pipeline)
{
    tcase_add_test(tests, items_come_out_as_they_were_taken);
    tcase_add_test(tests, a_thread_out_of_memory_leaves_no_other_waiting);
}
