title: Rätsel mit Kniff
original: dkvm
items:
  puzzle-d46ac435:
    original: kfrl-lvxz
    prompt: Werde zuerst fertig, egal was die anderen tun. Eine einzelne Acht lässt den Nächsten aussetzen.
    hint: Heb dir das Beste nicht bis zum Schluss auf.

  puzzle-51b37b61:
    original: xdmd-djms
    prompt: Werde zuerst fertig, egal was die anderen tun. Ein Vierling räumt ab und dreht die Rangfolge um.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-502917ae:
    original: zqcw-zbzx
    prompt: >-
      Werde zuerst fertig, egal was die anderen tun. Bei gleichem Wert setzt der Nächste aus, eine
      einzelne Zwei räumt ab, und mit einer Zwei darfst du nicht fertig werden.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-a90b538a:
    original: gdgw-qdnn
    prompt: >-
      Werde zuerst fertig, egal was die anderen tun. Ein Joker ersetzt jede Karte, Achten räumen ab,
      und ein Vierling dreht die Rangfolge um.
    hint: Warte nicht mit dem Joker.

  puzzle-5a95afab:
    original: gjrv-ksxz
    prompt: Werde zuerst fertig, egal was die anderen tun. Eine einzelne Acht lässt den Nächsten aussetzen.
    hint: Gleiche Karten müssen nicht zusammenbleiben.

  puzzle-37950977:
    original: xhmg-lsft
    prompt: Werde zuerst fertig, egal was die anderen tun. Ein Vierling räumt ab und dreht die Rangfolge um.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-9d5a2bcf:
    original: pgrz-cqqf
    prompt: >-
      Werde zuerst fertig, egal was die anderen tun. Bei gleichem Wert setzt der Nächste aus, eine
      einzelne Zwei räumt ab, und mit einer Zwei darfst du nicht fertig werden.
    hint: Leg so viele Karten, wie du kannst.

  puzzle-c8a87e4d:
    original: fpnh-wvfh
    prompt: >-
      Werde zuerst fertig, egal was die anderen tun. Ein Joker ersetzt jede Karte, Achten räumen ab,
      und ein Vierling dreht die Rangfolge um.
    hint: Du kannst hier legen. Das heißt aber nicht, dass du es solltest.

  puzzle-a9ac386e:
    original: wrdg-hcnn
    prompt: Werde zuerst fertig, egal was die anderen tun. Eine einzelne Acht lässt den Nächsten aussetzen.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-05045b2f:
    original: bxfg-lsft
    prompt: Werde zuerst fertig, egal was die anderen tun. Ein Vierling räumt ab und dreht die Rangfolge um.
    hint: Dein schwächster Zug kann warten, dein stärkster auch.

  puzzle-2537c449:
    original: zmqq-jdwr
    prompt: >-
      Werde zuerst fertig, egal was die anderen tun. Bei gleichem Wert setzt der Nächste aus, eine
      einzelne Zwei räumt ab, und mit einer Zwei darfst du nicht fertig werden.
    hint: Werde eine Karte los, mit der du nicht fertig werden darfst.

  puzzle-8674ddf1:
    original: gxpk-xzvd
    prompt: >-
      Werde zuerst fertig, egal was die anderen tun. Ein Joker ersetzt jede Karte, Achten räumen ab,
      und ein Vierling dreht die Rangfolge um.
    hint: Gleiche Karten müssen nicht zusammenbleiben.
