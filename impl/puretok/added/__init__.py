"""Added tokens: strings that are found in the text before the model sees it."""
