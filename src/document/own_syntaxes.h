/* Syntaxes that only one engine uses. A format names the parser in its row. */
#ifndef KN_DOCUMENT_OWN_SYNTAXES_H
#define KN_DOCUMENT_OWN_SYNTAXES_H

#include "document/builder.h"

#define KN_GODOT_HEADING "<heading>"

/* The root lists sections, which have their tag as their key. A section is a dictionary of its
 * values and KN_GODOT_HEADING. The call Name(a, b) is {"Name": [a, b]}; the list is empty unless
 * the call is one that 2D animation needs. */
bool kn_parse_godot_text(kn_builder *builder);

/* Unity's YAML. The root lists the documents, and every scalar is a string. */
bool kn_parse_unity_yaml(kn_builder *builder);

/* A message is a dictionary in which a name may repeat, and every scalar is a string. */
bool kn_parse_protobuf_text(kn_builder *builder);

#endif
