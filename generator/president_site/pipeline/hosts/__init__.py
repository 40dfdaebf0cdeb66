"""Adapters for the hosts, MkDocs and Zensical: the site generators that render the pages."""
