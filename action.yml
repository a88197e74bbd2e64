name: kineo
description: Check a game's sprite sheets and animations, and annotate their faults
inputs:
  paths:
    description: The files and folders to check, one a line
    default: .
  flags:
    description: More flags for kineo check, between spaces
    default: ''
  version:
    description: The tag of the release to download; by default, the one that the action was taken at
    default: ''
runs:
  using: composite
  steps:
    - name: Download kineo
      shell: bash
      env:
        GH_TOKEN: ${{ github.token }}
        REPOSITORY: ${{ github.action_repository }}
        TAG: ${{ inputs.version || github.action_ref }}
      run: |
        case $RUNNER_OS-$RUNNER_ARCH in
          Linux-X64) ending=linux-x86_64.tar.gz unpack=(tar -xzf) ;;
          Windows-X64) ending=windows-x64.zip unpack=(unzip -q) ;;
          *) echo "::error::kineo has no archive for $RUNNER_OS on $RUNNER_ARCH"; exit 1 ;;
        esac
        cd "$(mktemp -d "$RUNNER_TEMP/kineo.XXXXXX")"
        gh release download "$TAG" --repo "$REPOSITORY" --pattern "*-$ending" --output archive
        "${unpack[@]}" archive
        cd kineo-*/bin
        { pwd -W 2>/dev/null || pwd; } >>"$GITHUB_PATH"
    - name: Check
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        FLAGS: ${{ inputs.flags }}
      run: |
        mapfile -t paths < <(grep . <<<"$PATHS")
        read -ra flags <<<"$FLAGS"
        kineo check --format github "${flags[@]}" -- "${paths[@]}"
