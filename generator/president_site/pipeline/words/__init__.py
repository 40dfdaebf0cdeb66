"""Compile and check the Fluent messages that a site speaks."""
