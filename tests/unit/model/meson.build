unit_sources += files(
  'test_caches.c',
)
