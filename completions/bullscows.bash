# Written by `python -m bullscows.tools.completions`; edits here will be lost.

_bullscows() {
    local word=$2 previous=$3 command= words= prefix= i
    # bash splits --option=value into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    # bash 3.2 leaves it whole, and so does a later one that has no = in COMP_WORDBREAKS.
    if [[ ${COMP_WORDS[COMP_CWORD]} == --*=* ]]; then
        previous=${COMP_WORDS[COMP_CWORD]%%=*}
        [[ $word == "$previous"=* ]] && prefix=$previous= word=${word#*=}
    fi
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i - 1]} in -f | --file | =) continue ;; esac
        case ${COMP_WORDS[i]} in -* | =) continue ;; esac
        command=${COMP_WORDS[i]}
        break
    done

    # Returning early leaves the word to bash, which completes file names.
    COMPREPLY=()
    case $command in
    '')
        case $previous,$word in
        -f,* | --file,*) return ;;
        *,-*) words='-f --file --json --plain --version -h --help' ;;
        *) words='new guess undo mark show hint resign play duel versus challenge stats history review solve score puzzle simulate help completion' ;;
        esac ;;
    new)
        case $previous,$word in
        -d,* | --difficulty,*) words='easy normal hard crazy' ;;
        --seed,*) : ;;
        --secret,*) : ;;
        --attempts,*) : ;;
        --retry,*) : ;;
        --challenge,*) : ;;
        --length,*) : ;;
        --symbols,*) : ;;
        --word-list,*) return ;;
        --colors,* | --colours,*) : ;;
        --order,*) words='bulls-cows cows-bulls total-bulls bulls-total' ;;
        -f,* | --file,*) return ;;
        *,-*) words='-d --difficulty --seed --secret --attempts --retry --puzzle --paper --challenge --length --symbols --repeats --no-leading-zero --words --word-list --colors --colours --no-repeats --order --force -f --file --json --plain -h --help' ;;
        *) return ;;
        esac ;;
    guess)
        case $previous,$word in
        -f,* | --file,*) return ;;
        *) words='-f --file --json --plain -h --help' ;;
        esac ;;
    undo)
        case $previous,$word in
        -f,* | --file,*) return ;;
        *) words='-f --file --json --plain -h --help' ;;
        esac ;;
    mark)
        case $previous,$word in
        -p,* | --place,*) : ;;
        -f,* | --file,*) return ;;
        *) words='-p --place --out --in --clear --check -f --file --json --plain -h --help' ;;
        esac ;;
    show)
        case $previous,$word in
        -f,* | --file,*) return ;;
        *) words='--answers --status --share -f --file --json --plain -h --help' ;;
        esac ;;
    hint)
        case $previous,$word in
        -f,* | --file,*) return ;;
        *) words='-f --file --json --plain -h --help' ;;
        esac ;;
    resign)
        case $previous,$word in
        -f,* | --file,*) return ;;
        *) words='--force -f --file --json --plain -h --help' ;;
        esac ;;
    play)
        case $previous,$word in
        -f,* | --file,*) return ;;
        *) words='-f --file --json --plain -h --help' ;;
        esac ;;
    duel)
        case $previous,$word in
        -d,* | --difficulty,*) words='easy normal hard crazy' ;;
        --seed,*) : ;;
        --computer-secret,*) : ;;
        --length,*) : ;;
        --symbols,*) : ;;
        --word-list,*) return ;;
        --colors,* | --colours,*) : ;;
        --order,*) words='bulls-cows cows-bulls total-bulls bulls-total' ;;
        -f,* | --file,*) return ;;
        *) words='-d --difficulty --seed --computer-secret --paper --force --length --symbols --repeats --no-leading-zero --words --word-list --colors --colours --no-repeats --order -f --file --json --plain -h --help' ;;
        esac ;;
    versus)
        case $previous,$word in
        --length,*) : ;;
        --symbols,*) : ;;
        --word-list,*) return ;;
        --colors,* | --colours,*) : ;;
        -f,* | --file,*) return ;;
        *) words='--continue --force --length --symbols --repeats --no-leading-zero --words --word-list --colors --colours --no-repeats -f --file --json --plain -h --help' ;;
        esac ;;
    challenge)
        case $previous,$word in
        --attempts,*) : ;;
        --length,*) : ;;
        --symbols,*) : ;;
        --word-list,*) return ;;
        --colors,* | --colours,*) : ;;
        -f,* | --file,*) return ;;
        *) words='--attempts --length --symbols --repeats --no-leading-zero --words --word-list --colors --colours --no-repeats -f --file --json --plain -h --help' ;;
        esac ;;
    stats)
        case $previous,$word in
        -f,* | --file,*) return ;;
        *) words='--reset --force -f --file --json --plain -h --help' ;;
        esac ;;
    history)
        case $previous,$word in
        -n,*) : ;;
        -f,* | --file,*) return ;;
        *) words='-n --all --grade --share -f --file --json --plain -h --help' ;;
        esac ;;
    review)
        case $previous,$word in
        --secret,*) : ;;
        --past,*) : ;;
        --player,*) : ;;
        --length,*) : ;;
        --symbols,*) : ;;
        --word-list,*) return ;;
        --colors,* | --colours,*) : ;;
        --order,*) words='bulls-cows cows-bulls total-bulls bulls-total' ;;
        -f,* | --file,*) return ;;
        *,-*) words='--game --secret --past --player --explain --length --symbols --repeats --no-leading-zero --words --word-list --colors --colours --no-repeats --order -f --file --json --plain -h --help' ;;
        *) return ;;
        esac ;;
    solve)
        case $previous,$word in
        --log,*) return ;;
        --within,*) : ;;
        --try,*) : ;;
        --length,*) : ;;
        --symbols,*) : ;;
        --word-list,*) return ;;
        --colors,* | --colours,*) : ;;
        --order,*) words='bulls-cows cows-bulls total-bulls bulls-total' ;;
        -f,* | --file,*) return ;;
        *,-*) words='--game --list --count --explain --steps -i --interactive --log --possible --within --try --length --symbols --repeats --no-leading-zero --words --word-list --colors --colours --no-repeats --order -f --file --json --plain -h --help' ;;
        *) return ;;
        esac ;;
    score)
        case $previous,$word in
        --colors,* | --colours,*) : ;;
        -f,* | --file,*) return ;;
        *) words='--answers --colors --colours -f --file --json --plain -h --help' ;;
        esac ;;
    puzzle)
        case $previous,$word in
        -d,* | --difficulty,*) words='easy normal hard crazy' ;;
        --secret,*) : ;;
        --seed,*) : ;;
        --count,*) : ;;
        --length,*) : ;;
        --symbols,*) : ;;
        --colors,* | --colours,*) : ;;
        --title,*) : ;;
        -f,* | --file,*) return ;;
        *) words='-d --difficulty --secret --seed --count --length --symbols --repeats --colors --colours --no-repeats --key --html --title -f --file --json --plain -h --help' ;;
        esac ;;
    simulate)
        case $previous,$word in
        --strategy,*) words='best easy normal hard crazy' ;;
        --within,*) : ;;
        --bot,*) return ;;
        --timeout,*) : ;;
        --sample,*) : ;;
        --seed,*) : ;;
        --length,*) : ;;
        --symbols,*) : ;;
        --word-list,*) return ;;
        --colors,* | --colours,*) : ;;
        -f,* | --file,*) return ;;
        *) words='--strategy --within --bot --timeout --sample --games --seed --length --symbols --repeats --no-leading-zero --words --word-list --colors --colours --no-repeats -f --file --json --plain -h --help' ;;
        esac ;;
    help)
        case $previous,$word in
        -f,* | --file,*) return ;;
        *,-*) words='-f --file --json --plain -h --help' ;;
        *) words='new guess undo mark show hint resign play duel versus challenge stats history review solve score puzzle simulate help completion' ;;
        esac ;;
    completion)
        case $previous,$word in
        -f,* | --file,*) return ;;
        *,-*) words='-f --file --json --plain -h --help' ;;
        *) words='bash zsh fish' ;;
        esac ;;
    esac
    compopt +o default 2>/dev/null
    COMPREPLY=($(compgen -P "$prefix" -W "$words" -- "$word"))
}

complete -o default -F _bullscows bullscows
