library_sources += files(
  'clip.c',
  'player.c',
  'sampler.c',
  'selection.c',
  'selection_check.c',
  'span.c',
)
