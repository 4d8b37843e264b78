"""Commands that write the project's generated files. Run each with `python -m`."""
