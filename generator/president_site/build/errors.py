"""How a host fails, for callers that must not wait for it to be imported."""


class Stopped(Exception):
    """The build failed, and has already said why."""
