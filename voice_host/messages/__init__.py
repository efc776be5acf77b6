"""What the parts of the host tell each other, in a small module for each subject."""
