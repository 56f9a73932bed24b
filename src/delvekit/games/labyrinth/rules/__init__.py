"""The rules of Labyrinth, a chapter to a module. `questions.py` joins them."""
