library_dependencies += [
  dependency('expat'),
  dependency('libcjson', include_type: 'system'),
  dependency('libplist-2.0'),
  dependency('yaml-0.1'),
]
library_sources += files(
  'builder.c',
  'document.c',
  'encoding.c',
  'godot_text.c',
  'json.c',
  'json_writer.c',
  'outline.c',
  'plist_binary.c',
  'plist_texts.c',
  'plist_xml.c',
  'protobuf_text.c',
  'repeats.c',
  'unity_yaml.c',
  'value.c',
  'xml.c',
  'xml_text.c',
)
