# Completion for bash. It is installed under the name of each program.
# shellcheck shell=bash

_tictactoe_words() {
    mapfile -t COMPREPLY < <(compgen -W "$*" -- "$current")
}

# Leaves the word to the shell: "default" for files, "dirnames" for folders.
_tictactoe_paths() {
    compopt -o "$1" 2>/dev/null
}

# The terminal program knows the games. It is installed beside the program that was typed.
_tictactoe_boards() {
    local typed=${COMP_WORDS[0]}
    "${typed%"${typed##*/}"}tictactoe-cli" boards 2>/dev/null | sed '1d; s/ .*//'
}

# Completes the value of an option. Fails if that option takes none.
_tictactoe_value() {
    case $1 in
    --board) _tictactoe_words "$(_tictactoe_boards)" ;;
    --computer | --level) _tictactoe_words random frog mouse easy pig medium fox hard wolf best ;;
    --daily) _tictactoe_words today ;;
    --opening) _tictactoe_words empty even swap2 ;;
    --style) _tictactoe_words plain large compact ;;
    --data) _tictactoe_paths dirnames ;;
    --claim-after | --expire-after | --idle-timeout | --limit | --listen | --mail-from | --marks) ;;
    --max-connections | --max-per-address | --names | --nodes | --player | --port | --public-url) ;;
    --remind-after | --seed | --smtp | --threads | --time | --trusted-proxy) ;;
    *) return 1 ;;
    esac
}

_tictactoe_options() {
    local options=
    case $1 in
    tictactoe) options='--board --computer --data --describe --listen --seed' ;;
    tictactoe-cli)
        options='--all --board --bottom-up --competitive --computer --daily --data --json --level
            --limit --marks --mistakes --names --nodes --opening --player --portable --quick
            --resume --seed --sgf --style --threads --time'
        ;;
    tictactoe-server)
        options='--claim-after --data --expire-after --idle-timeout --listen --mail-from
            --max-connections --max-per-address --open --port --public-url --remind-after
            --show-invitation --smtp --trusted-proxy'
        ;;
    esac
    _tictactoe_words "$options" --help --version
}

_tictactoe_operand() {
    local commands word
    case $1 in
    tictactoe) _tictactoe_paths default ;;
    tictactoe-cli) commands='analyse bench boards export games hint import ladder move perft puzzle puzzles rankings review solve' ;;
    tictactoe-server) commands=backup ;;
    esac
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ " $commands " == *" $word "* ]] || continue
        [[ $word == import || $word == backup ]] && _tictactoe_paths default
        return
    done
    _tictactoe_words "$commands"
}

_tictactoe() {
    local program=${1##*/} current=$2 previous=$3
    COMPREPLY=()
    # bash splits --board=gomoku into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    if _tictactoe_value "$previous"; then
        return
    elif [[ $current == -* ]]; then
        _tictactoe_options "$program"
    else
        _tictactoe_operand "$program"
    fi
}

complete -F _tictactoe tictactoe tictactoe-cli tictactoe-server pbrain-tictactoe
