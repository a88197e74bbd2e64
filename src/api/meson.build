api_sources = files(
  'assets.c',
  'call.c',
  'diags.c',
  'ease.c',
  'events.c',
  'player.c',
  'roles.c',
  'version.c',
)
library_sources += api_sources
