"""Messages, and the catalogue that puts them into words."""
