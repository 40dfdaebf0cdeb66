title: Farben und Joker
original: pxpd
items:
  more-suit-lock-question:
    original: drwh-wkhf
    prompt: Nach zwei Zügen in denselben Farben gilt in diesem Stich Farbzwang. Was darf auf die Achten?

  more-suit-order-question:
    original: wrdn-kgqg
    prompt: "Die Farben von schwach nach stark: Kreuz, Karo, Herz, Pik. Was darf auf diese Zehn?"

  more-jokers-wild-question:
    original: cqbf-ztfz
    prompt: Joker ersetzen hier keine anderen Karten. Was darf auf zwei Siebenen?

  more-suit-lock:
    original: zbkm-xcgl
    title: Nur Kreuz

  more-suit-order:
    original: jxtv-zrhn
    title: Drei Buben, einer nach dem anderen

  more-jokers-wild:
    original: mkns-jnvj
    title: Ein Joker macht kein Paar
