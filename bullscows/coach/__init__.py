"""What a player can learn from answers: reviews, lessons, reasons and contradictions."""
