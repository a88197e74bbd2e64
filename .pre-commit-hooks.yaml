# A changed picture can break a sheet that has not changed, so it checks the whole project.
- id: kineo
  name: kineo check
  description: Check sprite sheets and animations with the kineo that is on the PATH
  language: system
  entry: kineo check
  args: [.]
  pass_filenames: false
  always_run: true
