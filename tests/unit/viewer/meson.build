unit_sources += viewer_sources + packing_sources + files(
  'fixture.c',
  'test_browser.c',
  'test_drawing.c',
  'test_files.c',
  'test_keyboard.c',
  'test_playing.c',
  'test_role_control.c',
  'test_tuning.c',
  'test_views.c',
)
