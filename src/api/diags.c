#include "kineo/kineo.h"

#include "base/diags.h"

kineo_diags *kineo_diags_create(void)
{
    return calloc(1, sizeof(kineo_diags));
}

void kineo_diags_destroy(kineo_diags *diags)
{
    if (diags)
        kn_diags_free(diags);
    free(diags);
}

const kineo_diag *kineo_diags_get(const kineo_diags *diags, size_t index)
{
    return diags && index < diags->list.count ? &diags->list.items[index] : NULL;
}

const char *kineo_diag_rule(const kineo_diag *diag)
{
    return diag ? kn_rule_name(diag->rule) : NULL;
}

const char *kineo_diag_severity(const kineo_diag *diag)
{
    return diag ? kn_severity_name(diag->severity) : NULL;
}

const char *kineo_diag_file(const kineo_diag *diag)
{
    return diag ? diag->file : NULL;
}

unsigned kineo_diag_line(const kineo_diag *diag)
{
    return diag ? diag->position.line : 0;
}

unsigned kineo_diag_column(const kineo_diag *diag)
{
    return diag ? diag->position.column : 0;
}

const char *kineo_diag_message(const kineo_diag *diag)
{
    return diag ? diag->message : NULL;
}
