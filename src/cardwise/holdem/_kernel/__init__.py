"""Hold'em on integers: a set of cards is a mask with bit ``4 * rank + suit`` for each card."""
