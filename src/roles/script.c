#include "roles/script.h"

#include <assert.h>

static int compare_cues(const void *first, const void *second)
{
    const kn_cue *a = first;
    const kn_cue *b = second;
    if (a->tick != b->tick)
        return a->tick < b->tick ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

void kn_cues_sort(kn_cue *cues, size_t count)
{
    kn_sort(cues, count, sizeof *cues, compare_cues);
}

kn_cues kn_cues_from(kn_cues cues, size_t tick)
{
    size_t low = 0;
    size_t high = cues.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (cues.items[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? (kn_cues){cues.items + low, cues.count - low} : cues;
}

/* A flood mostly repeats itself, so a command shares the copy of a recent one that is the same. */
static const kn_role_command *keep(kn_script *script, const kn_role_command *command)
{
    enum { RECENT = 8 };
    size_t count = script->cues.count;
    for (size_t back = 1; back <= KN_MIN(count, (size_t)RECENT); back++) {
        if (kn_role_commands_equal(script->cues.items[count - back].command, command))
            return script->cues.items[count - back].command;
    }
    kn_role_command *copy =
        kn_arena_alloc(&script->arena, 1, sizeof *copy + kn_role_command_list_bytes(command));
    *copy = kn_role_command_copy(command, copy + 1);
    return copy;
}

void kn_script_add(kn_script *script, size_t tick, const kn_role_command *command)
{
    const kn_role_command *copy = keep(script, command);
    size_t count = script->cues.count;
    script->unsorted |= count > 0 && script->cues.items[count - 1].tick > tick;
    KN_PUSH(&script->cues, (kn_cue){tick, script->added, copy});
    script->added++;
}

void kn_script_settle(kn_script *script)
{
    if (script->unsorted)
        kn_cues_sort(script->cues.items, script->cues.count);
    script->unsorted = false;
}

kn_cues kn_script_from(const kn_script *script, size_t tick)
{
    if (!script)
        return (kn_cues){0};
    assert(!script->unsorted);
    return kn_cues_from((kn_cues){script->cues.items, script->cues.count}, tick);
}

void kn_script_take_back(kn_script *script, size_t tick)
{
    size_t kept = script->cues.count - kn_script_from(script, tick).count;
    for (size_t i = kept; i < script->cues.count; i++) {
        if (!script->cues.items[i].command->live)
            script->cues.items[kept++] = script->cues.items[i];
    }
    script->cues.count = kept;
}

void kn_script_forget(kn_script *script, size_t tick)
{
    kn_cues left = kn_script_from(script, tick);
    if (left.count == script->cues.count)
        return;
    kn_script kept = {0};
    for (size_t i = 0; i < left.count; i++)
        kn_script_add(&kept, left.items[i].tick, left.items[i].command);
    kn_script_free(script);
    *script = kept;
}

size_t kn_script_bytes(const kn_script *script)
{
    return script->arena.total + script->cues.count * sizeof(kn_cue);
}

void kn_script_free(kn_script *script)
{
    KN_VECTOR_FREE(&script->cues);
    kn_arena_free(&script->arena);
    *script = (kn_script){0};
}
