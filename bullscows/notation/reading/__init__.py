"""The reading of a list of answers. `files` takes these steps, which docs/answers.md describes:

1. `sheets` turns bytes into lines, and sets comments aside. `tables` makes a line of each row.
2. `game` decides the length and the symbols, once.
3. `turns` opens a turn at each line with a guess, and gives it one score.
4. `leftovers` judges every other line by its shape.
5. `doubts` and `players` mark the turns that may mean something else, or be another player's.
6. `settle` makes an answer of each turn. `questions` asks a person about one that makes none, or
   refuses it, in the words of `refusals`.

`typed` takes the same steps for the words of a command line or of a reply.
"""
