"""A game and its rules as text for a reader who sees nothing else, such as a language model."""
