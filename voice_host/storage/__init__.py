"""What is kept on disk for the family: saved games and the settings file."""
