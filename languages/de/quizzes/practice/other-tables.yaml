title: Andere Tische
original: szwg
items:
  two-low-order:
    original: fblh-xwzc
    prompt: An diesem Tisch steht die Zwei am anderen Ende. Sortier diese Karten, die schwächste zuerst.
    hint: Nur die Zwei ist umgezogen. Der Rest bleibt in der gewohnten Rangfolge.

  no-twos-aces:
    original: skfl-hnxg
    prompt: Hier wird ohne Zweien gespielt, und auf dem Tisch liegen zwei Asse. Was darfst du tun?
    explain: Ohne die Zweien sind Asse unschlagbar.

  hearts-seven-starts:
    original: qvmx-flqc
    prompt: Hier beginnt die Herz-Sieben. In der zweiten Runde bekommt Ann sie. Wer spielt aus?
    explain: Die :cards[7H] entscheidet nur in der ersten Runde, wenn noch niemand einen Titel hat.

  pair-of-eights:
    original: qmqq-gtrv
    prompt: An diesem Tisch gilt „8 lässt aussetzen“, und Ben legt zwei davon. Was gilt jetzt?
    answers:
      1:
        for: skipped Cat
        explain: Nur eine einzeln gelegte Acht lässt aussetzen.

  out-on-a-skip:
    original: jmcx-rwlx
    prompt: Eine einzelne Acht lässt hier aussetzen, und Ben wird mit einer fertig. Was gilt jetzt?
    explain: >-
      Veröffentlichte Regeln lassen das offen. Nach unserer Festlegung lässt auch die letzte Karte
      aussetzen.

  eight-skips-no-swap:
    original: lflv-sncp
    prompt: >-
      Die Spielart „Ein Deck, 8 lässt aussetzen“ meint es gut mit dem Verlierer. Was passiert vor
      der zweiten Runde?

  classic-four-stays:
    original: ngfb-kzdb
    prompt: Ann spielt vier Siebenen aus, im klassischen Spiel ohne Varianten. Was gilt jetzt?
    hint: Hat ein Vierling im klassischen Spiel eine Sonderwirkung?

  two-deck-no-revolution:
    original: qxjh-fjmp
    prompt: >-
      Zurück am Tisch mit zwei Decks: Ein Gast spielt sechs Neunen aus und ruft „Revolution!“ Was
      stimmt?
    explain: >-
      Dass auch mehr als vier Karten abräumen, ist unsere Festlegung. Veröffentlichte Regeln lassen
      das offen.

  cheapest-in-revolution:
    original: nzqg-ngtc
    prompt: Eine Revolution hat die Rangfolge umgedreht. Schlag die Zehnen, aber heb dein stärkstes Paar auf.
    hint: Die Dreien sind jetzt deine besten Karten. Was schlägt sonst noch eine Zehn?

  swap-after-revolution:
    original: smqw-rxzs
    prompt: Am Ende der letzten Runde war die Rangfolge umgedreht. Cat ist Bettler. Was gibt sie jetzt ab?
    explain: Eine Revolution endet mit ihrer Runde. Beim Kartentausch gilt also die normale Rangfolge.

  equal-skip-owner:
    original: ngzh-xxlp
    prompt: Bei gleichem Wert setzt hier der Nächste aus. Ben legt eine Dame auf Anns Dame. Was gilt jetzt?
    hint: Gleichziehen ist nicht schlagen. Wer liegt also weiter vorn?

  leader-allowed-to-pass:
    original: fpzd-wvpv
    prompt: >-
      Hier darf auch passen, wer ausspielen soll. Ann passt, Ben spielt aus, und Cat überbietet. Wer
      ist dran?
    explain: >-
      Die übliche Regel heißt „Kein Passen beim Ausspiel“. Veröffentlichte Regeln lassen das offen.
      Nach unserer Festlegung gilt sie, solange ein Tisch nichts anderes vereinbart.
