#include "roles/queue.h"

/* Room for a few targets, so that most commands share one class. */
enum { SMALLEST_LISTS = 32 };

kn_ticket *kn_ticket_obtain(kn_ticket_pool *pool, const kn_role_command *command, size_t state)
{
    size_t needed = kn_role_command_list_bytes(command);
    size_t size_class = 0;
    while ((size_t)SMALLEST_LISTS << size_class < needed)
        size_class++;

    kn_ticket *ticket = pool->spare[size_class];
    size_t size = sizeof *ticket + ((size_t)SMALLEST_LISTS << size_class);
    if (ticket)
        pool->spare[size_class] = ticket->next;
    else
        ticket = kn_arena_alloc(pool->arena, 1, size);
    ticket->state = state;
    ticket->size_class = size_class;
    ticket->command = kn_role_command_copy(command, ticket->lists);
    return ticket;
}

void kn_ticket_recycle(kn_ticket_pool *pool, kn_ticket *ticket)
{
    ticket->next = pool->spare[ticket->size_class];
    pool->spare[ticket->size_class] = ticket;
}

void kn_queue_append(kn_queue *queue, kn_ticket *ticket)
{
    ticket->next = NULL;
    *(queue->count++ ? &queue->last->next : &queue->first) = ticket;
    queue->last = ticket;
}

kn_ticket *kn_queue_take(kn_queue *queue)
{
    kn_ticket *ticket = queue->first;
    if (ticket) {
        queue->first = ticket->next;
        queue->count--;
    }
    return ticket;
}
