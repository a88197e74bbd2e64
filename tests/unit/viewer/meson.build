unit_sources += viewer_sources + files(
  'fixture.c',
  'test_drawing.c',
  'test_files.c',
  'test_keyboard.c',
  'test_playing.c',
  'test_role_control.c',
  'test_views.c',
)
