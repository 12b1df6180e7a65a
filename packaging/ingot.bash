# shellcheck shell=bash
# Completion for ingot. Commands and options come from its own help.

_ingot() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} verb=() words
    ((COMP_CWORD < 2)) || verb=("${COMP_WORDS[1]}")
    [[ ${verb[0]:-} != export ]] || ((COMP_CWORD < 3)) || verb+=("${COMP_WORDS[2]}")
    local help
    help=$("$1" "${verb[@]}" --help 2> /dev/null)
    if [[ $current == -* ]]; then
        words=$(grep -oE -- '--[a-z][a-z-]*' <<< "$help")
    elif [[ $previous == --* ]]; then
        words=$(awk -v option="$previous" '$1 == option && $2 ~ /\|/ { print $2 }' <<< "$help" | tr '|' '\n' | grep -x '[a-z]*')
    elif [[ $COMP_CWORD == 2 && $previous == server ]]; then
        words="start stop url backup restore"
    elif [[ $COMP_CWORD == 2 && $previous == table ]]; then
        words="drop rename rebuild undo-rebuild protect unprotect"
    else
        words=$(sed -n '/^Subcommands:/,$s/^  \([a-z-]\+\) .*/\1/p' <<< "$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _ingot ingot
