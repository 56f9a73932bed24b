"""The bundled games. Each is reached through its entry point, and none imports another."""
