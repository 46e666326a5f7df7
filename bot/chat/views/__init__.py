"""From games and figures to replies. Nothing here reads or writes anything."""
