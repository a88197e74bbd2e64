#include "cli/output/sharing.h"

#include "base/number.h"

#include <math.h>

enum { MOST_SHARDS = 1000000 };

static bool parse_shard(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    double number = 0;
    double count = 0;
    const char *slash = kn_scan_number(text, &number);
    if (!slash || *slash != '/' || !kn_parse_number(slash + 1, &count) || number != floor(number) ||
        count != floor(count) || number < 1 || number > count || count > MOST_SHARDS) {
        kn_text_printf(problem, "must be K/N such as 2/8, with K from 1 to N and N at most %d",
                       MOST_SHARDS);
        return false;
    }
    *(kn_shard *)target = (kn_shard){(uint32_t)number, (uint32_t)count};
    return true;
}

const kn_flag kn_sharing_flags[] = {
    {.name = "shard",
     .value_name = "K/N",
     .help = "do only the Kth of N equal shares of the work",
     .parse = parse_shard,
     .offset = offsetof(kn_sharing, shard)},
    {.name = "depfile",
     .value_name = "FILE",
     .help = "tell Make or Ninja what was read",
     .parse = kn_flag_text,
     .offset = offsetof(kn_sharing, depfile)},
    {0},
};

/* The first shards take what is left over. */
static size_t share_end(size_t number, size_t count, size_t total)
{
    return number * (total / count) + KN_MIN(number, total % count);
}

kn_share kn_shard_share(kn_shard shard, size_t total)
{
    if (!shard.count)
        return (kn_share){0, total};
    return (kn_share){share_end(shard.number - 1, shard.count, total),
                      share_end(shard.number, shard.count, total)};
}
