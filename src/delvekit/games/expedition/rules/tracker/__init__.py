"""The tracker for a referee at a real table. Nothing is generated: the referee says what the party does."""
