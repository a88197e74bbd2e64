library_sources += files(
  'canvas.c',
  'copy.c',
  'draw_list.c',
  'paint.c',
  'reel.c',
  'selection.c',
  'show.c',
  'stage.c',
  'texture_cache.c',
)
