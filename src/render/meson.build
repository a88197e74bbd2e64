library_sources += files(
  'draw_list.c',
  'stage.c',
)
