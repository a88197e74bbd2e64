/* What holds for any stream of commands. A ledger follows the events alone. */
#include "roles/three_roles.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "timeline/one_node.h"

#include <string.h>

enum { SEEDS = 15, TICKS = 600, ROLES = 3 };

static const char *const plays[] = {
    "'do': 'move', 'to': [40, -30], 'duration': 0.21",
    "'do': 'move', 'to': [-7.7, 0.1], 'speed': 333",
    "'do': 'move', 'to': [1, 1], 'duration': 0",
    "'do': 'attack', 'targets': ['a', 'b'], 'targetPositions': [[1, 2]]",
    "'do': 'attack', 'targets': ['c'], 'canStop': true, 'loops': 2",
    "'do': 'collect', 'position': [5, 5], 'direction': 'upLeft'",
    "'do': 'cheer'",
    "'do': 'dying', 'ignoreState': true",
    "'do': 'dying'",
    "'do': 'active'",
};

static const char *const instants[] = {
    "'do': 'stop'",
    "'do': 'stop', 'immediate': true",
    "'do': 'cancel', 'kind': 'move'",
    "'do': 'forget', 'target': 'b'",
    "'do': 'pause', 'what': 'state'",
    "'do': 'pause', 'what': 'animation'",
    "'do': 'resume'",
    "'do': 'resume'",
    "'do': 'rate', 'to': 0.7",
    "'do': 'rate', 'to': 9",
    "'do': 'reset'",
};

typedef struct account {
    const char *running;
    const char *waiting[KN_MAX_QUEUE];
    size_t waiting_count;
    size_t sent, settled; /* but for the blows of other roles */
} account;

static account ledger[ROLES];

static void send_at_random(void)
{
    size_t role = dice_below(ROLES);
    bool plays_state = dice_below(5) > 0;
    const char *keys =
        plays_state ? plays[dice_below(KN_COUNT(plays))] : instants[dice_below(KN_COUNT(instants))];
    roles_send("{'role': '%c', 'queue': %s, %s}", (int)('a' + role),
               dice_below(4) ? "true" : "false", keys);
    ledger[role].sent += plays_state;
}

/* Check's own assertions are too slow for so many. */
static void expect(bool holds, const char *what)
{
    if (!holds)
        ck_abort_msg("tick %zu: %s", roles_now() - 1, what);
}

static void take_from_queue(account *role, const char *name, bool only_first)
{
    size_t at = 0;
    while (at < role->waiting_count && strcmp(role->waiting[at], name) != 0)
        at++;
    expect(at < role->waiting_count, "it was not queued");
    expect(at == 0 || !only_first, "it jumped the queue");
    for (role->waiting_count--; at < role->waiting_count; at++)
        role->waiting[at] = role->waiting[at + 1];
}

static void enter_in_ledger(const kn_event *event)
{
    account *role = &ledger[event->node[0] - 'a'];
    kn_event_type type = event->type;
    if (type == KN_EVENT_COMMAND_QUEUED) {
        expect(role->running && role->waiting_count < KN_MAX_QUEUE, "it should not wait");
        role->waiting[role->waiting_count++] = event->name;
    } else if (type == KN_EVENT_COMMAND_STARTED) {
        expect(!role->running, "two commands run at once");
        if (role->waiting_count)
            take_from_queue(role, event->name, true);
        role->running = event->name;
    } else if (type == KN_EVENT_COMMAND_DROPPED) {
        take_from_queue(role, event->name, false);
    } else if (type == KN_EVENT_COMMAND_DONE || type == KN_EVENT_COMMAND_STOPPED) {
        expect(role->running && strcmp(role->running, event->name) == 0, "it was not running");
        role->running = NULL;
    }
    if (type >= KN_EVENT_COMMAND_REJECTED && type <= KN_EVENT_COMMAND_DROPPED)
        role->settled +=
            kn_verb_named(event->name) == KN_PLAY && strcmp(event->name, "beAttack") != 0;
}

