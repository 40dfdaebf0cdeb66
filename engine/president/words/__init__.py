"""Every sentence about the game, for the build and the browser alike."""
