"""What features share: the options of a puzzle, JSON, jobs, rows and tree files."""
