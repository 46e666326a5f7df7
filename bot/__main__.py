"""`python -m bot` is `ttt`."""

from bot.cli import main

main()
