"""The Python runtime that a site serves: fetched, trimmed, compiled and cached."""
