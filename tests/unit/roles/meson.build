unit_sources += files(
  'company.c',
  'test_feed.c',
  'test_properties.c',
  'test_states.c',
)
