"""Making a pack from a file of Watabou's One Page Dungeon generator."""
