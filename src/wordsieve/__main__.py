"""`python -m wordsieve` is the `wordsieve` command."""

from wordsieve.cli.main import main

if __name__ == "__main__":
    main()
