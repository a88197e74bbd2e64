subdir('fuzz')

check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

# For cli/test_out_of_memory.py.
wrap = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc'
if cc.has_link_argument(wrap)
  executable(
    'kineo-short-of-memory',
    'memory/failing_allocator.c',
    objects: kineo.extract_all_objects(recursive: false),
    link_args: wrap,
    dependencies: [core_dep, program_dependencies],
  )
endif

unit_sources = []
foreach folder : [
  'support',
  'base',
  'image',
  'document',
  'model',
  'timeline',
  'roles',
  'formats',
  'project',
  'render',
  'raster',
  'player',
  'output',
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
