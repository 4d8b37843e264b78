"""The full-screen game. Textual lives here alone.

`session` holds what the game file says. Each page is handed the session, draws it with the shared
views, and changes it through the shared actions. `app` hands the pages their input, and moves
between them. No page imports the app.
"""
