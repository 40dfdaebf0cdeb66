site_name: Unser Präsident-Club

labels:
  Switch to dark mode: Zum dunklen Design wechseln
  Switch to light mode: Zum hellen Design wechseln
