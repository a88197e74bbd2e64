/* From libplist's tree of an XML plist to ours. */
#ifndef KN_DOCUMENT_PLIST_TREE_H
#define KN_DOCUMENT_PLIST_TREE_H

#include "document/builder.h"

/* Has libplist parse the text, which it then frees, and gives each value that the scan has placed
 * its key and its text. False if libplist refuses, or finds fewer values. */
bool kn_fill_from_libplist(kn_builder *builder, kn_text *respelt);

#endif
