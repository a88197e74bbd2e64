subdir('fuzz')

check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

unit_sources = []
foreach folder : [
  'support',
  'base',
  'image',
  'document',
  'assets',
  'timeline',
  'roles',
  'load',
  'scene',
  'render',
  'raster',
  'export',
  'check',
  'api',
  'viewer',
]
  subdir('unit' / folder)
endforeach

unit_tests = executable(
  'unit-tests',
  unit_sources,
  c_args: [
    '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    # Check's own macros trip these.
    cc.get_supported_arguments('-Wno-format-extra-args', '-Wno-gnu-zero-variadic-macro-arguments'),
  ],
  include_directories: include_directories('unit'),
  dependencies: [core_dep, check],
)
test('unit', unit_tests, timeout: 600)
