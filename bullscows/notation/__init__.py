"""Answers as people write them. `grammar` knows one line, and `reading` a whole list of them."""
