/* Turns a file's drafts into animations, by finding the frame behind each name. */
#ifndef KN_LOAD_RESOLVE_H
#define KN_LOAD_RESOLVE_H

#include "load/loader.h"

/* Loads the further sheets that they need. As in the engine, an unknown frame is dropped. */
void kn_resolve_animations(kn_loader *loader, kn_file *file);

#endif
