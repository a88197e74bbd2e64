#include "roles/tape.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HELD_BYTES = 1 << 20 };

static int open_nameless_file(void)
{
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/kineo-XXXXXX", folder && *folder ? folder : P_tmpdir);
    int descriptor = mkostemp(path, O_CLOEXEC);
    if (descriptor >= 0)
        unlink(path);
    return descriptor;
}

static bool file_what_is_held(kn_tape *tape)
{
    int descriptor = tape->filed ? tape->descriptor : open_nameless_file();
    if (descriptor < 0)
        return false;
    if (write(descriptor, tape->held.items, tape->held.count) != (ssize_t)tape->held.count) {
        if (!tape->filed)
            close(descriptor);
        return false;
    }
    tape->descriptor = descriptor;
    tape->filed += tape->held.count;
    tape->held.count = 0;
    return true;
}

void *kn_tape_extend(kn_tape *tape, size_t size)
{
    if (tape->held.count >= HELD_BYTES && !tape->cannot_file)
        tape->cannot_file = !file_what_is_held(tape);
    KN_RESERVE(&tape->held, tape->held.count + size);
    tape->held.count += size;
    return tape->held.items + tape->held.count - size;
}

void kn_tape_read(const kn_tape *tape, size_t offset, size_t size,
                  void (*use)(const char *bytes, size_t size, void *context), void *context)
{
    if (offset >= tape->filed) {
        use(tape->held.items + (offset - tape->filed), size, context);
        return;
    }
    size_t lead = offset % (size_t)sysconf(_SC_PAGESIZE);
    char *pages =
        mmap(NULL, lead + size, PROT_READ, MAP_PRIVATE, tape->descriptor, (off_t)(offset - lead));
    if (pages == MAP_FAILED)
        kn_out_of_memory();
    use(pages + lead, size, context);
    munmap(pages, lead + size);
}

void kn_tape_free(kn_tape *tape)
{
    if (tape->filed)
        close(tape->descriptor);
    KN_VECTOR_FREE(&tape->held);
    *tape = (kn_tape){0};
}
