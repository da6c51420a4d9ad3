"""The yardstick for a command's time: one Typer command, one SQLAlchemy query, one Rich table."""

import typer
from rich.console import Console
from rich.table import Table
from sqlalchemy import create_engine, text


def show(path: str):
    with create_engine(f"sqlite:///{path}").connect() as connection:
        rows = connection.execute(text("SELECT number, date, kind FROM entries LIMIT 10")).all()
    table = Table("Entry", "Date", "Kind")
    for row in rows:
        table.add_row(*map(str, row))
    Console().print(table)


if __name__ == "__main__":
    typer.run(show)
