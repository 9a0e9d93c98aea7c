# Completes joute in bash 3.2 or later, with or without the bash-completion package.

# Sets `words` or `files` for a command and a place: the number of a value, a flag, or `-` for the
# flags themselves. It fails where nothing is expected, as after a flag that takes no value.
_joute_expects() {
    words='' files=''
    case "$1 $2" in
        # TABLE
        *) return 1 ;;
    esac
}

_joute() {
    local IFS=$' \t\n' command=joute place=1 flag='' typed=$2 prefix='' index word words files
    for ((index = 1; index < COMP_CWORD; index++)); do
        word=${COMP_WORDS[index]}
        if [[ $flag ]]; then
            # bash usually makes three words of `--class=mage`.
            [[ $word == = ]] || flag=''
        elif [[ $word == -* ]]; then
            if _joute_expects "$command" "$word"; then flag=$word; fi
        elif [[ $command == joute ]]; then
            command=$word
        else
            place=$((place + 1))
        fi
    done

    word=${COMP_WORDS[COMP_CWORD]}
    if [[ $flag ]]; then
        place=$flag
    elif [[ $word == --*=* ]]; then
        # It makes one in version 3, or when COMP_WORDBREAKS lacks `=`.
        place=${word%%=*}
        typed=${2#"$place="}
        prefix=${2%"$typed"}
    elif [[ $typed == -* ]]; then
        place=-
    fi

    COMPREPLY=()
    _joute_expects "$command" "$place" || return 0
    for word in $words; do
        if [[ $word == "$typed"* ]]; then COMPREPLY+=("$prefix$word"); fi
    done
    # bash knows best how to complete a file's name, but version 3 has no `compopt` to ask it with.
    if [[ $files ]] && ! compopt -o default 2>/dev/null; then
        # Listing files in this very shell, and not in a subshell, makes it take the replies for
        # files: it quotes them, and ends a folder with a slash.
        compgen -f -- "$typed" >/dev/null
        while IFS='' read -r word; do
            COMPREPLY+=("$word")
        done < <(compgen -f -- "$typed")
    fi
}

complete -F _joute joute
