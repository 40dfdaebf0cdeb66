title: Leichte Rätsel
original: thkw
items:
  puzzle-aa8c82ad:
    original: qbxs-gwmt
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Such einen Zug, der den Tisch abräumt.

  puzzle-43fbde0a:
    original: qjfb-nnbr
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-e8cbba71:
    original: pkbs-vklx
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-9b2b2419:
    original: qnmg-vklx
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-cac987a0:
    original: lmjj-nnbr
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-ecae39b5:
    original: xzbh-vklx
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-c2fea9b8:
    original: ssqq-cwfl
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-44674b0a:
    original: mmvz-nnbr
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.
