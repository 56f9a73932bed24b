"""Programs that play, watch or prove a cave."""
