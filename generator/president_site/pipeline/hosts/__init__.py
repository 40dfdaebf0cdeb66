"""The site generators that a build can run in."""
