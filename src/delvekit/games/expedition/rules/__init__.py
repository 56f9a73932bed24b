"""The rules: a module for each part of the rulebook, and the table of questions."""
