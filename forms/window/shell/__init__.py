"""The main window around the pages, and the program's start and end."""
