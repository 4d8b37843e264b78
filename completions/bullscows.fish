# Written by `python -m bullscows.tools.completions`; edits here will be lost.

# Succeeds if the line holds this subcommand; given no name, if it holds none yet.
function __bullscows_at --argument-names name
    set -l words (commandline -opc)[2..]
    while string match -q -- '-*' "$words[1]"
        contains -- $words[1] -f --file; and set -e words[1]
        set -e words[1]
    end
    test "$words[1]" = "$name"
end

complete -c bullscows -f

complete -c bullscows -n __bullscows_at -a new -d 'Start a solo game'
complete -c bullscows -n __bullscows_at -a duel -d 'Start a duel against the computer'
complete -c bullscows -n __bullscows_at -a guess -d 'Guess the code'
complete -c bullscows -n __bullscows_at -a mark -d 'Note which symbols are in or out'
complete -c bullscows -n __bullscows_at -a show -d 'Show the game'
complete -c bullscows -n __bullscows_at -a stats -d 'Show your wins, losses and streaks'
complete -c bullscows -n __bullscows_at -a score -d 'Referee a game on paper'
complete -c bullscows -n __bullscows_at -a solve -d 'Suggest the next guess'
complete -c bullscows -n __bullscows_at -a review -d 'Grade each guess of a game'
complete -c bullscows -n __bullscows_at -a simulate -d 'Play a strategy against every secret'
complete -c bullscows -n __bullscows_at -a versus -d 'Play against another person'
complete -c bullscows -n __bullscows_at -a play -d 'Play in full screen, solo or against the computer'
complete -c bullscows -n __bullscows_at -a completion -d 'Print a shell'"'"'s completion script'

complete -c bullscows -n __bullscows_at -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n __bullscows_at -l json -d 'Print JSON, one value a line'
complete -c bullscows -n __bullscows_at -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n __bullscows_at -l version -d 'Show the version and exit'
complete -c bullscows -n __bullscows_at -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at new' -s d -l difficulty -x -k -a 'easy normal hard crazy' -d 'The difficulty, remembered for next time; at first normal'
complete -c bullscows -n '__bullscows_at new' -l seed -x -d 'Make chance the same on every run and machine'
complete -c bullscows -n '__bullscows_at new' -l secret -x -d 'The code to crack; - reads it from standard input'
complete -c bullscows -n '__bullscows_at new' -l attempts -x -d 'The limit on attempts, 1 to 1,000'
complete -c bullscows -n '__bullscows_at new' -l length -x -d 'Symbols in a code, 1 to 10'
complete -c bullscows -n '__bullscows_at new' -l symbols -x -d 'The symbols, such as 1-9, a-z, 0-9a-f or rgbyop'
complete -c bullscows -n '__bullscows_at new' -l repeats -d 'Let a code use a symbol more than once'
complete -c bullscows -n '__bullscows_at new' -l no-leading-zero -d 'Let no code start with 0'
complete -c bullscows -n '__bullscows_at new' -l force -d 'Give up an unfinished game without asking'
complete -c bullscows -n '__bullscows_at new' -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n '__bullscows_at new' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at new' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at new' -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at duel' -s d -l difficulty -x -k -a 'easy normal hard crazy' -d 'The difficulty, remembered for next time; at first normal'
complete -c bullscows -n '__bullscows_at duel' -l seed -x -d 'Make chance the same on every run and machine'
complete -c bullscows -n '__bullscows_at duel' -l computer-secret -x -d 'The computer'"'"'s code'
complete -c bullscows -n '__bullscows_at duel' -l force -d 'Give up an unfinished game without asking'
complete -c bullscows -n '__bullscows_at duel' -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n '__bullscows_at duel' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at duel' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at duel' -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at guess' -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n '__bullscows_at guess' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at guess' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at guess' -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at mark' -s p -l place -x -d 'Mark this place, counted from 1'
complete -c bullscows -n '__bullscows_at mark' -l out -d 'Mark the symbols as ruled out'
complete -c bullscows -n '__bullscows_at mark' -l in -d 'Mark the symbols as certain'
complete -c bullscows -n '__bullscows_at mark' -l clear -d 'Blank the symbols; with none, the place or the whole grid'
complete -c bullscows -n '__bullscows_at mark' -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n '__bullscows_at mark' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at mark' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at mark' -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at show' -l answers -d 'Print your guesses with their bulls and cows'
complete -c bullscows -n '__bullscows_at show' -l status -d 'Print playing, won, lost or draw'
complete -c bullscows -n '__bullscows_at show' -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n '__bullscows_at show' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at show' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at show' -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at stats' -l reset -d 'Erase the statistics'
complete -c bullscows -n '__bullscows_at stats' -l force -d 'Erase them without asking'
complete -c bullscows -n '__bullscows_at stats' -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n '__bullscows_at stats' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at stats' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at stats' -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at score' -s f -l file -r -F -d 'Ignored: this command needs no game file'
complete -c bullscows -n '__bullscows_at score' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at score' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at score' -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at solve' -l game -d 'Use the saved game, and leave standard input alone'
complete -c bullscows -n '__bullscows_at solve' -l list -d 'Print the codes left, one a line'
complete -c bullscows -n '__bullscows_at solve' -l count -d 'Print the number of codes left'
complete -c bullscows -n '__bullscows_at solve' -l explain -d 'Show what is certain, and how the hint splits the codes'
complete -c bullscows -n '__bullscows_at solve' -s i -l interactive -d 'Suggest a guess, read its answer, and so on'
complete -c bullscows -n '__bullscows_at solve' -l possible -d 'Suggest only a code that can still win'
complete -c bullscows -n '__bullscows_at solve' -l length -x -d 'Symbols in a code, 1 to 10'
complete -c bullscows -n '__bullscows_at solve' -l symbols -x -d 'The symbols, such as 1-9, a-z, 0-9a-f or rgbyop'
complete -c bullscows -n '__bullscows_at solve' -l repeats -d 'Let a code use a symbol more than once'
complete -c bullscows -n '__bullscows_at solve' -l no-leading-zero -d 'Let no code start with 0'
complete -c bullscows -n '__bullscows_at solve' -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n '__bullscows_at solve' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at solve' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at solve' -s h -l help -d 'Show a short help and exit'
complete -c bullscows -n '__bullscows_at solve' -F

