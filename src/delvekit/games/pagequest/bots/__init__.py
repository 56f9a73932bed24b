"""The solver and all that is built on it: hints, proofs, new quests and skilled play."""
