/* Telling cheaply which files of a folder are worth parsing. */
#ifndef KN_LOAD_GLANCE_H
#define KN_LOAD_GLANCE_H

typedef enum kn_glance {
    KN_GLANCE_FOREIGN, /* it lacks the words that every format has */
    KN_GLANCE_ALONE,   /* it may be a sheet, and refers to no other file but its texture */
    KN_GLANCE_REFERS,  /* it may be anything */
} kn_glance;

kn_glance kn_glance_at(const char *path);

#endif
