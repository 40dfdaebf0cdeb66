title: Leichte Rätsel
items:
  puzzle-aa8c82ad:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Such einen Zug, der den Tisch abräumt.

  puzzle-43fbde0a:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-e8cbba71:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-9b2b2419:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-cac987a0:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-ecae39b5:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-c2fea9b8:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-44674b0a:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.
