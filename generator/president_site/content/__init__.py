"""Read what an author writes (settings, quiz files, translations), and check it."""
