unit_sources += files(
  'test_ease.c',
  'test_scheduler.c',
  'test_solo.c',
)
