"""From a project to a finished site."""
