"""What a Torchlight pack holds, and whether it is sound."""
