from forms.cli.main import run

run()
