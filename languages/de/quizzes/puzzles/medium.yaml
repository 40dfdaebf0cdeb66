title: Mittelschwere Rätsel
items:
  puzzle-51676ead:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-0f67f97f:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-e8d51829:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-c5fb0e2b:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-cba36a85:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-d1318108:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-2f0cedf0:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-ad8376ca:
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.
