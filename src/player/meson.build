library_sources += files(
  'clip.c',
  'draw.c',
  'player.c',
  'sampler.c',
  'selection.c',
  'selection_check.c',
  'span.c',
)
