unit_sources += files(
  'test_canvas.c',
  'test_copy.c',
  'test_texture_cache.c',
)
