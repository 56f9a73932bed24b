"""What the players of Labyrinth are shown."""
