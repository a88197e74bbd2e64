library_sources += files(
  'command.c',
  'controllers.c',
  'definitions.c',
  'direction.c',
  'effects.c',
  'flipbook.c',
  'processor.c',
  'queue.c',
  'role.c',
  'role_system.c',
  'script.c',
)
