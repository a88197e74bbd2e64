library_sources += files(
  'cast.c',
  'command.c',
  'controllers.c',
  'direction.c',
  'effects.c',
  'flipbook.c',
  'processor.c',
  'queue.c',
  'role.c',
  'script.c',
  'tape.c',
  'troupe.c',
)
