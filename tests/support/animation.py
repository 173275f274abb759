"""Builds keyframes."""


def keys(*stops, ease=None):
    """Each from a time and a value."""
    return [{"time": time, "value": value} | ({"ease": ease} if ease else {}) for time, value in stops]
