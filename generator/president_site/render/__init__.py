"""The forms that checked content can take."""
