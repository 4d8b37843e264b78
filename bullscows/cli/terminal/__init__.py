"""The standard streams, and the terminal that may be behind them."""
