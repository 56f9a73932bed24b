"""What plays Labyrinth, or weighs its choices."""
