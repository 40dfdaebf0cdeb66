site_name: Notre club de Président

labels:
  Switch to dark mode: Passer au mode sombre
  Switch to light mode: Passer au mode clair
  Home: Accueil
  Learn: Apprendre
  Play: Jouer
  Rules: Règles
  For teachers: Pour les enseignants
