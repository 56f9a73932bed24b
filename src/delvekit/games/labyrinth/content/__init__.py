"""What a Labyrinth pack holds, and whether it is sound."""
