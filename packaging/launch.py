"""Where the frozen programs start, and their worker processes too."""

from forms.cli.main import run

if __name__ == "__main__":
    run()
