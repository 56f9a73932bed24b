"""What a pack may hold, and how the rules look it up."""
