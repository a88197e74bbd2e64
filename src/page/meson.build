page_folder = meson.project_source_root() / 'data/page'
page_files = []
foreach name : ['page.html', 'page.css', 'page.js', 'gallery.js', 'changes.js']
  page_files += files(page_folder / name)
endforeach

program_sources += files('changes.c', 'gallery.c', 'page.c', 'preview.c')
program_sources += custom_target(
  'page-files',
  input: page_files,
  output: 'page_files.c',
  command: [find_program(page_folder / 'embed.py'), '@OUTPUT@', '@INPUT@'],
)
