"""The command line. It parses, calls the library and prints."""

from cartography.cli.app import main

__all__ = ["main"]
