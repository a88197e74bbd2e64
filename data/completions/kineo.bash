# shellcheck shell=bash
# Made by generate.py from kineo's --help.

_kineo_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$current")
}

_kineo_listed() {
    _kineo_words "$("$@" 2>/dev/null | cut -d ' ' -f 1)"
}

_kineo_paths() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$1" -- "$current")
}

_kineo_flag() {
    [[ $current == -* ]] && _kineo_words "$1"
}

_kineo_play() {
    case $previous in
    --graphics) _kineo_words 'kitty sixel iterm2 blocks' ;;
    -a | --animation) : ;;
    --from-frames) : ;;
    --delay) : ;;
    --loops) : ;;
    --speed) : ;;
    --ease) _kineo_listed kineo ease ;;
    --fps) : ;;
    --save) _kineo_paths -f ;;
    --scale) : ;;
    --filter) _kineo_words 'nearest linear' ;;
    --background) : ;;
    --commands) _kineo_paths -f ;;
    --record) _kineo_paths -f ;;
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--terminal --graphics --animation --from-frames --delay --loops --speed --reverse --pingpong --ease --fps --save --scale --filter --background --commands --record --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_check() {
    case $previous in
    --format) _kineo_words 'text json github sarif' ;;
    --enable) _kineo_listed kineo check --list-rules ;;
    --ignore) _kineo_listed kineo check --list-rules ;;
    --code) _kineo_paths -d ;;
    --baseline) _kineo_paths -f ;;
    --explain) _kineo_listed kineo check --list-rules ;;
    --depfile) _kineo_paths -f ;;
    --shard) : ;;
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--format --strict --enable --ignore --code --baseline --update-baseline --list-rules --explain --depfile --shard --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_render() {
    case $previous in
    -o | --output) _kineo_paths -f ;;
    --manifest) _kineo_paths -f ;;
    --at-tick) : ;;
    --ticks) : ;;
    --duration) : ;;
    --compression) _kineo_words 'fast small' ;;
    --scale) : ;;
    --filter) _kineo_words 'nearest linear' ;;
    --background) : ;;
    -a | --animation) : ;;
    --from-frames) : ;;
    --delay) : ;;
    --loops) : ;;
    --speed) : ;;
    --ease) _kineo_listed kineo ease ;;
    --fps) : ;;
    --commands) _kineo_paths -f ;;
    --record) _kineo_paths -f ;;
    --depfile) _kineo_paths -f ;;
    --shard) : ;;
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--output --contact-sheet --manifest --at-tick --ticks --duration --compression --scale --filter --background --animation --from-frames --delay --loops --speed --reverse --pingpong --ease --fps --commands --record --depfile --shard --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_unpack() {
    case $previous in
    -o | --output) _kineo_paths -d ;;
    --compression) _kineo_words 'fast small' ;;
    --depfile) _kineo_paths -f ;;
    --shard) : ;;
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--output --trimmed --compression --depfile --shard --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_pack() {
    case $previous in
    -o | --output) _kineo_paths -f ;;
    --format) : ;;
    --compression) _kineo_words 'fast small' ;;
    --padding) : ;;
    --extrude) : ;;
    --max-size) : ;;
    --columns) : ;;
    --scale) : ;;
    --filter) _kineo_words 'nearest linear' ;;
    -a | --animation) : ;;
    --from-frames) : ;;
    --delay) : ;;
    --loops) : ;;
    --speed) : ;;
    --ease) _kineo_listed kineo ease ;;
    --fps) : ;;
    --name) : ;;
    --depfile) _kineo_paths -f ;;
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--output --format --strict --compression --padding --extrude --max-size --power-of-two --no-trim --no-merge --no-rotate --columns --scale --filter --animation --from-frames --delay --loops --speed --reverse --pingpong --ease --fps --name --depfile --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_convert() {
    case $previous in
    -o | --output) _kineo_paths -f ;;
    --format) : ;;
    --compression) _kineo_words 'fast small' ;;
    --padding) : ;;
    --extrude) : ;;
    --max-size) : ;;
    --columns) : ;;
    --scale) : ;;
    --filter) _kineo_words 'nearest linear' ;;
    -a | --animation) : ;;
    --from-frames) : ;;
    --delay) : ;;
    --loops) : ;;
    --speed) : ;;
    --ease) _kineo_listed kineo ease ;;
    --fps) : ;;
    --name) : ;;
    --depfile) _kineo_paths -f ;;
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--output --format --strict --compression --padding --extrude --max-size --power-of-two --no-trim --no-merge --no-rotate --columns --scale --filter --animation --from-frames --delay --loops --speed --reverse --pingpong --ease --fps --name --depfile --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_list() {
    case $previous in
    -a | --animation) : ;;
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--json --animation --stills --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_info() {
    case $previous in
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--json --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_trace() {
    case $previous in
    --ticks) : ;;
    --duration) : ;;
    -a | --animation) : ;;
    --from-frames) : ;;
    --delay) : ;;
    --loops) : ;;
    --speed) : ;;
    --ease) _kineo_listed kineo ease ;;
    --fps) : ;;
    --commands) _kineo_paths -f ;;
    --record) _kineo_paths -f ;;
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--changes --ticks --duration --animation --from-frames --delay --loops --speed --reverse --pingpong --ease --fps --commands --record --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_gallery() {
    case $previous in
    -o | --output) _kineo_paths -d ;;
    --title) : ;;
    -a | --animation) : ;;
    --from-frames) : ;;
    --delay) : ;;
    --loops) : ;;
    --speed) : ;;
    --ease) _kineo_listed kineo ease ;;
    --fps) : ;;
    --depfile) _kineo_paths -f ;;
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--output --title --animation --from-frames --delay --loops --speed --reverse --pingpong --ease --fps --depfile --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_diff() {
    case $previous in
    -o | --output) _kineo_paths -f ;;
    --tolerance) : ;;
    --search) _kineo_paths -d ;;
    --texture) _kineo_paths -f ;;
    --texture-key) : ;;
    --encoding) : ;;
    --layer) : ;;
    --ignore-layer) : ;;
    --grid) : ;;
    --cells) : ;;
    --margin) : ;;
    --spacing) : ;;
    --range) : ;;
    -j | --jobs) : ;;
    *) _kineo_flag '--json --output --tolerance --search --texture --texture-key --encoding --art --layer --ignore-layer --grid --cells --margin --spacing --rows --range --jobs --quiet --help' || _kineo_paths -f ;;
    esac
}

_kineo_ease() {
    case $previous in
    --samples) : ;;
    -o | --output) _kineo_paths -f ;;
    *) _kineo_flag '--samples --output --quiet --help' || _kineo_listed kineo ease ;;
    esac
}

_kineo() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    COMPREPLY=()
    # Bash splits --flag=value into three words.
    [[ $current != = ]] || current=
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}

    if ((COMP_CWORD == 1)); then
        _kineo_flag '--help --version' && return
        _kineo_words 'play check render unpack pack convert list info trace gallery diff ease help'
        _kineo_paths -f
        return
    fi
    case ${COMP_WORDS[1]} in
    play | check | render | unpack | pack | convert | list | info | trace | gallery | diff | ease) "_kineo_${COMP_WORDS[1]}" ;;
    help) _kineo_words 'play check render unpack pack convert list info trace gallery diff ease' ;;
    *) _kineo_play ;;
    esac
}

complete -F _kineo kineo
