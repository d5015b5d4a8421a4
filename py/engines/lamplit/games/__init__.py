"""One folder for each game. Games never import each other."""
