"""A shared table: seats for guests, what each may see and do, and the stream that keeps them up with the game."""
