#include "api/api.h"

typedef struct {
    kn_api_work *work;
    void *context;
    kn_diags own;
    kn_diags *callers;
    kineo_status status;
} call;

static void run(void *context)
{
    call *it = context;
    it->status = it->work(it->context, &it->own);
    if (it->callers) {
        kn_diags_sort(&it->own);
        kn_diags_append(it->callers, &it->own);
    }
}

kineo_status kn_api_call(kn_api_work *work, void *context, kineo_diags *callers)
{
    call it = {.work = work, .context = context, .callers = callers};
    bool finished = kn_guard(run, &it);
    kn_diags_free(&it.own);
    return finished ? it.status : KINEO_OUT_OF_MEMORY;
}
