unit_sources += files(
  'test_feed.c',
  'test_properties.c',
  'test_states.c',
  'three_roles.c',
)
