"""A folder that any file server can host, in which the engine runs in the player's own browser."""
