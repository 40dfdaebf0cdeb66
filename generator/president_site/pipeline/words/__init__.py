"""Compile and check the Fluent messages in which a site's widgets are worded."""
