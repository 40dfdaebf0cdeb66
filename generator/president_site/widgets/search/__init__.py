"""The site's search box. `pipeline/search.py` writes the index that it reads."""
