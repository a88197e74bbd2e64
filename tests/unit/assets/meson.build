unit_sources += files(
  'test_assets.c',
)
