#include "platform/threads.h"
#include "project/store.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdio.h>

static const kn_load_options options;
static kn_folder_index *folders;
static kn_settings *settings;
static kn_store *store;
static const char *paths[3];

static void open_store(size_t budget)
{
    static const char *const names[] = {"a.json", "b.json", "c.json"};
    for (size_t i = 0; i < KN_COUNT(names); i++)
        paths[i] = scratch_write(
            names[i],
            "{\"frames\": {\"f\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}}}");
    folders = kn_folder_index_create();
    settings = kn_settings_create(&options, folders);
    store = kn_store_create(settings, folders, budget, false);
}

static void close_store(void)
{
    kn_store_destroy(store);
    kn_settings_destroy(settings);
    kn_folder_index_destroy(folders);
}

static const kn_file *borrow(size_t index)
{
    return kn_store_borrow(store, (kn_file_request){.path = paths[index]});
}

static bool use(size_t index)
{
    const kn_file *file = borrow(index);
    bool was_read = file->outcome == KN_FILE_READ;
    kn_store_return(store, file);
    return was_read;
}

/* Without its file on disk, only what the store still holds can be had. */
static bool is_held(size_t index)
{
    ck_assert_int_eq(remove(paths[index]), 0);
    return use(index);
}

START_TEST(a_file_is_read_once_within_the_budget)
{
    open_store(KN_STORE_BUDGET);
    ck_assert(use(0) && use(1) && use(2));
    ck_assert(is_held(0) && is_held(1) && is_held(2));
    close_store();
}
END_TEST

START_TEST(past_the_budget_the_least_recently_used_goes)
{
    open_store(0);
    ck_assert(use(0) && use(1));
    ck_assert(is_held(1) && !is_held(0));
    close_store();
}
END_TEST

START_TEST(a_borrowed_file_outlasts_the_budget)
{
    open_store(0);
    const kn_file *kept = borrow(0);
    ck_assert(use(1) && use(2) && is_held(0));
    ck_assert_ptr_nonnull(kn_file_frame(kept, "f"));
    close_store();
}
END_TEST

static void read_frame(void *context, size_t index)
{
    (void)context;
    const kn_file *file = borrow(index % KN_COUNT(paths));
    kn_store_prepare(store, NULL, file, true, false);
    ck_assert_int_eq(kn_file_frame(file, "f")->whole.width, 1);
    kn_store_return(store, file);
}

START_TEST(threads_may_share_a_store_that_keeps_evicting)
{
    open_store(0);
    kn_parallel_for(4, 300, read_frame, NULL);
    close_store();
}
END_TEST

SUITE(store)
{
    tcase_add_test(tests, a_file_is_read_once_within_the_budget);
    tcase_add_test(tests, past_the_budget_the_least_recently_used_goes);
    tcase_add_test(tests, a_borrowed_file_outlasts_the_budget);
    tcase_add_test(tests, threads_may_share_a_store_that_keeps_evicting);
}
