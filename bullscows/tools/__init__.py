"""What only maintainers run, each with `python -m`. The wheel leaves this package out."""
