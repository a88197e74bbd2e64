
#include "roles/script.h"

#include <assert.h>

static size_t stored_size(const kn_role_command *command)
{
    size_t unit = _Alignof(kn_role_command);
    return sizeof *command + (kn_role_command_list_bytes(command) + unit - 1) / unit * unit;
}

void kn_script_add(kn_script *script, size_t tick, const kn_role_command *command)
{
    size_t offset = script->bytes.count;
    uint32_t size = (uint32_t)stored_size(command);
    KN_RESERVE(&script->bytes, offset + size);
    script->bytes.count += size;
    kn_role_command *copy = (kn_role_command *)(script->bytes.items + offset);
    *copy = kn_role_command_copy(command, copy + 1);

    if (script->batches.count) {
        kn_batch *last = &script->batches.items[script->batches.count - 1];
        if (last->offset + last->size == offset && last->tick == tick &&
            last->live == command->live) {
            last->size += size;
            return;
        }
        script->unsorted |= last->tick > tick;
    }
    KN_PUSH(&script->batches, (kn_batch){tick, offset, size, command->live});
}

static int compare_batches(const void *first, const void *second)
{
    const kn_batch *a = first;
    const kn_batch *b = second;
    if (a->tick != b->tick)
        return a->tick < b->tick ? -1 : 1;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

void kn_script_settle(kn_script *script)
{
    if (script->unsorted)
        KN_SORT(&script->batches, compare_batches);
    script->unsorted = false;
}

static size_t batches_before(const kn_script *script, size_t tick)
{
    assert(!script->unsorted);
    size_t low = 0;
    size_t high = script->batches.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (script->batches.items[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void kn_script_visit(const kn_script *script, size_t from, size_t until, kn_script_visitor *visit,
                     void *context)
{
    size_t end = batches_before(script, until);
    for (size_t i = batches_before(script, from); i < end; i++) {
        const kn_batch *batch = &script->batches.items[i];
        char *bytes = script->bytes.items + batch->offset;
        for (const char *batch_end = bytes + batch->size; bytes < batch_end;) {
            kn_role_command command = *(const kn_role_command *)bytes;
            kn_role_command_use_lists(&command, bytes + sizeof command);
            visit(&command, batch->tick, context);
            bytes += stored_size(&command);
        }
    }
}

size_t kn_script_last_tick(const kn_script *script)
{
    return script->batches.count ? script->batches.items[script->batches.count - 1].tick : 0;
}

void kn_script_take_back(kn_script *script, size_t tick)
{
    size_t kept = batches_before(script, tick);
    for (size_t i = kept; i < script->batches.count; i++) {
        if (!script->batches.items[i].live)
            script->batches.items[kept++] = script->batches.items[i];
    }
    script->batches.count = kept;
}

static void add_to(const kn_role_command *command, size_t tick, void *script)
{
    kn_script_add(script, tick, command);
}

bool kn_script_forget(kn_script *script, size_t tick)
{
    if (!batches_before(script, tick))
        return false;
    kn_script kept = {0};
    kn_script_visit(script, tick, SIZE_MAX, add_to, &kept);
    kn_script_free(script);
    *script = kept;
    return true;
}

size_t kn_script_bytes(const kn_script *script)
{
    return script->bytes.count + script->batches.count * sizeof(kn_batch);
}

size_t kn_script_bytes_from(const kn_script *script, size_t tick)
{
    size_t bytes = 0;
    for (size_t i = batches_before(script, tick); i < script->batches.count; i++)
        bytes += script->batches.items[i].size + sizeof(kn_batch);
    return bytes;
}

void kn_script_free(kn_script *script)
{
    KN_VECTOR_FREE(&script->batches);
    KN_VECTOR_FREE(&script->bytes);
    *script = (kn_script){0};
}
