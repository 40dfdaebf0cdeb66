title: Mittelschwere Rätsel
original: skmk
items:
  puzzle-51676ead:
    original: mzlk-vklx
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-0f67f97f:
    original: ngdl-nnbr
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-e8d51829:
    original: scsc-nnbr
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-c5fb0e2b:
    original: lqmm-vklx
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-cba36a85:
    original: cbsp-cwfl
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-d1318108:
    original: nfcr-nnbr
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-2f0cedf0:
    original: zsgv-cknt
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-ad8376ca:
    original: wjsv-nnbr
    prompt: Werde zuerst fertig, egal was die anderen tun.
    hint: Leg so viele Karten, wie du kannst.
