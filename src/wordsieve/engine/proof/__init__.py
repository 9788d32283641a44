"""Long searches for the optimum: their jobs, who runs them, and their checkpoints."""
