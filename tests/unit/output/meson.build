unit_sources += files(
  'test_file_names.c',
  'test_frame_delays.c',
  'test_scheduler.c',
)
