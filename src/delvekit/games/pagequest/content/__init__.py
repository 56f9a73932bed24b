"""What a pack holds, how the rules look it up, and whether it is well formed."""
