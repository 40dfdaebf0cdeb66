site_name: Kartenclub am Hang
labels:
  Class: Klasse
  Tools: Werkzeuge
