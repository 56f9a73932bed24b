"""Many games at once: simulation, its reports, and the Gymnasium adapter."""
