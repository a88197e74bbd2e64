/* The parts of XML that are not tags. */
#ifndef KN_DOCUMENT_XML_TEXT_H
#define KN_DOCUMENT_XML_TEXT_H

#include "document/builder.h"

/* Passes blanks, comments, the XML declaration and the doctype. Stops at one that has no end. */
const char *kn_skip_xml_trivia(const char *at);

/* For the `&` at `at`: true, with a leniency noted, unless it starts a reference. */
bool kn_note_plain_ampersand(kn_builder *builder, const char *at);

/* Appends the text of a plist's element as libplist is to read it, and moves *at from its start to
 * the next tag. On a failure it reports and returns false. */
bool kn_copy_plist_text(kn_builder *builder, const char **at, kn_text *respelt);

#endif
