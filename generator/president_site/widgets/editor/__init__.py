"""The form in which a visitor enters, saves and shares house rules."""
