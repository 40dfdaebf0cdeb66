title: Farben und Joker
items:
  more-suit-lock-question:
    prompt: Nach zwei Zügen in denselben Farben gilt in diesem Stich Farbzwang. Was darf auf die Achten?

  more-suit-order-question:
    prompt: "Die Farben von schwach nach stark: Kreuz, Karo, Herz, Pik. Was darf auf diese Zehn?"

  more-jokers-wild-question:
    prompt: Joker ersetzen hier keine anderen Karten. Was darf auf zwei Siebenen?

  more-suit-lock:
    title: Nur Kreuz

  more-suit-order:
    title: Drei Buben, einer nach dem anderen

  more-jokers-wild:
    title: Ein Joker macht kein Paar
