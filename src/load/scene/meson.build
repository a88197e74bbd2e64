library_sources += files(
  'action.c',
  'action_kinds.c',
  'animations.c',
  'composites.c',
  'ease.c',
  'fields.c',
  'names.c',
  'nodes.c',
  'scene.c',
  'stage.c',
)
