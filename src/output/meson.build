# The unit tests use these.
library_sources += files(
  'file_names.c',
  'frame_delays.c',
  'scheduler.c',
)

# Only the program writes files, so the library does not depend on cgif.
program_dependencies += [dependency('cgif', version: '>=0.3'), dependency('libwebp', version: '>=1.2')]
program_sources += files(
  'animated_file.c',
  'changed_area.c',
  'contact_sheet.c',
  'depfile.c',
  'encoders/apng.c',
  'encoders/gif.c',
  'encoders/webp.c',
  'manifest.c',
  'pattern.c',
  'plan.c',
  'png_files.c',
  'preflight.c',
  'render_plan.c',
  'stale_pictures.c',
  'stream.c',
  'unpack_layout.c',
  'writing.c',
)
