"""The rules: a module for each chapter of the rulebook, and the table of questions."""
