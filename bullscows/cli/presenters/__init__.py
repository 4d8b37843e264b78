"""For each report, a class that prints it as JSON, as plain lines, or drawn.

`Output.show` chooses among the three. Scripts depend on the first two: keys may be added, never
changed. Only drawing needs rich, which is slow to import, so `print_picture` imports its
view itself.
"""
