"""The grammar of one line. It knows nothing of the lines around it.

    Guess 3:    0324     Result:    1B 2C    (at last)
    label       guess    lead-in    score    remark

`tokens` splits the line, and tags each token with its classes in `vocabulary`. `guesses` finds the
guesses. `framing` parts a score from its lead-in and remark, and `scores` says what it means, with
the help of `clues`.
"""
