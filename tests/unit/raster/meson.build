unit_sources += files(
  'canvas.c',
  'test_blending.c',
  'test_extremes.c',
  'test_meshes.c',
  'test_model.c',
  'test_painters.c',
  'test_placing.c',
)
