/* The commands that roles have accepted: pooled copies, and first-in, first-out lists of them. */
#ifndef KN_ROLES_QUEUE_H
#define KN_ROLES_QUEUE_H

#include "roles/command.h"

typedef struct kn_ticket {
    struct kn_ticket *next;
    size_t state; /* that it plays */
    size_t size_class;
    kn_role_command command;
    double lists[];
} kn_ticket;

enum { KN_TICKET_SIZE_CLASSES = 32 };

/* Zeroed but for `arena`, it is empty and ready. */
typedef struct kn_ticket_pool {
    kn_arena *arena;
    kn_ticket *spare[KN_TICKET_SIZE_CLASSES];
} kn_ticket_pool;

kn_ticket *kn_ticket_obtain(kn_ticket_pool *pool, const kn_role_command *command, size_t state);
void kn_ticket_recycle(kn_ticket_pool *pool, kn_ticket *ticket);

/* Zeroed, it is empty and ready. */
typedef struct kn_queue {
    kn_ticket *first, *last;
    size_t count;
} kn_queue;

void kn_queue_append(kn_queue *queue, kn_ticket *ticket);

/* Takes the first out. NULL if there is none. */
kn_ticket *kn_queue_take(kn_queue *queue);

#endif
