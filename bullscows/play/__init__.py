"""The full-screen game. Textual lives here alone.

`session` holds what the game file says. Each page draws it as pictures, and turns keys and clicks
into actions. `app` runs those one at a time, and then shows the page that suits the outcome.
"""
