"""What a move did, as facts. Each event is worded here and nowhere else."""
