"""Read a site's translations, check them against the original, and start new ones."""
