"""What a pack holds, and whether it is sound."""
