"""The two terminal front ends: colour, and plain lines for screen readers. Both draw views and know no game."""
