#include "base/messages.h"

bool kn_say(kn_messages *messages, kn_message_kind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = kn_arena_vprintf(&messages->arena, format, arguments);
    va_end(arguments);
    KN_PUSH(&messages->list, (kn_message){kind, text});
    messages->worst = KN_MAX(messages->worst, kind);
    return false;
}

void kn_messages_move(kn_messages *to, kn_messages *from)
{
    kn_diags_append(&to->diags, &from->diags);
    for (size_t i = 0; i < from->list.count; i++)
        kn_say(to, from->list.items[i].kind, "%s", from->list.items[i].text);
    kn_messages_free(from);
}

void kn_messages_free(kn_messages *messages)
{
    kn_diags_free(&messages->diags);
    KN_VECTOR_FREE(&messages->list);
    kn_arena_free(&messages->arena);
    messages->worst = KN_REMARK;
}
