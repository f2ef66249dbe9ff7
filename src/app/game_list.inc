// The games, in the order of the main menu. Each is a folder of src/games/ and a namespace of that name.
GAME(kilta)
GAME(wilds)
