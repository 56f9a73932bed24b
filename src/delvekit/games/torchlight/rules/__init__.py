"""The rules of Torchlight, a module to a chapter. `questions` joins them."""
