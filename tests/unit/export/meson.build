unit_sources += files(
  'test_file_names.c',
  'test_pipeline.c',
  'test_timing.c',
)
