title: Schwere Rätsel
original: lmtj
items:
  puzzle-685734ff:
    original: pfhm-cwfl
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-e9206856:
    original: cmhp-cknt
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-dd49fcd0:
    original: bmfm-cwfl
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-1b3a1b82:
    original: gkcr-cknt
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-cebf4c97:
    original: lkmh-cknt
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-73befbc5:
    original: ntgb-cknt
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-28b11d56:
    original: wwfg-vklx
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-5440c594:
    original: bzrj-cwfl
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.
