library_sources += files(
  'folder_index.c',
  'locate.c',
  'root.c',
  'variants.c',
  'walk.c',
)