static void tick_and_audit(void)
{
    roles_tick(1);
    size_t count = 0;
    const kn_event *events = kn_director_events(players.director, &count);
    for (size_t i = 0; i < count; i++)
        enter_in_ledger(&events[i]);
    for (size_t i = 0; i < ROLES; i++) {
        const kn_role *role = &kn_director_roles(players.director)->roles[i];
        expect(kn_role_command_name(role) == ledger[i].running, "the events hide a command");
        expect(role->queue.count == ledger[i].waiting_count, "the events hide the queue");
        expect(role->running || !role->queue.count, "commands wait for nothing");
    }
}

static void send_some(int seed)
{
    size_t burst = dice_below(200) ? dice_below(12) == 0 : 1200 * (size_t)(seed % 5 == 0);
    for (size_t i = 0; i < burst + (dice_below(6) == 0); i++)
        send_at_random();
}

START_TEST(commands_run_one_at_a_time_in_order_and_each_is_settled_once)
{
    dice_seed(_i);
    memset(ledger, 0, sizeof ledger);
    for (int tick = 0; tick < TICKS; tick++) {
        send_some(_i);
        tick_and_audit();
    }
    for (int i = 0; i < ROLES; i++)
        roles_send("{'role': '%c', 'do': 'reset'}", 'a' + i);
    tick_and_audit();
    for (size_t i = 0; i < ROLES; i++) {
        ck_assert_uint_gt(ledger[i].sent, 0);
        ck_assert_uint_eq(ledger[i].settled, ledger[i].sent);
    }
}
END_TEST

static void tick_and_describe(kn_text *diary)
{
    roles_tick(1);
    const kn_role_system *role_system = kn_director_roles(players.director);
    for (const kn_role *role = role_system->roles; role < role_system->roles + ROLES; role++) {
        kn_text_printf(diary, "%a %a %s %d %zu %d %zu;", role->node->x, role->node->y,
                       role->node->frame->name, role->node->flip_x, role->state, role->direction,
                       role->queue.count);
    }
    size_t count = 0;
    const kn_event *events = kn_director_events(players.director, &count);
    for (size_t i = 0; i < count; i++) {
        for (size_t told = 0; told <= events[i].repeats; told++)
            kn_text_printf(diary, "%d %s,", events[i].type, events[i].node);
    }
}

static void expect_replay(const kn_text *diary)
{
    kn_text again = {0};
    roles_restart();
    for (int tick = 0; tick < TICKS; tick++)
        tick_and_describe(&again);
    ck_assert(strcmp(diary->bytes, again.bytes) == 0);
    kn_text_free(&again);
}

static void record_and_read_back(void)
{
    kn_file_writer writer;
    kn_file_begin(&writer, scratch_path("record"));
    kn_feed_record(players.feed, &writer);
    kn_feed_forget(players.feed, SIZE_MAX);
    ck_assert_int_eq(kn_file_finish(&writer), 0);
    kn_stream record;
    ck_assert_int_eq(kn_stream_open(&record, scratch_path("record")), 0);
    while (kn_feed_read(players.feed, &record, &players.diags))
        ck_assert_uint_eq(players.diags.list.count, 0);
    kn_stream_close(&record);
}

START_TEST(a_replay_is_identical_from_memory_and_from_a_recording)
{
    dice_seed(_i);
    kn_text diary = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        send_some(_i);
        tick_and_describe(&diary);
    }
    expect_replay(&diary);
    record_and_read_back();
    expect_replay(&diary);
    kn_text_free(&diary);
}
END_TEST

SUITE(role_properties)
{
    tcase_add_checked_fixture(tests, roles_open, roles_close);
    tcase_add_loop_test(tests, commands_run_one_at_a_time_in_order_and_each_is_settled_once, 0,
                        SEEDS);
    tcase_add_loop_test(tests, a_replay_is_identical_from_memory_and_from_a_recording, 0, SEEDS);
}
