title: Sätze aufteilen
original: kkjj
items:
  strategy-split-twos:
    original: slkx-wpjq
    title: Zwei Zweien, zwei Stiche
    say: >-
      Als Paar würden Anns Zweien nur einen Stich gewinnen. Sie muss aber zweimal schwache Karten
      loswerden.
    steps:
      2:
        for: Ann 2C
        say: Also legt sie nur eine.
      8:
        for: Ann 2S
        say: Die andere holt ihr ein zweites Ausspiel.
      11:
        for: Ann 4C 4D
        say: Die Vieren sind zusammengeblieben und gehen in einem Zug weg.

  strategy-split-keep-them-whole:
    original: snxs-wdzl
    prompt: Du spielst aus. Eine Vier oder beide?
    explain: Bliebe eine Vier übrig, bräuchte sie ein eigenes Ausspiel.

  strategy-split-the-twos:
    original: xmzh-wjrp
    prompt: Nur eine Zwei schlägt dieses Ass, und du hast ein Paar davon.
    explain: Jede Zwei gewinnt allein einen Stich. Sie aufzuteilen kostet also nichts.

  strategy-split-the-odd-card:
    original: rcjh-dwzc
    prompt: Welche Karte legst du auf die Fünf?
    explain: Die Sieben ist niedriger, aber für die andere Sieben bräuchtest du trotzdem noch einen Zug.
