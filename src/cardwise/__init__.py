"""Playing cards, hold'em, hand arrangement, and Dou Dizhu with an exact solver."""
