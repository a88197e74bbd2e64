unit_sources += files(
  'parsing.c',
  'test_syntaxes.c',
  'test_values.c',
)
