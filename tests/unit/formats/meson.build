unit_sources += files(
  'loading.c',
  'test_new_format.c',
  'test_samples.c',
  'test_sheets.c',
  'test_timing.c',
)
