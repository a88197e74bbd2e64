/* Paints and writes the PNG files of many jobs on all cores. Each thread takes a job of its own
 * while there are any, so that textures decode side by side, and then helps with the others'. The
 * files do not depend on the number of threads. */
#ifndef KN_EXPORT_BATCH_H
#define KN_EXPORT_BATCH_H

#include "export/export.h"
#include "export/source.h"

void kn_write_batch(kn_export *export, const kn_picture_source *source);

#endif
