library_sources += files(
  'folder_index.c',
  'locate.c',
  'variants.c',
  'walk.c',
)
