library_sources += files(
  'batch.c',
  'canvas.c',
  'copy.c',
  'draw_list.c',
  'file_names.c',
  'paint.c',
  'reel.c',
  'selection.c',
  'show.c',
  'stage.c',
  'texture_cache.c',
)
