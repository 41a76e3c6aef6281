from pizzabattle.cli import app

app(prog_name="pizzabattle")
