# The unit tests build these too.
viewer_sources = files(
  'atlas.c',
  'browser/browser.c',
  'browser/listing.c',
  'browser/matches.c',
  'browser/scanner.c',
  'camera.c',
  'cells.c',
  'controls.c',
  'files.c',
  'first_file.c',
  'grid.c',
  'icons.c',
  'key_help.c',
  'keyboard.c',
  'keys.c',
  'layout.c',
  'loaded_job.c',
  'playhead.c',
  'pointer.c',
  'role_control.c',
  'shrink.c',
  'snapshot.c',
  'status.c',
  'theme.c',
  'timebar.c',
  'tuning/saving.c',
  'tuning/tuner.c',
  'tuning/tuning.c',
  'viewer.c',
  'watch.c',
  'window/atlas_view.c',
  'window/bars.c',
  'window/buttons.c',
  'window/drawing.c',
  'window/events.c',
  'window/file_list.c',
  'window/grid_view.c',
  'window/inspector.c',
  'window/overlays.c',
  'window/panels.c',
  'window/role_overlay.c',
  'window/screen.c',
  'window/sdl.c',
  'window/shapes.c',
  'window/single_view.c',
  'window/timeline.c',
  'window/window.c',
  'window/x11_scale.c',
)
program_sources += viewer_sources

if is_windows
  program_sources += files('terminal/absent.c')
  subdir_done()
endif

program_sources += files(
  'terminal/lines.c',
  'terminal/printer.c',
  'terminal/terminal.c',
)

# Opened at run time, like SDL2.
chafa = dependency('chafa', version: '>=1.8', include_type: 'system')
program_dependencies += chafa.partial_dependency(compile_args: true)
