"""Read the figures in a text: amounts, dates and times, by the rules of its language."""
