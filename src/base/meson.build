library_dependencies += dependency('libutf8proc', version: '>=2.5')
library_sources += files(
  'arena.c',
  'diags.c',
  'map.c',
  'memo.c',
  'memory.c',
  'messages.c',
  'names.c',
  'number.c',
  'path.c',
  'rule_set.c',
  'rules.c',
  'source.c',
  'text.c',
  'utf8.c',
)
