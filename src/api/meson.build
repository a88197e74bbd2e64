api_sources = files(
  'assets.c',
  'basics.c',
  'call.c',
  'diags.c',
  'events.c',
  'player.c',
  'roles.c',
)
library_sources += api_sources
