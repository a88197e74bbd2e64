#include "reader/request.h"

kn_strings kn_strings_copy(kn_arena *arena, kn_strings strings)
{
    kn_strings copy = {KN_NEW_ARRAY(arena, const char *, strings.count), .count = strings.count};
    for (size_t i = 0; i < strings.count; i++)
        copy.items[i] = kn_arena_string(arena, strings.items[i]);
    return copy;
}

const kn_gathering *kn_gathering_copy(kn_arena *arena, const kn_gathering *gathering)
{
    kn_gathering copy = {gathering->kind, kn_arena_string(arena, gathering->folder),
                         kn_arena_string(arena, gathering->label),
                         kn_strings_copy(arena, gathering->paths)};
    return kn_arena_copy(arena, &copy, 1, sizeof copy);
}

kn_file_request kn_request_copy(kn_arena *arena, kn_file_request request)
{
    request.path = kn_arena_string(arena, request.path);
    if (request.picture_name)
        request.picture_name = kn_arena_string(arena, request.picture_name);
    if (request.gathering)
        request.gathering = kn_gathering_copy(arena, request.gathering);
    return request;
}
