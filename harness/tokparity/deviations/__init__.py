"""Named departures from the reference, each of which predicts a target's wrong answers."""
