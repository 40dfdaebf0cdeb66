"""One folder a feature. Each declares itself in `widget.py`, and `registry.py` finds it."""
