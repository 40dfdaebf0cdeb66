"""HTML for everything that shows cards. Standard library only: the browser runs it too."""
