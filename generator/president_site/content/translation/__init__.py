"""Translated quiz files and pages. Only a site that has translations imports this."""
