"""Where the command starts. Each worker imports this again, so it imports nothing until it runs."""


def main() -> None:
    from rulepress.app.cli import main as commands

    commands()


if __name__ == "__main__":
    main()
