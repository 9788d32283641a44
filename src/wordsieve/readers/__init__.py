"""Turn what people type, paste and save into words and clues."""
