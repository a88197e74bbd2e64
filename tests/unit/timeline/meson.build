unit_sources += files(
  'rehearsal.c',
  'test_ease.c',
  'test_folding.c',
  'test_properties.c',
  'test_scheduler.c',
  'test_solo.c',
  'test_stage.c',
)
