"""Reading and checking content, whatever the game."""
