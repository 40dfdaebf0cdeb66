title: Schwere Rätsel
items:
  puzzle-685734ff:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-e9206856:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-dd49fcd0:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-1b3a1b82:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-cebf4c97:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-73befbc5:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-28b11d56:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-5440c594:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.
