site_name: Notre club de Président

labels:
  Switch to dark mode: Passer au mode sombre
  Switch to light mode: Passer au mode clair
