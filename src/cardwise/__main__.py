"""Run the command as ``python -m cardwise``."""

from cardwise.cli import main

if __name__ == "__main__":
    main()
