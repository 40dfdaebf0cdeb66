"""Build a site in three stages: scan the pages, let the host render them, and finish them."""
