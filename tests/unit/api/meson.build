unit_sources += files(
  'playing.c',
  'test_assets.c',
  'test_null.c',
  'test_player.c',
  'test_roles.c',
)
