unit_sources += files(
  'test_selection.c',
)
