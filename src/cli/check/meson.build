program_sources += files(
  'check.c',
  'rule_help.c',
)
