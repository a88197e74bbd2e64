library_sources += files(
  'bind_textures.c',
  'changed_files.c',
  'inputs.c',
  'job_plan.c',
  'link.c',
  'link_animations.c',
  'project.c',
  'settings.c',
  'settings_file.c',
  'sheet_index.c',
  'sheet_search.c',
  'store.c',
)
