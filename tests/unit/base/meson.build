unit_sources += files(
  'test_names.c',
)