complete -c bullscows -n '__bullscows_at review' -l game -d 'Use the saved game, and leave standard input alone'
complete -c bullscows -n '__bullscows_at review' -l secret -x -d 'First check each answer against this code'
complete -c bullscows -n '__bullscows_at review' -l length -x -d 'Symbols in a code, 1 to 10'
complete -c bullscows -n '__bullscows_at review' -l symbols -x -d 'The symbols, such as 1-9, a-z, 0-9a-f or rgbyop'
complete -c bullscows -n '__bullscows_at review' -l repeats -d 'Let a code use a symbol more than once'
complete -c bullscows -n '__bullscows_at review' -l no-leading-zero -d 'Let no code start with 0'
complete -c bullscows -n '__bullscows_at review' -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n '__bullscows_at review' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at review' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at review' -s h -l help -d 'Show a short help and exit'
complete -c bullscows -n '__bullscows_at review' -F

complete -c bullscows -n '__bullscows_at simulate' -l strategy -x -k -a 'best easy normal hard crazy' -d 'The hints of solve (best, the default), or a duel level'
complete -c bullscows -n '__bullscows_at simulate' -l games -d 'Print each secret'"'"'s guesses, one game a line'
complete -c bullscows -n '__bullscows_at simulate' -l seed -x -d 'Make chance the same on every run and machine'
complete -c bullscows -n '__bullscows_at simulate' -l length -x -d 'Symbols in a code, 1 to 10'
complete -c bullscows -n '__bullscows_at simulate' -l symbols -x -d 'The symbols, such as 1-9, a-z, 0-9a-f or rgbyop'
complete -c bullscows -n '__bullscows_at simulate' -l repeats -d 'Let a code use a symbol more than once'
complete -c bullscows -n '__bullscows_at simulate' -l no-leading-zero -d 'Let no code start with 0'
complete -c bullscows -n '__bullscows_at simulate' -s f -l file -r -F -d 'Ignored: this command needs no game file'
complete -c bullscows -n '__bullscows_at simulate' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at simulate' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at simulate' -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at versus' -l continue -d 'Resume the saved versus game'
complete -c bullscows -n '__bullscows_at versus' -l force -d 'Give up an unfinished game without asking'
complete -c bullscows -n '__bullscows_at versus' -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n '__bullscows_at versus' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at versus' -l plain -d 'Print as for a pipe, even on a terminal'
complete -c bullscows -n '__bullscows_at versus' -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at play' -s f -l file -r -F -d 'The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml'
complete -c bullscows -n '__bullscows_at play' -l json -d 'On quitting, print the game as JSON'
complete -c bullscows -n '__bullscows_at play' -l plain -d 'Draw without colour'
complete -c bullscows -n '__bullscows_at play' -s h -l help -d 'Show a short help and exit'

complete -c bullscows -n '__bullscows_at completion' -s f -l file -r -F -d 'Ignored: this command needs no game file'
complete -c bullscows -n '__bullscows_at completion' -l json -d 'Print JSON, one value a line'
complete -c bullscows -n '__bullscows_at completion' -l plain -d 'Ignored: the script is always plain'
complete -c bullscows -n '__bullscows_at completion' -s h -l help -d 'Show a short help and exit'
complete -c bullscows -n '__bullscows_at completion' -k -a 'bash zsh fish'
