#include "formats/scene/command_feed.h"

#include "base/number.h"
#include "formats/scene/command_json.h"
#include "formats/scene/commands.h"

#include <errno.h>
#include <string.h>

/* What one read takes: at most a few hundred lines, so that a flood cannot hold up a window. */
enum { CHUNK_BYTES = 16 << 10 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

struct kn_feed {
    const kn_assets *assets;
    kn_scene scene;
    kn_script script;
    char *name;
    kn_file_writer *record;
    bool has_forgotten;

    kn_text partial;    /* the line that has not ended yet, up to just past the limit */
    size_t line_length; /* of the whole of that line so far */
    uint32_t lines;     /* that have ended */
};

/* How the lines of one call arrive. */
typedef struct arrival {
    size_t now;
    bool live;
    kn_diags *diags;
} arrival;

static void bind_to(kn_feed *feed, const kn_assets *assets, const kn_scene *scene)
{
    feed->assets = assets;
    feed->scene = *scene;
    feed->scene.script = &feed->script;
}

kn_feed *kn_feed_create(const kn_assets *assets, const kn_scene *scene, const char *name)
{
    kn_feed *feed = kn_alloc(1, sizeof *feed);
    bind_to(feed, assets, scene);
    feed->name = kn_copy_string(name);
    return feed;
}

void kn_feed_destroy(kn_feed *feed)
{
    if (!feed)
        return;
    kn_script_free(&feed->script);
    kn_text_free(&feed->partial);
    free(feed->name);
    free(feed);
}

const kn_scene *kn_feed_scene(const kn_feed *feed)
{
    return &feed->scene;
}

void kn_feed_send(kn_feed *feed, const kn_role_command *command, size_t now)
{
    kn_role_command live = *command;
    live.live = true;
    live.loops = KN_MAX(live.loops, 1);
    kn_script_add(&feed->script, now, &live);
    kn_script_settle(&feed->script);
}

static bool take_line(kn_feed *feed, kn_line line, const arrival *how)
{
    if (line.length > KN_MAX_COMMAND_LINE) {
        kn_report_line(how->diags, line, KN_RULE_OVER_LIMIT,
                       "the line is longer than the limit of %d KiB", KN_MAX_COMMAND_LINE >> 10);
        return false;
    }
    kn_arena scratch = {0};
    kn_timed_command timed = {0};
    bool sound = kn_read_command_json(feed->assets, line, &scratch, how->diags, &timed);
    if (sound) {
        timed.command.live = how->live;
        size_t tick = kn_stage_tick_at(&feed->scene.stage, timed.at);
        kn_script_add(&feed->script, KN_MAX(tick, how->now), &timed.command);
    }
    kn_arena_free(&scratch);
    return sound;
}

bool kn_feed_send_line(kn_feed *feed, const char *line, size_t now, kn_diags *diags)
{
    bool sound =
        take_line(feed, (kn_line){feed->name, 1, line, strlen(line)}, &(arrival){now, true, diags});
    kn_script_settle(&feed->script);
    return sound;
}

static void end_line(kn_feed *feed, const arrival *how)
{
    kn_line line = {feed->name, ++feed->lines, kn_text_string(&feed->partial),
                    feed->partial.length};
    size_t mark = strlen(byte_order_mark);
    if (line.number == 1 && strncmp(line.text, byte_order_mark, mark) == 0) {
        line.text += mark;
        line.length -= mark;
    }
    bool blank = kn_skip_blanks(line.text) == line.text + line.length;
    if (!blank || line.length > KN_MAX_COMMAND_LINE)
        take_line(feed, line, how);
    kn_text_truncate(&feed->partial, 0);
    feed->line_length = 0;
}

static void take_bytes(kn_feed *feed, const char *bytes, size_t size, const arrival *how)
{
    size_t most = KN_MAX_COMMAND_LINE + sizeof byte_order_mark;
    for (const char *end = bytes + size; bytes < end;) {
        const char *line_end = memchr(bytes, '\n', (size_t)(end - bytes));
        size_t length = (size_t)((line_end ? line_end : end) - bytes);
        kn_text_append(&feed->partial, bytes, KN_MIN(length, most - feed->partial.length));
        feed->line_length += length;
        if (!line_end)
            return;
        end_line(feed, how);
        bytes = line_end + 1;
    }
}

static bool read_chunk(kn_feed *feed, const kn_stream *source, const arrival *how)
{
    char chunk[CHUNK_BYTES];
    size_t size = sizeof chunk;
    int error = kn_stream_read(source, !how->live, chunk, &size);
    if (error == EAGAIN)
        return true;
    if (error)
        kn_report_unreadable(how->diags, feed->name, error);
    else if (size)
        take_bytes(feed, chunk, size, how);
    else
        end_line(feed, how);
    if (feed->line_length <= KN_MAX_SKIPPED_LINE)
        return !error && size;
    kn_report_line(how->diags, (kn_line){feed->name, .number = feed->lines + 1}, KN_RULE_OVER_LIMIT,
                   "the line is longer than the limit of %d KiB, and has not ended after %d MiB, "
                   "so the rest is left out",
                   KN_MAX_COMMAND_LINE >> 10, KN_MAX_SKIPPED_LINE >> 20);
    return false;
}

bool kn_feed_read(kn_feed *feed, const kn_stream *source, kn_diags *diags)
{
    bool more = read_chunk(feed, source, &(arrival){.diags = diags});
    if (more && kn_script_bytes(&feed->script) > KN_MAX_SCRIPT_BYTES) {
        kn_report_line(diags, (kn_line){feed->name, .number = feed->lines + 1}, KN_RULE_OVER_LIMIT,
                       "the commands need more than the limit of %d MiB, so the rest are left out",
                       KN_MAX_SCRIPT_BYTES >> 20);
        more = false;
    }
    if (!more)
        kn_script_settle(&feed->script);
    return more;
}

bool kn_feed_poll(kn_feed *feed, const kn_stream *source, size_t now, kn_diags *diags)
{
    if (kn_script_bytes(&feed->script) > KN_MAX_LIVE_BYTES) {
        if (kn_script_bytes_from(&feed->script, now) > KN_MAX_LIVE_BYTES / 2)
            return true;
        kn_feed_forget(feed, now);
    }
    bool more = read_chunk(feed, source, &(arrival){now, true, diags});
    kn_script_settle(&feed->script);
    return more;
}

/* A walk over a script that spells each command as a line. */
typedef struct spelling {
    kn_feed *feed;
    kn_stage stage; /* whose ticks the script counts */
    kn_diags *diags;
    kn_text line;
    uint32_t lines;
} spelling;

static void spell(spelling *it, const kn_role_command *command, size_t tick)
{
    kn_text_truncate(&it->line, 0);
    kn_write_command(command, (double)tick * it->stage.speed / it->stage.fps, &it->line);
    it->lines++;
}

static void carry_over(const kn_role_command *command, size_t tick, void *context)
{
    spelling *it = context;
    spell(it, command, tick);
    kn_line line = {"the commands so far", it->lines, it->line.bytes, it->line.length - 1};
    take_line(it->feed, line, &(arrival){0, command->live, it->diags});
}

void kn_feed_reload(kn_feed *feed, const kn_assets *assets, const kn_scene *scene, kn_diags *diags)
{
    spelling walk = {feed, feed->scene.stage, .diags = diags};
    kn_script old = feed->script;
    feed->script = (kn_script){0};
    bind_to(feed, assets, scene);
    kn_script_visit(&old, 0, SIZE_MAX, carry_over, &walk);
    kn_text_free(&walk.line);
    kn_script_free(&old);
}

void kn_feed_take_back(kn_feed *feed, size_t tick)
{
    kn_script_take_back(&feed->script, tick);
}

static void record(const kn_role_command *command, size_t tick, void *context)
{
    spelling *it = context;
    spell(it, command, tick);
    kn_file_append(it->feed->record, it->line.bytes, it->line.length);
}

void kn_feed_forget(kn_feed *feed, size_t tick)
{
    if (feed->record) {
        spelling walk = {feed, .stage = feed->scene.stage};
        kn_script_visit(&feed->script, 0, tick, record, &walk);
        kn_text_free(&walk.line);
    }
    feed->has_forgotten |= kn_script_forget(&feed->script, tick);
}

bool kn_feed_has_forgotten(const kn_feed *feed)
{
    return feed->has_forgotten;
}

void kn_feed_record(kn_feed *feed, kn_file_writer *writer)
{
    feed->record = writer;
}
