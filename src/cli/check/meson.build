program_sources += files(
  'check.c',
  'diff.c',
  'rule_help.c',
)
