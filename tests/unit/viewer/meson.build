unit_sources += viewer_sources + files(
  'sitting.c',
  'test_drawing.c',
  'test_files.c',
  'test_keyboard.c',
  'test_playing.c',
  'test_rehearsal.c',
  'test_views.c',
)
