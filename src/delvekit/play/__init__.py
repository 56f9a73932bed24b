"""A game in progress: history, undo, table dice, the save file and the journal."""
