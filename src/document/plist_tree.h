/* From libplist's tree of an XML plist to ours. */
#ifndef KN_DOCUMENT_PLIST_TREE_H
#define KN_DOCUMENT_PLIST_TREE_H

#include "document/builder.h"

/* For each member of a dictionary, in the order of the text: an earlier one whose key is spelt the
 * same, or NULL. Half of a sheet's tags are the same few keys, so libplist gets each only once. */
typedef KN_VECTOR(const kn_value *) kn_namesakes;

/* Has libplist parse the text, which it then frees, and gives each value that the scan has placed
 * its key and its text. False if libplist refuses, or finds fewer values. */
bool kn_fill_from_libplist(kn_builder *builder, kn_text *respelt, const kn_namesakes *namesakes);

#endif
