"""A synthetic section of colon, drawn by a program."""
