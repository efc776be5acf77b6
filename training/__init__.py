"""Makes the small weight files that ship. A family never runs this."""
